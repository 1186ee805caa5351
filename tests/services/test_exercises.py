from dataclasses import dataclass
from itertools import groupby
from random import Random

import pytest

from bot.advice.computers.levels import Level
from bot.advice.computers.simulation import play_hand
from bot.game.deal import shuffle
from bot.game.effects import apply
from bot.game.hand import Hand
from bot.game.rules import PRESETS
from bot.present.controls import Control, TableAction
from bot.present.language import ENGLISH
from bot.present.panel.exercise import ExercisePanel, Press
from bot.services.actor import Actor
from bot.services.exercises import Exercises
from bot.services.preferences import Preferences
from bot.table.arranging import Order
from bot.table.exercise import Exercise, private_table
from bot.table.state import Player
from data.database import Database
from tests.game.positions import position

ANA = Actor(1, "Ana", 1, 10)
PLAYERS = (Player(1, "Ana"), Player(2, "Dan"))
MESSAGE = 5


@dataclass(frozen=True)
class Plain(ExercisePanel):
    home = Control("plain", 7, 12)

    def heading(self):
        return "Your turn"

    def more_button(self):
        return self.button("Again", TableAction.RESET)


def panel_of(exercise):
    return Plain.of(exercise, Order.GROUPS, ENGLISH)


def making(exercise, *moves):
    return Press.read(panel_of(exercise).play_button("", moves).control)


@pytest.fixture
async def preferences(tmp_path):
    database = await Database.open(tmp_path / "remi.db")
    yield Preferences(database)
    await database.close()


@pytest.mark.parametrize("preset", PRESETS)
async def test_every_turn_of_a_real_hand_can_be_played_again_with_a_restart_after_each_tap(preferences, preset):
    rules = PRESETS[preset]
    hand = Hand.begin(rules, shuffle(rules, 2, 1, Random(3)))
    played, _thinking = play_hand(hand, [Level.EASY] * 2, int)
    for _turn, steps in groupby(played.history, key=lambda step: step.turn):
        start = exercise = Exercise(private_table(hand, PLAYERS, assistance=False), hand.mover)
        for step in steps:
            assert panel_of(exercise).answer_screen(None).text.startswith("Your turn")
            restarted = Exercises(preferences)
            exercise, answer = await restarted.press(ANA, MESSAGE, start, making(exercise, step.move))
            assert answer is None
            hand = apply(hand, step.seat, step.move)
        assert exercise.is_over
        assert exercise.table.hand == hand


async def test_a_double_tap_makes_its_move_once(preferences):
    hand = position("rack Ana r1 r2 k9")
    start = Exercise(private_table(hand, PLAYERS, assistance=False), 0)
    draw = Press((), Control(TableAction.PLAY, detail="+"))
    exercises = Exercises(preferences)
    first, second = [await exercises.press(ANA, MESSAGE, start, draw) for _ in range(2)]
    assert first == second
    assert len(second[0].table.drafted.racks[0]) == 4

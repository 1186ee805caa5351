from random import Random

import pytest

from bot.declines import Declined
from bot.present.controls import Control, TableAction
from bot.present.language import ENGLISH
from bot.present.learning.lesson import Lesson, LessonPanel, done_screen
from bot.present.learning.steps import STEPS
from bot.present.panel.exercise import Press
from bot.present.panel.taps import read_tap
from bot.present.screens import Menu
from bot.present.words.icons import without_icons
from bot.table.arranging import Order
from bot.table.state import Member

ANA = Member(1, "Ana")
LIKELIHOOD = {"Skip": 0, "Sort": 0.1, "Arrange": 0, "Reset": 0.1, "Undo": 0.3, "Back": 0.3, "Pick tiles…": 3}


def press(custom_id, values=()):
    control = Control.parse(str(custom_id))
    played, pressed = Press.read(control)
    lesson, answer = Lesson.begin(control.subject, ANA).resumed(played), None
    if pressed.action != TableAction.RACK:
        lesson, answer = lesson.respond(read_tap(pressed, values), Order.GROUPS)
    panel = LessonPanel.of(lesson, Order.GROUPS, ENGLISH, prefers_menus=True)
    return done_screen(panel) if lesson.is_over else panel.answer_screen(answer)


@pytest.mark.parametrize("number", range(1, len(STEPS) + 1))
def test_pressing_at_random_always_gets_a_sound_screen_and_in_the_end_finishes_the_step(number):
    chance, screen = Random(number), first_screen(number)
    for _ in range(2000):
        controls = [item for row in screen.rows for item in ([row] if isinstance(row, Menu) else row)]
        ids = [str(item.control) for item in controls]
        assert len(set(ids)) == len(ids)
        assert max(map(len, ids)) <= 100
        if "✅" in screen.text:
            return
        assert "Atu" not in [item[0] for item in controls]
        (item,) = chance.choices(controls, [LIKELIHOOD.get(item[0], 1) for item in controls])
        if isinstance(item, Menu):
            # Three neighbours on the rack, or three of a number, are what a person might try.
            ordered = chance.choice(
                [item.options, sorted(item.options, key=lambda option: without_icons(option.label))]
            )
            start = chance.randrange(len(ordered))
            screen = press(item.control, [option.value for option in ordered[start : start + min(3, item.most)]])
        else:
            screen = press(item.control)
    pytest.fail(screen.text)


@pytest.mark.parametrize(
    "custom_id",
    [
        "1:lesson:0:0:/rack/",
        "1:lesson:7:0:/rack/",
        "1:lesson:1:0",
        "1:lesson:1:0:/more/",
        "1:lesson:1:0:/play/",
        "1:lesson:1:0:/pick/0?",
        "1:lesson:1:0:?/rack/",
        "1:lesson:1:0:+,+/rack/",
        "1:lesson:1:0:+,-c/rack/",
        "1:lesson:3:0:+/rack/",
        "1:lesson:1:0:/arrange/shuffle",
    ],
)
def test_a_control_that_no_screen_has_is_declined(custom_id):
    with pytest.raises(Declined):
        press(custom_id)


def first_screen(number):
    return press(f"1:lesson:{number}:0:/rack/")


@pytest.mark.parametrize(("number", "label"), [(1, "Draw"), (3, "Take 12 red"), (4, "Take 6 blue"), (5, "Draw")])
def test_the_button_that_stands_out_is_the_one_that_the_task_needs(number, label):
    buttons = [button for row in first_screen(number).rows if not isinstance(row, Menu) for button in row]
    (lit,) = [button for button in buttons if button.style == "primary"]
    assert without_icons(lit.label) == label
    assert "⚠️" not in press(lit.control).text


@pytest.mark.parametrize("fact", ["the highest total wins", "count against you", "**atu** is the tile turned up"])
def test_the_lesson_tells_what_its_turns_cannot_show(fact):
    assert any(fact in first_screen(number).text for number in range(1, len(STEPS) + 1))

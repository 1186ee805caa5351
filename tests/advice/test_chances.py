"""Each seat's chances, from public facts."""

import json
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from benchmarks.chances import Forecast, calibration_error, of_hands, refit, skill
from benchmarks.chances.selfplay import careless, easy, normal, play
from bot.advice.chances import chances_through, hand_chances, match_chances
from bot.advice.chances.estimate import WEIGHTS
from bot.advice.chances.inputs import inputs
from bot.game.deal import shuffle
from bot.game.effects import apply
from bot.game.hand import Hand
from bot.game.match import Length, Match
from bot.game.moves import Swap
from bot.game.referee import play_all
from bot.game.rules import CLASSIC, CLOSED, PRESETS, RUMMY45
from bot.game.scoring import score_sheet
from tests.game.positions import OPENED, after, position

TABLES = [pytest.param(rules, seats, id=f"{name}-{seats}") for name, rules in PRESETS.items() for seats in (2, 3, 4)]


def dealt(rules, seats, seed=0):
    return Hand.begin(rules, shuffle(rules, seats, 0, Random(seed)))


def turns(hand):
    """As each turn begins, and as the hand ends."""
    found = [hand]
    while not hand.ended:
        hand = play_all(hand, hand.mover, normal(hand.seen_by(hand.mover), None))
        found += [hand] * bool(hand.ended or hand.turn != found[-1].turn)
    return found


def redealt(hand, chance):
    hidden = [*hand.stock, *(tile for rack in hand.racks for tile in rack)]
    chance.shuffle(hidden)
    racks = tuple(tuple(hidden.pop() for _ in rack) for rack in hand.racks)
    twin = chance.choice([None, *range(hand.seats)]) if hand.rules.atu_bonus == "dealt" else hand.twin
    return replace(hand, racks=racks, stock=tuple(hidden), twin=twin)


def match_with(*totals, hands=2, target=None):
    blank = score_sheet(position())[0]
    return Match(Length(hands, target), len(totals), 0, (tuple(replace(blank, points=total) for total in totals),))


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_chances_sum_to_one_and_no_hidden_tile_changes_them(rules, seats):
    *hands, end = turns(dealt(rules, seats))
    chance, match = Random(1), match_with(*range(0, 50 * seats, 50), hands=3)
    for hand in hands:
        chances, other = hand_chances(hand), redealt(hand, chance)
        assert sum(chances) == pytest.approx(1) and all(0 < each < 1 for each in chances)
        assert hand_chances(other) == hand_chances(hand.seen_by(hand.mover)) == chances
        assert match_chances(other, match) == match_chances(hand, match)
    assert chances_through(hands[0], end) == [hand_chances(hand) for hand in hands]


def test_a_swap_of_pairs_changes_nothing_even_in_the_view_of_a_seat_that_made_it():
    hand = dealt(RUMMY45, 3)
    swapped = apply(hand, 0, Swap(hand.racks[0][0], 1, hand.racks[1][-1]))
    assert hand_chances(swapped.seen_by(0)) == hand_chances(hand)


def test_an_ended_hand_gives_its_result_and_a_finished_match_shares_a_tie():
    hand = after(position(OPENED, "rack Ana y9"), "draw; add 1 y9; throw k13")
    assert hand_chances(hand) == (1, 0)
    assert match_chances(hand, match_with(40, 40, hands=1)) == (0.5, 0.5)


def test_melds_on_the_table_and_a_short_rack_make_a_favourite():
    hand = position(OPENED, "table Ana r1 y1 b1", "rack Ana k9 k10", "rack Dan y2 k4 r2 r5 r8 b2 b5 b8 k7 k12 y4 y6")
    assert hand_chances(hand)[0] > 0.65


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_lead_counts_for_more_the_larger_it_is_and_the_less_is_left_to_play(rules):
    hand = dealt(rules, 2)

    def leader(lead, **length):
        return match_chances(hand, match_with(lead, 0, **length))[0]

    assert leader(0) == hand_chances(hand)[0] < leader(100) < leader(400) < leader(2000) < 1
    assert 0.5 < leader(300, hands=10) < leader(300, hands=4) < leader(300)
    assert leader(300, target=2000) < leader(300, target=350) == leader(300)


def test_they_beat_even_shares_for_players_that_they_were_not_fitted_to():
    chance = Random(0)
    hands = [play(CLASSIC, [careless] * 3, chance) for _ in range(40)]
    assert skill(of_hands(hands)) > 10


def test_the_benchmarks_scores():
    even, sure, wrong = (Forecast(chances, (1, 0)) for chances in ((0.5, 0.5), (1, 0), (0.25, 0.75)))
    assert [skill([each]) for each in (even, sure, wrong)] == [0, 100, -125]
    assert [calibration_error([each]) for each in (even, sure, wrong)] == [0, 0, 75]


def test_a_refit_learns_from_its_hands():
    chance = Random(0)
    hands = [play(CLASSIC, [easy, easy], chance) for _ in range(20)]
    network = refit.fit(hands, "melded")
    lessons = list(refit.lessons(hands, chance))
    assert sum((network.odds(values) - won) ** 2 for values, won in lessons) < 0.24 * len(lessons)


@pytest.mark.parametrize(("game", "rules"), [("melded", CLASSIC), ("closed", CLOSED)])
def test_the_shipped_weights_were_fitted_to_todays_inputs(game, rules):
    _, units = json.loads(WEIGHTS.read_text())[game]
    assert {len(weights) for *_, weights in units} == {len(inputs(dealt(rules, 2).seen_by(None), (0, 0), 0)[0])}


def test_they_need_no_numpy():
    code = (
        "import sys, random; from bot.advice.chances import hand_chances; from bot.game import deal, hand, rules;"
        "hand_chances(hand.Hand.begin(rules.CLASSIC, deal.shuffle(rules.CLASSIC, 2, 0, random.Random())));"
        "sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)

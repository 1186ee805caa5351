"""A finished match's turning points."""

import re
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from bot.game.rules import CLASSIC
from bot.present.watch import highlights
from bot.present.watch.chances import percents
from bot.present.watch.highlights import MOST_HANDS, MOST_TURNS, TURNING_POINTS, make_highlights
from bot.table.outlook import seat_chances
from bot.table.sight import sight
from tests.present.broadcast import NAMES, played


@pytest.fixture(scope="module")
def tables():
    return list(played(CLASSIC, 3, hands=2, seed=3))


def test_they_are_the_greatest_swings_that_spectators_saw_and_then_the_last_turn(tables):
    made = make_highlights(tables[-1], "en")
    live = [percents(seat_chances(sight(table), sight(table).view)) for table in tables]
    swings = [
        (new[seat] - old[seat], f"{NAMES[seat]} {old[seat]}% → {new[seat]}%")
        for table, old, new in zip(tables, live, live[1:-1], strict=False)
        for seat in range(3)
        if not table.hand.ended
    ]
    assert any(line.endswith(max(swings)[1]) for line in made.told)
    winner = NAMES[tables[-1].places.index(1)]
    assert len(made.told) == TURNING_POINTS + 1 and re.search(rf"went out\. {winner} \d+% → 100%$", made.told[-1])
    assert Image.open(BytesIO(made.gif)).n_frames == 2 * len(made.told) and len(made.gif) < 1_000_000
    assert Image.open(BytesIO(made.chart)).format == "PNG" and made.note is None


def test_a_hand_that_was_cut_short_keeps_its_racks(tables):
    first = next(index for index, table in enumerate(tables) if len(table.hands) == 2)
    assert make_highlights(tables[first + 9], "ro") == make_highlights(tables[first - 1], "ro")


def test_a_long_match_is_read_only_so_far_back(tables):
    table = next(table for table in tables if table.match.sheets)
    log = tuple(event._replace(hand=number) for number in range(1, 51) for event in table.log)
    long = replace(table, setup=replace(table.setup, length=replace(table.setup.length, hands=50)))
    moments = highlights.read_moments(replace(long, hands=table.hands * 50, log=log))
    assert {moment.hand for moment in moments} == set(range(41, 51)) and len(moments) <= MOST_HANDS * MOST_TURNS


def test_percentages_sum_to_a_hundred_and_write_nobody_off():
    assert percents((1 / 3, 1 / 3, 1 / 3)) == (34, 33, 33)
    assert percents((0.996, 0.002, 0.002, 0)) == (98, 1, 1, 0)


def test_whoever_has_left_a_ranked_match_has_no_chance(tables):
    table = tables[5].with_player(1, replace(tables[5].players[1], left=True))
    casual = replace(table, setup=replace(table.setup, casual=True))
    ranked, played_for = (seat_chances(sight(each), sight(each).view) for each in (table, casual))
    assert ranked[1] == 0 < played_for[1] and sum(ranked) == pytest.approx(1)


def test_they_name_each_hand_and_say_when_a_forfeit_decided_it(tables):
    table, winner = tables[-1], tables[-1].places.index(1)
    made = make_highlights(table.with_player(winner, replace(table.players[winner], left=True)), "en")
    assert made.told[0].startswith("Hand 1 · ") and made.told[-1].startswith("Hand 2 · ")
    assert made.note.startswith("A forfeit decided the winner")

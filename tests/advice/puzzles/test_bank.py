"""With PUZZLE_STRIDE=1, the searches take in the whole bank."""

import os
from datetime import date, timedelta
from hashlib import sha256

import pytest

from bot.advice.puzzles.bank import BANK, FIRST_MONDAY, puzzle_of
from bot.advice.puzzles.finding import find_in_hand, weeks
from bot.advice.puzzles.tricks import Trick, analyse, obvious_points
from bot.advice.solver import going_out
from bot.game.referee import play_all
from bot.game.replay import replay
from bot.game.scoring import score_sheet
from bot.game.tiles import box, kinds
from tests.advice.puzzles.exhaustive import best_out

DAYS = [FIRST_MONDAY + timedelta(number) for number in range(len(BANK.read_text().splitlines()))]
SAMPLE = DAYS[:: int(os.environ.get("PUZZLE_STRIDE", "41"))]
FAR = [date.min, date(1999, 12, 31), DAYS[0] - timedelta(1), DAYS[-1] + timedelta(1), date(2100, 3, 1), date.max]


def position(rack, *table, row="k2", atu="y13", moves=""):
    melds = "".join(f"table A {meld}\n" for meld in ("k7 k8 k9 k10", *table))
    record = f"seats A B\nrack A {rack}\nrack B y2\natu {atu}\nstock b13\nmidhand\n{melds}row {row}\n{moves}"
    return replay(record).hand.seen_by(0)


def test_no_days_puzzle_or_score_ever_changes():
    """Members have played these. If this fails, mend the code: never the bank, nor the digest."""
    told = (f"{day} {puzzle_of(day).record} {puzzle_of(day).best.points}" for day in (*DAYS, *FAR))
    assert sha256("".join(told).encode()).hexdigest()[:16] == "72f1183d532cd505"


def test_each_is_a_whole_box_and_its_answer_goes_out():
    assert len(DAYS) % 7 == 0
    assert len({puzzle_of(day).record for day in DAYS}) == len(DAYS)
    for puzzle in map(puzzle_of, DAYS):
        hand = puzzle.hand
        tiles = (
            *sum(hand.racks, ()),
            *(t for meld in hand.melds for t in meld.tiles),
            *hand.row,
            *hand.stock,
            hand.atu,
        )
        assert kinds(tiles) == kinds(box(hand.rules.decks))
        assert puzzle.best.went_out
        assert puzzle.needs


@pytest.mark.parametrize("day", [*SAMPLE, *FAR], ids=str)
def test_the_answer_is_the_best_and_needs_its_tricks(day):
    puzzle = puzzle_of(day)
    hand, view, best = puzzle.hand, puzzle.hand.seen_by(0), puzzle.best.points
    assert best_out(hand) == best
    assert score_sheet(play_all(hand, 0, going_out(view)))[0].points == best
    assert obvious_points(view) < best
    for trick in set(Trick) - {Trick.SPLIT}:
        assert (best_out(hand, without=[trick]) < best) == (trick in puzzle.needs), trick


@pytest.mark.parametrize("day", [*SAMPLE, *FAR[1:-1]], ids=str)
def test_a_week_grows_harder(day):
    week = [day + timedelta(number - day.weekday()) for number in range(7)]
    hardness = [analyse(puzzle_of(each).hand.seen_by(0)).difficulty for each in week]
    assert hardness == sorted(set(hardness))


def test_the_bank_comes_round_in_other_colours():
    first, again = (puzzle_of(DAYS[3] + timedelta(lap * len(DAYS))) for lap in (0, 1))
    assert first.record != again.record
    assert first.best == again.best


@pytest.mark.parametrize(
    ("view", "needs"),
    [
        (position("r4 r5 r6 b1", moves="A: draw"), None),
        (position("r4 r5 b1", row="k2 r6"), ()),
        (position("r4 r5", row="k2 r6 b1"), (Trick.DEEP_TAKE,)),
        (position("y11 y12 b1"), (Trick.ATU,)),
        (position("b5 r4 r5", "b3 b4 J", moves="A: draw"), (Trick.BUY,)),
        (position("r4 r5 r6 y4 b4 y5 b5 y6 b6 b1", row="k2 k11"), ()),
        (position("r4 r5 r6 y4 b4 k5 b5 y6 k6 b1", row="k2 k11"), (Trick.SPLIT,)),
        (position("J b11 b12", moves="A: draw"), (Trick.JOKER_CLOSE,)),
    ],
)
def test_a_trick_is_needed_only_where_the_best_score_is_lost_without_it(view, needs):
    analysis = analyse(view)
    assert (analysis and analysis.needs) == needs


def test_laying_what_is_there_is_obvious_and_splitting_it_is_not():
    assert obvious_points(position("J b11 b12", moves="A: draw")) == 2 * (25 + 30 + 100)
    assert obvious_points(position("r4 r5 r6 r7 y7 b7", moves="A: draw")) == 0


def test_the_generator_finds_sound_puzzles_and_makes_only_whole_weeks():
    finds = [find for number in range(4) if (find := find_in_hand(number))]
    assert finds
    assert all(best_out(replay(find.record).hand) == find.analysis.best.points for find in finds)
    assert weeks(finds) == []
    bank = [finds[0]._replace(analysis=analyse(puzzle_of(day).hand.seen_by(0))) for day in DAYS[:17]]
    assert [[find.weekday for find in week] for week in weeks(bank)] == [list(range(7))] * 2

"""No legal input makes a job run on. Work is counted in function calls, so that what a job forgets to charge shows."""

import cProfile
from pathlib import Path

import pytest

from bot.advice.chances import hand_chances
from bot.advice.review import REVIEW_LIMIT, Miss, review_seat
from bot.advice.review.sharing import share_out
from bot.advice.search import Work
from bot.game.referee import play_all
from bot.game.replay import parse_record
from bot.game.rules import RUMMY45
from bot.present.replay.playback import Playback
from bot.present.review.overview import reviewed
from tests import jobs
from tests.advice.hard_cases import HOARDS, LOOSEST, crowded_views, endless, full_table, hoarded

CALLS_A_NODE = 60


def counted(job, *arguments):
    """What the job gives, and how many calls it made."""
    with cProfile.Profile() as profile:
        result = job(*arguments)
    return result, sum(entry.callcount for entry in profile.getstats())


@pytest.fixture(scope="module")
def crowded():
    """Up to 84 tiles on the rack, 76 in the row, or 15 melds on the table."""
    return [full_table(0), *crowded_views(hoarded(0, RUMMY45)), *crowded_views(hoarded(3, LOOSEST, **HOARDS[3]))]


def test_a_hand_with_a_long_row_is_reviewed_within_the_limit_and_its_ways_out_are_still_found():
    hand = Playback.of_record(parse_record((Path(__file__).parent / "replay/long_row.txt").read_text())).stages
    review, calls = counted(review_seat, hand, 0)
    assert calls < CALLS_A_NODE * REVIEW_LIMIT
    assert not review.complete
    outs = [found for found in review.findings if found.miss is Miss.OUT]
    assert outs
    assert {play_all(hand[out.stage].part_way(out.made), 0, out.moves).ended for out in outs} == {"out"}


@pytest.mark.parametrize("hoard", HOARDS)
def test_a_review_keeps_to_a_small_limit_and_always_gives_the_same(hoard):
    hand = hoarded(1, RUMMY45, **hoard)
    first = review_seat(hand, 0, 15_000)
    review, calls = counted(review_seat, hand, 0, 15_000)
    assert calls < CALLS_A_NODE * 15_000
    assert review == first
    assert not review.complete


def test_the_longest_hand_of_closed_remi_is_cut_short_but_every_taken_throw_is_told():
    hand = endless(1)
    review, calls = counted(review_seat, hand, 0, 30_000)
    assert len(hand) > 1500
    assert calls < CALLS_A_NODE * 30_000
    assert not review.complete
    takes = sum(bool(stage.steps[0].taken) for stage in hand[2::2])
    assert sum(found.miss is Miss.GIFT for found in review.findings) == takes


def test_the_chart_of_the_longest_hand_is_thinned():
    hand = endless(1)
    chances = reviewed(hand, 0).chances
    assert 100 < len(chances) < 200
    assert chances[-1] == hand_chances(hand[-1].after)


def test_a_hard_question_gets_the_work_that_easy_ones_leave_and_starves_none():
    def answer(needed, work):
        while needed and not work.is_spent():
            needed, work.left = needed - 1, work.left - 1
        return needed

    budget = Work(900)
    answers, unsettled = share_out([10**6, 1, 2, 3, 300], answer, budget)
    assert unsettled == {10**6}
    assert [answers[question] for question in (1, 2, 3, 300)] == [0] * 4
    assert budget.left >= 0


@pytest.mark.parametrize(
    ("job", "most"),
    [(jobs.panel, 600_000), (jobs.hint, 1_500_000), (jobs.throw_warning, 200_000), (jobs.pick, 1_500_000)],
)
def test_a_panels_jobs_stay_small_on_the_largest_racks_and_rows(crowded, job, most):
    assert max(counted(job, view)[1] for view in crowded) < most


def test_a_long_typed_line_stays_small_on_the_largest_rack(crowded):
    assert (
        max(counted(jobs.type_line, view, line)[1] for view in (crowded[0], crowded[3]) for line in jobs.long_lines())
        < 1_500_000
    )


def test_a_hint_still_finds_the_way_out_with_the_whole_row_and_the_atu_in_hand(crowded):
    pulled = crowded[-1]
    assert len(pulled.rack) > 80
    assert play_all(pulled, 0, jobs.hint(pulled).moves).ended == "out"

"""No false all-clear and no false finding. `SOLVER_SWEEP=100` multiplies the number of hands."""

import os
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from bot.advice.review import OPINIONS, Miss, review_seat
from bot.game.choices import legal_throws
from bot.game.deal import shuffle
from bot.game.hand import Hand
from bot.game.moves import Draw, Take, Throw
from bot.game.referee import play_all
from bot.game.scoring import score_sheet
from bot.game.stages import stages
from bot.game.tiles import NUMBERED
from tests.advice.samples import random_rules, small_position
from tests.game.player import plan_turn
from tests.replay.naive import TooBig, missed, missed_in_the_row

BATCHES = range(2 * int(os.environ.get("SOLVER_SWEEP", "1")))


def carelessly(start, chance, care):
    """The hand played to its end. A seat that takes no care only draws and throws."""
    hand = start
    while not hand.ended:
        view = hand.seen_by(hand.mover)
        if chance.random() < care:
            moves = plan_turn(view)
        else:
            moves = (chance.choice(legal_throws(view)),) if view.progress.got_tile else (Draw(),)
        hand = play_all(hand, hand.mover, moves)
    return stages(start, ((step.seat, step.move) for step in hand.history))


def spare_tiles(hand):
    seen = {hand.atu, *hand.stock, *hand.row, *sum(hand.racks, ()), *(t for meld in hand.melds for t in meld.tiles)}
    return [tile for tile in NUMBERED if tile not in seen]


def check_is_so(hand, finding):
    before = hand[finding.stage].part_way(finding.made)
    after = play_all(before, before.mover, finding.moves)
    if finding.miss in (Miss.OUT, Miss.BETTER_OUT):
        assert (after.ended, score_sheet(after)[before.mover].points) == ("out", finding.points)
    elif finding.miss not in (Miss.GIFT, *OPINIONS):
        assert legal_throws(after)


def wanted_throws(hand, seat):
    """The stages of the takes that reached for a tile that the seat had thrown."""
    throwers = []
    for index, stage in enumerate(hand):
        for move in stage.moves:
            if isinstance(move, Take):
                if throwers[-move.depth] == seat != stage.before.mover:
                    yield index
                del throwers[-move.depth :]
            if isinstance(move, Throw):
                throwers.append(stage.before.mover)


@pytest.mark.parametrize("batch", BATCHES)
def test_each_turn_of_a_small_ending_is_reviewed_as_the_naive_search_would(batch):
    chance, compared = Random(f"ending {batch}"), Counter()
    for _ in range(40):
        start = small_position(chance, most=6)
        start = replace(start, stock=(*start.stock, *chance.sample(spare_tiles(start), 1)))
        for stage in carelessly(start, chance, care=0.4)[1::2]:
            with suppress(TooBig):
                truth, kinds = missed(stage), {found.miss.kind for found in reviewed_alone(stage)}
                # A tile that would buy a joker isn't named again as a lay-off.
                assert truth <= kinds | ({"add"} if "buy" in kinds else set())
                assert truth & {"out", "better_out", "open"} == kinds & {"out", "better_out", "open"}
                compared.update(truth or ["none"])
    assert set(compared) >= {"none", "out", "add"}


@pytest.mark.parametrize("batch", BATCHES)
def test_the_review_of_a_whole_hand_hides_no_chance_in_the_row_and_no_throw_that_was_wanted(batch):
    chance, chances = Random(f"hand {batch}"), 0
    for _ in range(5):
        rules, seats = random_rules(chance), chance.randint(2, 4)
        hand = carelessly(Hand.begin(rules, shuffle(rules, seats, 0, chance)), chance, care=0.5)
        for seat in range(seats):
            whole = review_seat(hand, seat)
            assert [found.stage for found in whole.findings] == sorted(found.stage for found in whole.findings)
            assert set(wanted_throws(hand, seat)) <= {found.taken_at for found in whole.findings}
            for found in whole.findings:
                check_is_so(hand, found)
            for index in set(range(1 + seat, len(hand), seats)) - set(whole.cut_short):
                told = [f for f in whole.findings if f.stage == index or (f.stage < index and f.again)]
                if hand[index].after.ended == "out" or any(found.miss is Miss.OUT for found in told):
                    continue
                for tile in missed_in_the_row(hand[index]):
                    assert any(tile in found.tiles or found.miss is Miss.BUY for found in told)
                    chances += 1
    assert chances


def reviewed_alone(stage):
    review = review_seat([stage], stage.before.mover)
    assert review.complete
    for found in review.findings:
        check_is_so([stage], found)
    return review.findings

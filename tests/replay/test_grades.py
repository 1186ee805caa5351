"""Whether the grades mean something, in small. `make bench ARGS=review` measures it."""

from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest

from bot.advice.review import WEIGHTY, Miss, Verdict, review_seat
from bot.advice.review.findings import Ground, Why
from bot.advice.review.retries import compare, resumes_at
from bot.game.effects import apply
from bot.game.rules import PRESETS
from bot.game.stages import Stage
from bot.present.language import ENGLISH, language
from bot.present.review.reasons import why_words
from bot.table.retry import Retry, Spot
from bot.table.state import Player
from tests.replay.blunders import PLAYERS, breaks_a_meld, deal, planted, played_out, stays_in, throws_a_joker
from tests.replay.hands import playback
from tests.replay.test_review import DAN, OPENED, told

LONG = " ".join(f"{colour}{number}" for colour in "rybk" for number in (1, 3, 5, 6, 8))  # a stock with no end in sight


@cache
def hands(player, preset="classic", count=4):
    return [played_out(deal(PRESETS[preset], 2 + seed % 2, seed), PLAYERS[player]) for seed in range(count)]


@cache
def loss(*which):
    return fmean(review_seat(hand, 0).loss for hand in hands(*which))


def test_the_mean_loss_orders_the_levels_and_a_careless_player():
    assert loss("hard") < loss("normal") < loss("easy")
    assert loss("normal") < loss("careless")


def test_it_does_in_closed_remi_too():
    assert loss("hard", "closed", 2) < loss("careless", "closed", 2)


@pytest.mark.parametrize(
    ("blunder", "preset"), [(throws_a_joker, "rummy45"), (stays_in, "classic"), (breaks_a_meld, "closed")]
)
def test_a_planted_blunder_is_found_in_its_turn(blunder, preset):
    sound = (played_out(deal(PRESETS[preset], 2, seed), PLAYERS["normal"]) for seed in range(20))
    hand, index = next(filter(None, (planted(hand, blunder) for hand in sound)))
    assert any(found.stage == index and found.risk >= WEIGHTY for found in review_seat(hand, 0).findings)


def test_a_grade_knows_nothing_of_hidden_tiles():
    def scrambled(hand):
        """Dan's rack and the end of the stock change places."""
        held = len(hand.racks[1])
        return replace(hand, racks=(hand.racks[0], hand.stock[-held:]), stock=hand.stock[:-held] + hand.racks[1])

    turns = [stage for stage in hands("easy")[0][1:14] if not stage.before.mover]
    reviews = [review_seat([stage], 0) for stage in turns]
    assert any(review.costliest for review in reviews)
    for stage, review in zip(turns, reviews, strict=True):
        before = after = scrambled(stage.before)
        for move in stage.moves:
            after = apply(after, 0, move)
        assert review_seat([Stage(before, after)], 0) == review


def test_a_chance_that_was_made_good_has_no_weight_and_one_that_another_took_says_who():
    setup = "rack Ana y11 k1 b4 r9 k9 b12 r2 r13; table Ana y10 J y12; rack Dan y11 k4 r6"
    setup += f"; table Dan b2 b3 b4; midhand; stock y7 k9 {LONG}"
    mended = playback(setup, "Ana: draw, throw y7", "Dan: draw, throw k9", "Ana: draw, buy 1 y11, throw r9")
    assert Miss.BUY not in [found.miss for found in review_seat(mended.stages, 0).costliest]
    assert "You had made up for it by turn 3." in told(mended)
    lost = playback(setup, "Ana: draw, throw y7", "Dan: draw, buy 1 y11, throw k9")
    assert review_seat(lost.stages, 0).costliest[0].miss is Miss.BUY
    facts, opinion = told(lost).split("\n> ", 1)
    assert "Dan bought that joker in turn 2." in facts
    assert "eckon" not in facts and "Reckoned cost: about" in opinion


def test_an_opening_that_is_missed_turn_after_turn_is_told_twice_at_most():
    hand = playback(
        f"rack Ana r10 r11 r12 y7 b7 k7 k2 y4 b12 k9; {DAN}; stock b2 y9 r13 k11 r7",
        *("Ana: draw, throw b2", "Dan: draw, throw y9", "Ana: draw, throw k2", "Dan: draw, throw k11"),
        "Ana: draw, throw y4",
    )
    review = review_seat(hand.stages, 0)
    assert sum(1 + found.again for found in review.findings if found.miss is Miss.OPENING) == 3
    assert [found.miss for found in review.costliest].count(Miss.OPENING) == 1


def test_a_hand_is_put_down_to_the_play_only_where_a_decision_cost_much():
    ending = "Dan: draw, lay k10 k11 k12, lay r13 b13 k13, throw y2"
    setup = "rack Dan k10 k11 k12 r13 b13 k13; midhand; stock k1 y2 " + LONG
    missed = playback(f"rack Ana y9 r3 r4 r5; {OPENED}; {setup}", "Ana: draw, throw y9", ending)
    helpless = playback(f"rack Ana y2 r4 b7 k9 b11 y13; {setup}", "Ana: draw, throw y2", ending)
    assert [review_seat(missed.stages, seat).verdict for seat in (0, 1)] == [Verdict.PLAY, Verdict.WON]
    assert review_seat(helpless.stages, 0).verdict is Verdict.DEAL


@pytest.mark.parametrize("preset", PRESETS)
def test_each_finding_can_be_tried_again_and_the_computers_move_is_no_worse(preset):
    hand, gains = hands("careless", preset, 2)[0], []
    for found in review_seat(hand, 0).costliest[:3]:
        stage, made = hand[found.stage], resumes_at(hand[found.stage], found)
        retry = Retry.begin(hand, Spot(1, 1, found.stage, made, 1), 0, (Player(1, "Ana"), Player(2, "Dan")), True)
        assert compare(stage, retry.play(stage.moves[made:]).retried, made).gain == 0
        while not retry.is_over:
            retry = retry.play(PLAYERS["hard"](retry.table.drafted.seen_by(0)))
        gains.append(compare(stage, retry.retried, made).gain)
    assert min(gains) >= 0 and max(gains) >= WEIGHTY


@pytest.mark.parametrize("_", [ENGLISH, language("ro")])
def test_every_reason_has_its_own_words(_):
    tile = hands("easy")[0][0].before.racks[0][0]
    assert len({why_words(Why(ground, tile, 2, 3), ["Ana"], _) for ground in Ground}) == len(Ground)

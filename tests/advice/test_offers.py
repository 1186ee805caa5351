from random import Random

import pytest

from bot.advice.building import build, way_out
from bot.advice.offers import PANEL_LIMIT, Offers, offers, throw_warning
from bot.advice.search import Goal, Work
from bot.game.moves import Draw
from bot.game.referee import play
from bot.game.tiles import parse_tile
from tests.advice.checks import check_grouping, check_offers
from tests.advice.samples import MELDED, big_position
from tests.game.positions import OPENED, after, position


def seen(moves, *parts, **options):
    return after(position(*parts, **options), moves).seen_by(0)


def plays(view):
    return [(play.kind, "; ".join(map(str, play.moves)), play.points) for play in check_offers(view).plays]


def warning(rack, tile, *parts, **options):
    return throw_warning(seen("draw", f"rack Ana {rack}", *parts, **options), parse_tile(tile))


def test_the_fullest_opening_comes_before_the_smallest():
    assert plays(seen("draw", "rack Ana r10 r11 r12 r13 y7 b7 k7 y3")) == [
        ("open", "lay r10 r11 r12 r13; lay y7 b7 k7", 55),
        ("open", "lay r10 r11 r12; lay y7 b7 k7", 45),
    ]


def test_everything_comes_first_and_then_single_plays_by_their_points():
    assert plays(seen("draw", OPENED, "rack Ana r2 r3 r4 r5 r6 r7 y13 y1 b5")) == [
        ("all", "lay r2 r3 r4 r5 r6 r7; add 1 y13; add 1 y1 high", 50),
        ("lay", "lay r2 r3 r4 r5 r6 r7", 30),
        ("add", "add 1 y13; add 1 y1 high", 20),
    ]


def test_after_a_take_every_play_uses_the_tile():
    assert plays(seen("take", OPENED, "rack Ana r2 r3 r4 b5 k1", "row y13")) == [
        ("all", "lay r2 r3 r4; add 1 y13", 25),
        ("add", "add 1 y13", 10),
    ]


def test_a_buy_comes_with_the_meld_that_its_joker_must_go_in():
    parts = "table Ana r4 J r6", "rack Ana r5 b2 b3 y8"
    assert ("buy", "buy 1 r5", 0) in plays(seen("draw", *parts))
    assert plays(seen("draw", *parts, rules="rummy45")) == [("buy", "buy 1 r5; lay J* b2 b3", 60)]


def test_going_out_is_offered_once_and_on_the_joker():
    found = plays(seen("draw", OPENED, "rack Ana k11 k12 J"))
    assert found[0] == ("out", "lay k11 k12 k13; throw J", 320)
    assert [kind for kind, _, _ in found].count("out") == 1


def test_a_take_says_what_it_makes():
    [offer] = offers(position("rack Ana r10 r11 y7 b7 k7 k2 y3", "row k6 r12").seen_by(0)).takes
    assert (list(map(str, offer.use)), offer.opens, offer.goes_out) == (["lay r10 r11 r12"], True, False)


def test_a_waiting_seat_is_offered_nothing():
    assert offers(position(OPENED, "row y9").seen_by(1)) == Offers()


@pytest.mark.parametrize("preset", MELDED)
def test_sixty_tiles_with_both_jokers_stay_within_the_limit(preset):
    hand = big_position(Random(2), MELDED[preset], size=59, melds=3, row=20)
    view = play(hand, 0, Draw()).seen_by(0)
    for search in (lambda work: way_out(view, work), lambda work: build(view, Goal.MOST, work)):
        work = Work(PANEL_LIMIT // 3)
        search(work)
        assert work.left > -PANEL_LIMIT // 6  # the step in progress is finished
    offered = check_offers(view)
    assert not offered.exact
    assert "all" in [play.kind for play in offered.plays]
    assert check_offers(hand.seen_by(0)).takes
    assert check_grouping(view).ready


def test_a_throw_that_misses_going_out_is_warned_of():
    assert warning("k11 k12 b2", "b2", OPENED) == "out"


def test_a_throw_that_gives_up_a_joker_is_warned_of():
    assert warning("J b2 r7", "J", rules="rummy45") == "joker"


def test_a_throw_that_breaks_a_ready_meld_is_warned_of():
    assert warning("r2 r3 r4 b8", "r3") == "meld"
    assert warning("r2 r3 r4 b8", "b8") is None


def test_a_copy_or_an_equally_good_meld_makes_a_throw_safe():
    assert warning("r2 r3 r3 r4 b8", "r3") is None
    assert [warning("r2 r3 r4 y4 b4 b8", tile, OPENED) for tile in ("r2", "y4", "r4")] == [None, None, "meld"]


def test_the_last_tile_and_a_refused_throw_get_no_warning():
    assert throw_warning(seen("draw; lay k11 k12 k13", OPENED, "rack Ana k11 k12 J"), parse_tile("J")) is None
    assert warning("J b2 r7", "J") is None

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from bot.advice.pairs import accepts, answer, spare_pairs, wants_redeal
from bot.game.deal import shuffle
from bot.game.hand import Hand
from bot.game.moves import Redeal, Swap
from bot.game.referee import is_legal
from bot.game.rules import CLOSED, RUMMY45
from bot.game.tiles import TILE_CLASSES, parse_tile, parse_tiles, tile_class
from tests.game.positions import after, position
from tests.game.test_whole_hands import with_hidden_tiles_moved

POOR = "r5 r5 y6 y6 k10 k10 b13"


def dealt(rack, rules="rummy45"):
    return position(f"rack Ana {rack}", "rack Dan b7 b7", rules=rules, midhand=False)


def view(rack, rules="rummy45"):
    return dealt(rack, rules).seen_by(0)


def test_the_pair_with_the_least_use_is_offered_first():
    assert spare_pairs(view("r5 r5 r6 y11 y11 k2")) == parse_tiles("y11 r5")


def test_a_pair_of_which_both_tiles_meld_goes_only_for_a_joker():
    both = view("r5 r5 r6 r7 y5 b5")
    assert (spare_pairs(both), answer(both, "ace")) == ((), None)
    assert answer(both, "joker") == parse_tile("r5")


def test_a_joker_is_never_given():
    jokers = view("J J r5")
    assert spare_pairs(jokers) == ()
    assert not any(accepts(jokers, parse_tile("J"), offered) for offered in TILE_CLASSES)


def test_a_dear_tile_goes_for_a_cheap_one_only_if_it_is_useless_or_tiles_dont_score():
    assert answer(view("r1 r1 y1"), "low") is None
    assert answer(view("r1 r1 y1"), "ace") == parse_tile("r1")
    assert answer(view("r1 r1 y8"), "low") == parse_tile("r1")
    assert answer(view("r1 r1 y1", "closed pairs=yes"), "low") == parse_tile("r1")


def test_a_tile_that_is_no_longer_a_pair_is_not_given():
    swapped = after(dealt("r5 r5 k9"), "swap r5 Dan b7").seen_by(0)
    assert not accepts(swapped, parse_tile("r5"), "joker")


def test_only_a_poor_rack_with_three_pairs_calls_a_redeal():
    assert wants_redeal(view(POOR))
    assert not wants_redeal(view(POOR + " J"))
    assert not wants_redeal(view(POOR + " r3 r4 y7 y5"))
    assert not wants_redeal(view("r5 r5 y6 y6 k10"))
    assert not wants_redeal(view(POOR, "classic"))
    assert not wants_redeal(dealt(POOR).seen_by(None))


def test_a_start_on_seven_pairs_is_kept_in_closed_remi():
    pairs = view(POOR + " b13", "closed pairs=yes")
    assert (spare_pairs(pairs), answer(pairs, "ace"), wants_redeal(pairs)) == ((), None, False)


def choices(view):
    return spare_pairs(view), [answer(view, offered) for offered in TILE_CLASSES], wants_redeal(view)


@pytest.mark.parametrize("rules", [RUMMY45, replace(CLOSED, pairs=True)], ids=lambda rules: rules.preset)
def test_what_computers_agree_on_is_legal_and_owes_nothing_to_hidden_tiles(rules):
    chance, made = Random(1), set()
    for _ in range(40):
        hand = Hand.begin(rules, shuffle(rules, 2, 0, chance))
        for seat, partner in permutations(range(2)):
            mine = hand.seen_by(seat)
            assert choices(mine) == choices(with_hidden_tiles_moved(hand, seat, chance).seen_by(seat))
            moves = [Redeal()] if wants_redeal(mine) else []
            for given in spare_pairs(mine):
                got = answer(hand.seen_by(partner), tile_class(given))
                if got and accepts(mine, given, tile_class(got)):
                    moves.append(Swap(given, partner, got))
            assert all(is_legal(hand, seat, move) for move in moves)
            made |= set(map(type, moves))
    assert made == {Swap, Redeal}


def test_a_computer_keeps_to_the_swaps_that_the_table_allows():
    assert answer(view("r4 r4 y9", "rummy45"), "high") == parse_tile("r4")
    within = view("r4 r4 y9", "rummy45 pairs=same_class")
    assert [answer(within, shown) for shown in ("low", "high", "joker")] == [parse_tile("r4"), None, None]
    none = view("r4 r4 y9", "rummy45 pairs=redeal")
    assert (spare_pairs(none), answer(none, "low"), answer(none, "joker")) == ((), None, None)

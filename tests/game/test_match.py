"""Deals and matches."""

from collections import Counter
from random import Random

import pytest

from bot.game.deal import shuffle
from bot.game.match import Length, Match
from bot.game.rules import parse_rules
from bot.game.scoring import Score


def match(length, *hands):
    played = Match(length, seats=3, first_starter=2)
    for points in hands:
        played = played.after(tuple(Score(0, 0, 0, 0, 0, False, False, False, False, each) for each in points))
    return played


@pytest.mark.parametrize(("decks", "racks", "stock"), [(2, [14, 15, 14, 14], 48), (1, [10, 11], 31)])
def test_the_deal_uses_the_whole_box(decks, racks, stock):
    deal = shuffle(parse_rules("classic", {"decks": str(decks)}), len(racks), 1, Random(1))
    assert ([len(rack) for rack in deal.racks], len(deal.stock)) == (racks, stock)
    assert list(Counter([*sum(deal.racks, ()), deal.atu, *deal.stock]).values()) == [decks] * 53


def test_the_start_passes_to_the_next_seat():
    assert [match(Length(), *[(0, 0, 0)] * hands).next_starter for hands in range(4)] == [2, 0, 1, 2]


def test_a_match_of_hands_ends_even_in_a_tie_and_equal_totals_share_a_place():
    assert not match(Length(hands=2), (5, 0, 0)).is_over
    tied = match(Length(hands=2), (5, 0, 0), (0, 5, -100))
    assert (tied.is_over, tied.totals, tied.places) == (True, (5, 5, -100), (1, 1, 3))


def test_a_tie_for_the_lead_at_the_target_plays_on():
    assert not match(Length(target=1000), (995, 0, 0)).is_over
    assert not match(Length(target=1000), (1000, 1000, 0)).is_over
    assert match(Length(target=1000), (1000, 0, 0)).is_over


def test_a_match_to_a_target_stops_after_fifty_hands():
    assert [match(Length(target=1000), *[(0, 0, 0)] * hands).is_over for hands in (49, 50)] == [False, True]

"""Positions written as record lines, with whatever a test doesn't care about filled in."""

from textwrap import dedent

import pytest

from bot.game.hand import Hand
from bot.game.notation import parse_move
from bot.game.referee import play_all
from bot.game.refusals import Refusal, Refused
from bot.game.replay import replay
from bot.game.scoring import score_sheet

NAMES = ("Ana", "Dan")
OPENED = "table Ana y10 y11 y12"

_DEFAULTS = {"seats": "Ana Dan", "rack Ana": "k9", "rack Dan": "y2 k4", "atu": "b9", "stock": "k13 y8 r2"}


def position(*parts: str, rules: str = "classic", midhand: bool = True) -> Hand:
    """Ana is to get a tile, and would draw k13. Each part is one or more lines."""
    lines = [line.strip() for part in parts for line in dedent(part).splitlines()]
    filled = [f"{key} {rest}" for key, rest in _DEFAULTS.items() if not any(line.startswith(key) for line in lines)]
    return replay("\n".join([f"rules {rules}", *filled, "midhand" * midhand, *lines])).hand


def after(hand: Hand, moves: str, seat: int | None = None) -> Hand:
    """Play moves, parted by semicolons, for one seat: the mover unless told."""
    return play_all(hand, hand.mover if seat is None else seat, [parse_move(move, NAMES) for move in moves.split(";")])


def refusal(hand: Hand, moves: str, seat: int | None = None) -> Refusal:
    """Why the last of these moves is refused."""
    before, _, last = moves.rpartition(";")
    seat = hand.mover if seat is None else seat
    hand = after(hand, before, seat) if before else hand
    with pytest.raises(Refused) as caught:
        after(hand, last, seat)
    return caught.value.code


def scores(hand: Hand) -> tuple[int, ...]:
    assert hand.ended
    return tuple(score.points for score in score_sheet(hand))

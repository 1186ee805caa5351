"""Single plays for a menu: one new meld, one chain onto a meld, or one buy."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from bot.advice.pieces import Piece
from bot.advice.search import Goal, Work
from bot.advice.turn import Turn, after, buys
from bot.game.hand import View
from bot.game.moves import Moves
from bot.game.tiles import ACE, SPENT_JOKER

_CANDIDATES = 150  # comparing them takes the square of this


class Play(NamedTuple):
    kind: Literal["out", "open", "all", "lay", "add", "buy"]
    moves: Moves
    points: int


def single_plays(view: View, work: Work) -> Iterator[Play]:
    """Those after which a throw is legal: buys, then plays without a joker, then the rest, each the dearest first."""
    for _, moves in buys(view):
        bought = after(view, moves)
        turn = Turn(bought, Goal.ANY, work)
        if plan := turn.solve():
            earned = bought.laid[view.mover] - view.laid[view.mover]
            yield Play("buy", moves + turn.moves(plan.pieces), earned + sum(piece.points for piece in plan.pieces))
    turn = Turn(view, Goal.MOST, work, whole=True)
    if turn.owed_jokers > view.rack.count(SPENT_JOKER):
        return
    pieces = [piece for index, piece in enumerate(turn.pieces) if _suffices(turn, index)][:_CANDIDATES]
    for piece in pieces:
        if not any(_outdoes(other, piece) for other in pieces):
            yield Play("add" if piece.meld else "lay", turn.moves([piece]), piece.points)


def _suffices(turn: Turn, index: int) -> bool:
    piece, rack = turn.pieces[index], turn.view.rack
    return (
        len(piece.tiles) < len(rack)
        and piece.face >= turn.face
        and all(duty.paid[index] >= duty.owed for duty in turn.duties)
        and all(piece.tiles.count(tile) <= rack.count(tile) for tile in piece.tiles if tile.number == ACE)
    )


def _outdoes(other: Piece, piece: Piece) -> bool:
    """Whether the other puts the same real tiles in the same place, and more of them, with no more jokers."""
    return (
        other.meld == piece.meld
        and other.jokers == piece.jokers
        and other.bits != piece.bits
        and not piece.bits & ~other.bits
    )

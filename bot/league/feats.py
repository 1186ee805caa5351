"""What a player did in their hands, for their card."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.game.moves import Lay, Move, Throw
from bot.game.rules import Rules
from bot.game.scoring import Sheet

Log = Sequence[tuple[int, Move]]  # each move of a hand, with its seat


class Feats(NamedTuple):
    hands: int
    hands_won: int
    melded_hands: int  # those in which one can open
    openings: int
    opening_turns: int  # summed over the openings
    joker_closes: int
    best_hand: int


def feats(seat: int, rules: Rules, sheets: Sequence[Sheet], logs: Iterable[Log]) -> Feats:
    scores = [sheet[seat] for sheet in sheets]
    turns = [turn for log in logs if (turn := _opening_turn(seat, log))]
    return Feats(
        hands=len(scores),
        hands_won=sum(score.went_out for score in scores),
        melded_hands=0 if rules.is_closed else len(scores),
        openings=len(turns),
        opening_turns=sum(turns),
        joker_closes=sum(score.joker_doubled for score in scores),
        best_hand=max((score.points for score in scores), default=0),
    )


def _opening_turn(seat: int, log: Log) -> int | None:
    """Counted in the seat's own turns, from 1."""
    turn = 1
    for mover, move in log:
        if mover == seat and isinstance(move, Lay):
            return turn
        turn += mover == seat and isinstance(move, Throw)
    return None

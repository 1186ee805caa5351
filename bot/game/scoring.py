"""The score sheet of a hand."""

from dataclasses import dataclass

from bot.game.boards import best_board
from bot.game.hand import Hand

# Under the presets. A table's own values are in its `Rules`.
NEVER_OPENED = -100
TWIN_BONUS = 50
LOSS_CAP = -100


@dataclass(frozen=True, slots=True)
class Score:
    """One seat's sum, term by term. `points` is kept, not derived, so that a stored sheet is never rescored."""

    laid: int
    held: int
    never_opened: int
    out_bonus: int
    twin_bonus: int
    atu_doubled: bool
    joker_doubled: bool
    capped: bool
    went_out: bool
    points: int
    board: str = ""  # what a closer showed; its points are in `laid`
    stayed_shut: bool = False  # never opened, which `never_opened` can't tell where that costs nothing


Sheet = tuple[Score, ...]


def score_sheet(hand: Hand) -> Sheet:
    """[S1] to [S6], or [C2] and [C3], for a hand that ended by going out or with the stock."""
    return tuple(_score(hand, seat) for seat in range(hand.seats))


def _score(hand: Hand, seat: int) -> Score:
    opened = seat in hand.opened
    went_out = hand.ended == "out" and seat == hand.mover
    board = best_board(hand.racks[seat], hand.rules) if went_out else None
    laid = board.points if board else hand.laid[seat] if opened else 0
    held = -sum(map(hand.rules.cost_of, hand.racks[seat])) if opened else 0
    stayed_shut = not opened and not hand.rules.is_closed
    never_opened = -hand.rules.unopened_cost if stayed_shut else 0
    out_bonus = hand.rules.out_bonus if went_out else 0
    twin_bonus = hand.rules.twin_bonus if seat == hand.twin else 0
    on_joker = went_out and hand.row[-1].is_joker
    points = (laid + held + never_opened + out_bonus + twin_bonus) * (1 + hand.is_doubled) * (1 + on_joker)
    kept = hand.rules.capped(points)
    return Score(
        laid=laid,
        held=held,
        never_opened=never_opened,
        out_bonus=out_bonus,
        twin_bonus=twin_bonus,
        atu_doubled=hand.is_doubled,
        joker_doubled=on_joker,
        capped=kept != points,
        went_out=went_out,
        points=kept,
        board=board.name if board else "",
        stayed_shut=stayed_shut,
    )

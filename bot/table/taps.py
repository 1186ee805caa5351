"""What a player can do on their panel, at a real table or in a private position."""

from typing import NamedTuple

from bot.advice.slips import slip
from bot.declines import Declined, Why
from bot.game.choices import placements
from bot.game.moves import Close, Lay, Moves, Throw
from bot.game.referee import check_moment, is_legal
from bot.game.refusals import Cause, Refused
from bot.game.tiles import ACE, Tiles
from bot.table import turns
from bot.table.arranging import Arrange, Order, arrange
from bot.table.questions import Choice, Picking, Question, Slip
from bot.table.state import Moment, Table

MENU_TILES = 25


class Make(NamedTuple):
    moves: Moves
    is_hasty: bool = False  # its button has only just come under their thumb


class Discard(NamedTuple):
    """A throw that was tapped, and so may be a slip."""

    throw: Throw
    is_hasty: bool = False  # the tile has only just come under their thumb


class Place(NamedTuple):
    """Put tiles down wherever they can go: those picked in a menu, or with None those picked in Arrange."""

    tiles: Tiles | None = None


class Undo(NamedTuple):
    everything: bool = False


Tap = Make | Discard | Place | Undo | Arrange


class Played(NamedTuple):
    table: Table
    question: Question | None = None


def respond(table: Table, seat: int, tap: Tap, order: Order, at: Moment) -> Played:
    if isinstance(tap, Arrange):
        return Played(arrange(table, seat, tap, order))
    turns.check_running(table)
    match tap:
        case Make(moves, is_hasty):
            if is_hasty and any(isinstance(move, Throw | Close) for move in moves):
                raise Declined(Why.HASTY)
            return Played(turns.play(table, seat, moves, at))
        case Undo(everything):
            return Played(turns.undo(table, seat, everything))
        case Discard(throw, is_hasty):
            if seat == table.mover and is_legal(table.drafted, seat, throw):
                warning = slip(table.seen_by(seat), throw.tile) if table.setup.assistance else None
                if warning or is_hasty:
                    return Played(table, Slip(throw, warning or "hasty"))
            return Played(turns.play(table, seat, (throw,), at))
        case Place(tiles):
            if seat != table.mover:
                raise Refused(Cause.NOT_YOUR_TURN, seat=table.dealt_hand().mover)
            check_moment(table.drafted, Lay)
            return _place_picks(table, seat, at) if tiles is None else _place_from_menu(table, seat, tiles, at)


def pickable(rack: Tiles) -> Tiles:
    """Only aces and jokers can be in one meld twice, so a menu lists other pairs once."""
    return tuple(tile for n, tile in enumerate(rack) if tile not in rack[:n] or tile.is_joker or tile.number == ACE)


def _place_picks(table: Table, seat: int, at: Moment) -> Played:
    view = table.seen_by(seat)
    if not (picks := table.arrangement(seat).holding(view.rack).picks):
        raise Declined(Why.NOTHING_PICKED)
    plays = placements(view, tuple(pick.tile for pick in picks))
    return Played(turns.play(table, seat, plays[0], at)) if len(plays) == 1 else Played(table, Choice(plays))


def _place_from_menu(table: Table, seat: int, tiles: Tiles, at: Moment) -> Played:
    """Tiles that can go only one way are played at once, and the menu stays for the next meld."""
    view = table.seen_by(seat)
    may_pick_more = len(pickable(view.rack)) > MENU_TILES  # in another menu
    try:
        plays = placements(view, tiles) if tiles else []
    except Refused as refused:
        return Played(table, Picking(tiles, [], None if may_pick_more and len(tiles) <= 2 else refused))
    if len(plays) != 1 or may_pick_more:
        return Played(table, Picking(tiles, plays))
    table = turns.play(table, seat, plays[0], at)
    return Played(table, Picking((), []) if len(table.seen_by(seat).rack) > 1 else None)

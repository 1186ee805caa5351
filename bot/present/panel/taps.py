"""Reading a panel's control as what the player asks for."""

import re
from collections.abc import Sequence

from bot.declines import Declined, Why
from bot.game.moves import Throw
from bot.present.controls import Control, TableAction, pack_tiles, unpack_moves, unpack_tiles
from bot.table.arrangement import Pick
from bot.table.arranging import Arrange, Verb
from bot.table.taps import Discard, Make, Place, Tap, Undo

TAPS = tuple(map(TableAction, ("play", "obey", "throw", "pick", "undo", "reset", "arrange")))
LAY_PICKS = "lay"
_TYPED_ONLY = (Verb.BEFORE, Verb.AFTER)


def read_tap(control: Control, values: Sequence[str] = ()) -> Tap:
    # What follows a full stop only keeps two controls apart.
    detail = control.detail.partition(".")[0]
    match control.action:
        case TableAction.PLAY | TableAction.OBEY:
            return Make(unpack_moves(values[0] if values else detail))
        case TableAction.THROW if isinstance(throw := unpack_moves("".join(values) or detail)[0], Throw):
            return Discard(throw)
        case TableAction.PICK:
            return Place(unpack_tiles(detail[1:] + "".join(value[:1] for value in values)))
        case TableAction.UNDO | TableAction.RESET:
            return Undo(everything=control.action == TableAction.RESET)
        case TableAction.SORT:
            return Arrange(Verb.SORT)
        case TableAction.ARRANGE if detail == LAY_PICKS:
            return Place()
        case TableAction.ARRANGE:
            word, _space, packed = detail.partition(" ")
            verb = control._replace(detail=word).choice(Verb)
            if verb not in _TYPED_ONLY:
                # A menu names all its tiles, since a click tells only which of them are chosen.
                is_menu = control.detail.endswith(".menu")
                picks = unpack_picks("".join(values) if is_menu else packed)
                return Arrange(verb, picks, unpack_picks(packed) if is_menu else ())
    raise Declined(Why.UNKNOWN_CONTROL)


def pack_picks(picks: Sequence[Pick]) -> str:
    return "".join(pack_tiles((pick.tile,)) + "'" * pick.copy for pick in picks)


def unpack_picks(packed: str) -> tuple[Pick, ...]:
    return tuple(Pick(unpack_tiles(code)[0], len(marks)) for code, marks in re.findall("(.)('?)", packed, re.DOTALL))

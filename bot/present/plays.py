"""Moves as the options of a menu."""

from collections.abc import Sequence

from bot.game.effects import apply
from bot.game.hand import View
from bot.game.melds import Meld
from bot.game.moves import Add, Buy, Draw, Lay, Move, Moves, PullAtu, Take, Throw
from bot.present.controls import pack_moves
from bot.present.language import Language
from bot.present.screens import Option
from bot.present.words import meld_words, points_words, tile_words, tiles_words


def take_option(view: View, take: Take, _: Language) -> Option:
    tile, *along = view.row[-take.depth :]
    if not along:
        return Option(tile_words(tile, _), pack_moves((take,)), _("the top tile, alone"))
    description = _("with {count} more: {tiles}", count=len(along), tiles=tiles_words(along, _))
    return Option(tile_words(tile, _), pack_moves((take,)), description)


def play_options(view: View, plays: Sequence[Moves], who: Sequence[str], _: Language) -> list[Option]:
    """Plays to choose between. What they all do alike is left unsaid, so that the difference shows."""
    alike = {move for move in plays[0] if all(move in play for play in plays)} if len(plays) > 1 else set()
    options: dict[str, Option] = {}
    for play in plays:
        after, told = view, []
        for move in play:
            if move not in alike or alike.issuperset(play):
                told.append(move_words(after, move, who, _))
            after = apply(after, view.mover, move)
        gain = after.laid[view.mover] - view.laid[view.mover]
        packed = pack_moves(play)
        options[packed] = Option("; ".join(told), packed, points_words(gain, _) if gain else "")
    return list(options.values())


def move_words(view: View, move: Move, who: Sequence[str], _: Language) -> str:
    match move:
        case Draw():
            return _("Draw")
        case Take(depth):
            return _("Take {tile} ({depth} from the top)", tile=tile_words(view.row[-depth], _), depth=depth)
        case PullAtu():
            return _("Pull the atu")
        case Lay(tiles):
            return _("Lay {meld}", meld=meld_words(Meld.of(tiles), _))
        case Add(number, tile, end):
            facts = {"tile": tile_words(tile, _), "meld": _whose_meld(view, number, who, _)}
            if end is None or not view.melds[number - 1].is_run:
                return _("Add {tile} to {meld}", **facts)
            return _("Add {tile} below {meld}", **facts) if end == "low" else _("Add {tile} above {meld}", **facts)
        case Buy(number, tile):
            meld = _whose_meld(view, number, who, _)
            return _("Buy the joker in {meld} with {tile}", meld=meld, tile=tile_words(tile, _))
        case Throw(tile):
            return _("Throw {tile}", tile=tile_words(tile, _))
    return str(move)


def _whose_meld(view: View, number: int, who: Sequence[str], _: Language) -> str:
    meld = view.melds[number - 1]
    if meld.owner == view.seat:
        return _("your {meld} (#{number})", meld=meld_words(meld, _), number=number)
    return _("{name}'s {meld} (#{number})", name=who[meld.owner], meld=meld_words(meld, _), number=number)

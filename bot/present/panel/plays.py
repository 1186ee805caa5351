"""Moves as the options of a menu."""

from collections.abc import Sequence
from functools import reduce

from bot.advice.offers import Play, TakeOffer
from bot.game.effects import apply
from bot.game.hand import View
from bot.game.melds import Meld
from bot.game.moves import Add, Buy, Close, Draw, Lay, Move, Moves, PullAtu, Take, Throw
from bot.present.controls import pack_moves
from bot.present.language import Language
from bot.present.phrases import joined
from bot.present.screens import Option
from bot.present.words.icons import tile_shown, without_icons
from bot.present.words.tiles import meld_words, points_words, tiles_words


def take_option(view: View, take: Take, offer: TakeOffer | None, who: Sequence[str], _: Language) -> Option:
    """The tile, what it makes, and what comes along."""
    tile, *along = view.row[-take.depth :]
    label = tile_shown(tile, _)
    if offer is not None and offer.goes_out:
        label = _("{tile}: lets you go out", tile=label)
    elif offer is not None and offer.use:
        label = f"{label}: {_summary(apply(view, view.mover, take), offer.use, who, _)}"
    if not along:
        return Option(label, pack_moves((take,)), _("the top tile, alone"))
    return Option(
        label, pack_moves((take,)), _("with {count} more: {tiles}", count=len(along), tiles=tiles_words(along, _))
    )


def found_options(view: View, plays: Sequence[Play], who: Sequence[str], _: Language) -> list[Option]:
    options: dict[str, Option] = {}
    for play in plays:
        points = points_words(play.points, _) if play.points else ""
        building, last = [move for move in play.moves if not isinstance(move, Throw)], play.moves[-1]
        summary = _summary(view, building, who, _)
        if isinstance(last, Throw):
            label = (
                _("Go out on the joker, {points}", points=points)
                if last.tile.is_joker
                else _("Go out, {points}", points=points)
            )
            option = Option(label, pack_moves(play.moves), summary)
        elif play.kind == "open":
            option = Option(_("Open: {melds}", melds=summary), pack_moves(play.moves), points)
        elif play.kind == "all":
            option = Option(_("Put down everything, {points}", points=points), pack_moves(play.moves), summary)
        else:
            option = Option("; ".join(moves_words(view, play.moves, who, _)), pack_moves(play.moves), points)
        options.setdefault(option.value, option)
    return list(options.values())


def play_options(view: View, plays: Sequence[Moves], who: Sequence[str], _: Language) -> list[Option]:
    """Plays to choose between. What they all do alike is left unsaid, so that the difference shows."""
    alike = {move for move in plays[0] if all(move in play for play in plays)} if len(plays) > 1 else set()
    options: dict[str, Option] = {}
    for play in plays:
        worded = zip(play, moves_words(view, play, who, _), strict=True)
        told = [words for move, words in worded if move not in alike or alike.issuperset(play)]
        gain = reduce(lambda v, move: apply(v, view.mover, move), play, view).laid[view.mover] - view.laid[view.mover]
        packed = pack_moves(play)
        options[packed] = Option("; ".join(told), packed, points_words(gain, _) if gain else "")
    return list(options.values())


def moves_words(view: View, moves: Sequence[Move], who: Sequence[str], _: Language) -> list[str]:
    told = []
    for number, move in enumerate(moves):
        if number:
            view = apply(view, view.mover, moves[number - 1])
        told.append(_move_words(view, move, who, _))
    return told


def _summary(view: View, moves: Sequence[Move], who: Sequence[str], _: Language) -> str:
    """New melds by their names alone, which leaves room for more of them."""
    worded = zip(moves, moves_words(view, moves, who, _), strict=True)
    parts = (
        meld_words(Meld.of(move.tiles), _) if isinstance(move, Lay) else words[0].lower() + without_icons(words[1:])
        for move, words in worded
    )
    return joined(" + ", parts)


def _move_words(view: View, move: Move, who: Sequence[str], _: Language) -> str:
    match move:
        case Draw():
            return _("Draw")
        case Take(1):
            return _("Take {tile}", tile=tile_shown(view.row[-1], _))
        case Take(depth):
            return _("Take {tile} ({depth} from the top)", tile=tile_shown(view.row[-depth], _), depth=depth)
        case PullAtu():
            return _("Pull the atu")
        case Lay(tiles):
            return _("Lay {meld}", meld=meld_words(Meld.of(tiles), _))
        case Add(number, tile, end):
            facts = {"tile": tile_shown(tile, _), "meld": _whose_meld(view, number, who, _)}
            if end is None or not view.melds[number - 1].is_run:
                return _("Add {tile} to {meld}", **facts)
            return _("Add {tile} below {meld}", **facts) if end == "low" else _("Add {tile} above {meld}", **facts)
        case Buy(number, tile):
            meld = _whose_meld(view, number, who, _)
            return _("Buy the joker in {meld} with {tile}", meld=meld, tile=tile_shown(tile, _))
        case Throw(tile):
            return _("Throw {tile}", tile=tile_shown(tile, _))
        case Close(tile):
            return _("Close, throwing {tile}", tile=tile_shown(tile, _))
    return str(move)


def _whose_meld(view: View, number: int, who: Sequence[str], _: Language) -> str:
    meld = view.melds[number - 1]
    if meld.owner == view.seat:
        return _("your {meld} (#{number})", meld=meld_words(meld, _), number=number)
    return _("{name}'s {meld} (#{number})", name=who[meld.owner], meld=meld_words(meld, _), number=number)

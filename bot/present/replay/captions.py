"""The stages of a replay in a few plain words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.game.moves import Add, Buy, Close, Draw, Lay, PullAtu, Redeal, Swap, Take, Throw
from bot.game.stages import Stage
from bot.present.language import Language
from bot.present.replay.playback import Playback
from bot.present.table.screen import hand_words
from bot.present.words.boards import board_name
from bot.present.words.tiles import tile_count, tile_words


class KeyMoment(NamedTuple):
    rank: int  # the lowest are kept where there is no room for all
    words: str


def title_words(playback: Playback, _: Language) -> str:
    """A saved record belongs to no match."""
    sight = playback.sight
    return hand_words(sight.hand_number, sight.match, _) if sight.hand_number else _("Replay")


def place_words(playback: Playback, index: int, _: Language) -> str:
    if turn := playback.turn_number(index):
        return _("Turn {number} of {count}", number=turn, count=playback.turn_number(playback.last))
    return _("Pairs") if index else _("The deal")


def caption(stage: Stage, who: Sequence[str], _: Language) -> str:
    if not stage.steps:
        return _("{name} starts.", name=who[stage.before.mover])
    name = who[stage.steps[0].seat]
    match stage.moves[0]:
        case Swap(given, partner, received):
            tiles = {"given": tile_words(given, _), "received": tile_words(received, _)}
            return _("{name} swapped {given} for {other}'s {received}.", name=name, other=who[partner], **tiles)
        case Redeal():
            return redeal_words(name, _)
    told = _("{name} {deeds}.", name=name, deeds=", ".join(dict.fromkeys(_deeds(stage, _))))
    return _("{turn} The stock ran out.", turn=told) if stage.after.ended == "stock" else told


def redeal_words(name: str, _: Language) -> str:
    return _("{name} held three pairs and called a redeal.", name=name)


def key_moment(playback: Playback, index: int, who: Sequence[str], _: Language) -> KeyMoment | None:
    """The weightiest thing that happened in a stage, if anything did."""
    stage = playback.stages[index]
    if not stage.steps:
        return None
    first, seat = stage.moves[0], stage.steps[0].seat
    if stage.after.ended == "stock":
        return KeyMoment(0, _("The stock ran out"))
    if playback.sheet and stage.after.ended and (board := playback.sheet[seat].board):
        return KeyMoment(0, _("{name} closed: {board}", name=who[seat], board=board_name(board, _)))
    if stage.after.ended == "out":
        return KeyMoment(0, _("{name} went out", name=who[seat]))
    if stage.opens:
        return KeyMoment(1, _("{name} opened", name=who[seat]))
    if any(isinstance(move, Buy) for move in stage.moves):
        return KeyMoment(1, _("{name} bought a joker", name=who[seat]))
    if isinstance(first, Swap):
        return KeyMoment(2, _("{name} swapped with {other}", name=who[seat], other=who[first.partner]))
    if isinstance(first, Take) and first.depth > 1:
        return KeyMoment(2, _("{name} took {tiles} from the row", name=who[seat], tiles=tile_count(first.depth, _)))
    if isinstance(first, Take) and stage.before.rules.is_closed:
        return KeyMoment(3, _("{name} took the {tile}", name=who[seat], tile=tile_words(stage.before.row[-1], _)))
    return None


def _deeds(stage: Stage, _: Language) -> Iterator[str]:
    """What reached the table is only counted: the picture rings it."""
    laid = sum(len(move.tiles) if isinstance(move, Lay) else isinstance(move, Add) for move in stage.moves)
    for step in stage.steps:
        match step.move:
            case Draw():
                yield _("drew {tile}", tile=tile_words(stage.before.stock[0], _))
            case Take(1):
                yield _("took {tile}", tile=tile_words(step.taken[0], _))
            case Take(depth):
                yield _("took {tile} and {count} more", tile=tile_words(step.taken[0], _), count=depth - 1)
            case PullAtu():
                yield _("pulled the atu")
            case Lay() | Add():
                yield _("opened") if stage.opens else _("put down {tiles}", tiles=tile_count(laid, _))
            case Buy():
                yield _("bought a joker")
            case Close(tile):
                yield _("closed on {tile}", tile=tile_words(tile, _))
            case Throw(tile) if stage.after.ended == "out":
                yield _("went out on {tile}", tile=tile_words(tile, _))
            case Throw(tile):
                yield _("threw {tile}", tile=tile_words(tile, _))

"""The picture of a position with all racks open."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from bot.advice.closed.nearest import Nearest, nearest_board
from bot.advice.grouping import Grouping, grouping
from bot.game.hand import Hand, Progress, View
from bot.game.moves import Buy, Swap
from bot.game.rules import Rules
from bot.game.stages import Stage
from bot.game.tiles import FACE_DOWN, SPENT_JOKER, Tiles, by_colour
from bot.present.language import Language
from bot.present.replay.captions import caption, place_words, title_words
from bot.present.replay.playback import Playback
from bot.present.screens import Picture
from bot.present.table.scene import face, table_scene
from bot.present.table.text_form import table_text
from bot.present.words.boards import board_name
from bot.present.words.names import bare_names
from bot.present.words.tiles import tiles_words
from bot.table.arranging import Order
from bot.table.sight import Sight
from render.replay import ReplayScene, draw_replay
from render.scenes import Piece, RackGroup


def stage_scene(playback: Playback, index: int, _: Language) -> ReplayScene:
    """The position that a stage left, with rings on what came to the rack and to the table in it."""
    stage = playback.stages[index]
    sight = playback.showing(stage.after.seen_by(None), stage.steps[0].seat if stage.steps else stage.before.mover)
    # The table rings what came in the turn in play, so the finished turn is shown as if it still were.
    progress = Progress(pulled=stage.after.progress.pulled)
    sight = replace(sight, hand=replace(sight.view, turn=stage.before.turn, ended=None, progress=progress))
    words = caption(stage, bare_names(sight, _), _)
    return open_scene(playback, index, sight, stage.after.racks, _arrivals(stage), words, _)


def open_scene(
    playback: Playback,
    index: int,
    sight: Sight,
    racks: Sequence[Tiles],
    ringed: Mapping[int, Tiles],
    words: str,
    _: Language,
) -> ReplayScene:
    """`ringed` are rack tiles, by seat."""
    table = table_scene(sight, _)
    sorts = [_sorted_out(tuple(sorted(rack, key=by_colour)), sight.view.rules) for rack in racks]
    seats = (
        replace(seat, note=_board_words(found, _)) if isinstance(found, Nearest) else seat
        for seat, found in zip(table.seats, sorts, strict=True)
    )
    return ReplayScene(
        title_words(playback, _),
        place_words(playback, index, _),
        words,
        index / max(1, playback.last),
        replace(table, seats=tuple(seats)),
        tuple(_groups(found, ringed.get(seat, ())) for seat, found in enumerate(sorts)),
    )


def open_picture(name: str, scene: ReplayScene, playback: Playback, hand: Hand, _: Language) -> Picture:
    sight = playback.showing(hand.seen_by(None))
    who = bare_names(sight, _)
    held = (
        _("{name} held {tiles}.", name=who[seat], tiles=tiles_words(sorted(rack, key=by_colour), _))
        for seat, rack in enumerate(hand.racks)
        if rack
    )
    alt = " ".join((scene.caption, *held, *table_text(sight, who, Order.COLOUR, _)))
    return Picture(name, partial(draw_replay, scene), alt)


def set_apart(rack: Tiles, groups: Sequence[Tiles], rules: Rules) -> tuple[RackGroup, ...]:
    """A rack with what it holds of these groups ringed at its left, and the rest sorted out as ever."""
    rest, apart = sorted(rack, key=by_colour), []
    for group in groups:
        pieces = []
        for tile in group:
            if tile in rest:
                rest.remove(tile)
                pieces.append(Piece(face(tile), ring=True))
        if pieces:
            apart.append(RackGroup(tuple(pieces), kind="ready"))
    return (*apart, *(_groups(_sorted_out(tuple(rest), rules), ()) if rest else ()))


def _arrivals(stage: Stage) -> dict[int, Tiles]:
    if not stage.steps:
        return {}
    first = stage.steps[0]
    if isinstance(first.move, Swap):
        return {first.seat: (first.move.received,), first.move.partner: (first.move.given,)}
    drawn = (stage.drawn,) if stage.drawn else ()
    bought = (SPENT_JOKER for move in stage.moves if isinstance(move, Buy))
    held, kept = stage.before.racks[first.seat], stage.after.racks[first.seat]
    came = (*drawn, *first.taken, *bought)
    return {first.seat: tuple(tile for tile in came if kept.count(tile) > held.count(tile))}


@lru_cache(maxsize=1024)
def _sorted_out(rack: Tiles, rules: Rules) -> Grouping | Nearest:
    """From the rack alone, so that it keeps its order for as long as it keeps its tiles."""
    if rules.is_closed:
        return nearest_board(rack, rules)
    return grouping(View(rules, (rack,), FACE_DOWN, (), starter=0, laid=(0,), opened=frozenset({0}), seat=0))


def _groups(found: Grouping | Nearest, ringed: Tiles) -> tuple[RackGroup, ...]:
    waiting, groups = list(ringed), []
    for tiles in filter(None, (*found.ready, *found.almost, found.loose)):
        pieces = []
        for tile in tiles:
            pieces.append(Piece(face(tile), ring=tile in waiting))
            if tile in waiting:
                waiting.remove(tile)
        groups.append(RackGroup(tuple(pieces), kind="loose" if tiles is found.loose else "ready"))
    return tuple(groups)


def _board_words(nearest: Nearest, _: Language) -> str:
    short = nearest.missing
    state = _.ngettext("{count} tile to go", "{count} tiles to go", short) if short else _("complete")
    return f"{board_name(nearest.name, _)} · {state}"

"""Moves with details left out (which colour, meld, end or joker), and the legal moves that they can mean."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations, groupby
from typing import NamedTuple

from bot.game.choices import adding_order, check_adds, legal_adds, legal_closes, legal_lays
from bot.game.hand import View
from bot.game.meld_names import MeldName
from bot.game.moves import Add, Buy, Close, Draw, End, Lay, Move, Moves, PullAtu, Redeal, Take, Throw
from bot.game.referee import check, check_held, check_moment, is_legal, play_all
from bot.game.refusals import Cause, Refused
from bot.game.tiles import COLOURS, JOKER, SPENT_JOKER, Tile, Tiles, by_colour, without

ANY_COLOUR = ""
MAX_READINGS = 25
MAX_POSITIONS = 600

# These mostly show that a sense was the wrong one, so any other cause is more helpful.
_WEAK_CAUSES = (
    Cause.NO_SUCH_MELD,
    Cause.NO_MELD_SO_NAMED,
    Cause.NOT_HELD,
    Cause.NUMBER_NOT_HELD,
    Cause.NUMBER_NOT_IN_ROW,
    Cause.ROW_TOO_SHORT,
)


class Target(NamedTuple):
    tiles: Tiles = ()  # JOKER is either joker, and a tile may have ANY_COLOUR
    number: int | None = None  # of a meld, or a take's depth
    meld: MeldName | None = None
    in_order: bool = True  # "7 8 J" puts the joker last; "7 8 with a joker" doesn't say


@dataclass(frozen=True, slots=True)
class Intent:
    verb: type[Move]
    targets: tuple[Target, ...] = (Target(),)  # one for each sense that the words can have
    end: End | None = None
    otherwise: tuple["Intent", ...] = ()  # senses with another verb


def is_draw(intent: Intent) -> bool:
    return intent.verb is Draw


def readings(view: View, intents: Sequence[Intent]) -> list[Moves]:
    """The legal ways to do all of it, one for each outcome. Refuses if there is none, and never plays a draw."""
    if any(intent.verb in (Throw, Close) for intent in intents[:-1]):
        raise Refused(Cause.THROW_NOT_LAST)
    try:
        return _Search(JOKER).follow(view, intents)[:MAX_READINGS]
    except Refused as refused:
        # A typed joker is the unspent one, as in a record, unless only the spent one makes the line legal.
        if refused.cause is not Cause.TOO_MANY_READINGS and _names_a_joker(intents):
            with suppress(Refused):
                return _Search(SPENT_JOKER).follow(view, intents)[:MAX_READINGS]
        raise


def _names_a_joker(intents: Sequence[Intent]) -> bool:
    return any(JOKER in target.tiles for intent in intents for target in intent.targets)


class _Search:
    def __init__(self, preferred_joker: Tile) -> None:
        self.preferred_joker = preferred_joker
        self.positions = 0

    def follow(self, view: View, intents: Sequence[Intent]) -> list[Moves]:
        lines: list[tuple[View, Moves]] = [(view, ())]
        for intent in intents:
            longer: dict[Hashable, tuple[View, Moves]] = {}
            senses = [(sense, target) for sense in (intent, *intent.otherwise) for target in sense.targets]
            refusals = []
            for before, played in lines:
                for sense, target in senses:
                    try:
                        for moves in self._ways(before, sense, target):
                            after = self._after(before, moves)
                            longer.setdefault(_outcome(after), (after, played + moves))
                    except Refused as refused:
                        if refused.cause is Cause.TOO_MANY_READINGS:
                            raise
                        refusals.append(refused)
            if not longer:
                raise min(refusals, key=lambda refused: refused.cause in _WEAK_CAUSES)
            lines = list(longer.values())
        return [moves for _, moves in lines]

    def _count(self) -> None:
        self.positions += 1
        if self.positions > MAX_POSITIONS:
            raise Refused(Cause.TOO_MANY_READINGS)

    def _after(self, view: View, moves: Moves) -> View:
        self._count()
        return play_all(view, view.mover if view.seat is None else view.seat, moves)

    def _ways(self, view: View, intent: Intent, target: Target) -> list[Moves]:
        """At least one way, or a refusal. `_after` has the last word on each."""
        verb = intent.verb
        if view.ended:
            raise Refused(Cause.HAND_OVER)
        if verb is Redeal and view.seat is not None:
            return [(Redeal(),)]
        if not view.is_to_move:
            raise Refused(Cause.NOT_YOUR_TURN, seat=view.mover)
        check_moment(view, Throw if verb is Close else verb)
        if verb is Draw:
            raise Refused(Cause.DRAW_FIRST)  # it shows a tile, so it is played alone
        if verb is PullAtu:
            return [(PullAtu(),)]
        if verb is Take:
            return _takes(view, target)
        if verb is Close and not target.tiles:
            return [(_best_close(view),)]
        if any(tile.colour == ANY_COLOUR for tile in target.tiles):
            return self._in_any_colours(view, intent, target)
        tiles = self._as_held(view.rack, target.tiles)
        check_held(view.rack, tiles)
        if verb is Lay:
            return self._lays(view, tiles, target.in_order)
        if verb is Add:
            return self._adds(view, target._replace(tiles=tiles), intent.end)
        if verb is Buy:
            return _buys(view, target)
        return [(_close(view, tiles[0]) if verb is Close else Throw(tiles[0]),)]

    def _in_any_colours(self, view: View, intent: Intent, target: Target) -> list[Moves]:
        named = tuple(tile for tile in target.tiles if tile.colour in COLOURS)
        check_held(view.rack, named)
        _check_numbers(view.rack, target.tiles)
        senses = []
        for tiles in _colourings(without(view.rack, named), target.tiles):
            self._count()
            senses.append(target._replace(tiles=tiles))
        return self.follow(view, [replace(intent, targets=tuple(senses), otherwise=())])

    def _as_held(self, rack: Tiles, tiles: Tiles) -> Tiles:
        spare = [JOKER] * rack.count(JOKER) + [SPENT_JOKER] * (rack.count(SPENT_JOKER) - tiles.count(SPENT_JOKER))
        spare.sort(key=lambda joker: joker == self.preferred_joker)
        return tuple(spare.pop() if tile == JOKER and spare else tile for tile in tiles)

    def _lays(self, view: View, tiles: Tiles, in_order: bool = True) -> list[Moves]:
        """One meld, as written or else in any order; failing that, several melds written one after another."""
        try:
            return _single_lays(view, tiles, in_order)
        except Refused as refused:
            found: list[Moves] = []
            for size in range(3, len(tiles) - 2):
                try:
                    for first in _single_lays(view, tiles[:size]):
                        found += [first + rest for rest in self._lays(self._after(view, first), tiles[size:])]
                except Refused as other:
                    if other.cause in (Cause.TOO_MANY_READINGS, Cause.KEEP_ONE):
                        raise
            if not found:
                raise refused
            return found

    def _adds(self, view: View, target: Target, end: End | None) -> list[Moves]:
        tiles, numbers = target.tiles, _melds_meant(view, target)
        if target.number and len(tiles) == 1 and is_legal(view, view.mover, add := Add(target.number, tiles[0], end)):
            return [(add,)]
        found = [moves for meld in numbers for moves in legal_adds(view, meld, tiles, end)]
        if found:
            return found
        is_named = len(numbers) == 1 and (target.number is not None or target.meld is not None)
        if not is_named and len(tiles) > 1:
            return self._apart(view, target, end)
        for meld in numbers:
            if is_named or view.melds[meld - 1].ends_for(tiles[0]):
                check_adds(view, meld, tiles, end)
        if target.meld is not None:
            check_adds(view, numbers[0], tiles, end)
        raise Refused(Cause.NO_MELD_FOR_TILE, tile=tiles[0])

    def _apart(self, view: View, target: Target, end: End | None) -> list[Moves]:
        """Tiles that go to different melds, in an order that lets each one fit."""
        order = adding_order(view, target.tiles)
        return self.follow(view, [Intent(Add, (target._replace(tiles=(tile,)),), end) for tile in order])


def _melds_meant(view: View, target: Target) -> list[int]:
    """The numbers of the melds that the words leave open."""
    if target.meld is None:
        return list(range(1, len(view.melds) + 1)) if target.number is None else [target.number]
    numbers = [number for number in target.meld.among(view) if target.number in (None, number)]
    if not numbers:
        raise Refused(Cause.NO_MELD_SO_NAMED)
    return numbers


def _check_numbers(rack: Tiles, tiles: Tiles) -> None:
    for number in (tile.number for tile in tiles if tile.colour == ANY_COLOUR):
        held = sum(tile.number == number for tile in rack)
        if not held:
            raise Refused(Cause.NUMBER_NOT_HELD, number=number)
        if held < sum(tile.number == number for tile in tiles):
            raise Refused(Cause.TOO_FEW_OF_NUMBER, number=number, count=held)


def _colourings(free: Tiles, tiles: Tiles) -> Iterator[Tiles]:
    """Each way to put free tiles in the place of those that have no colour. "7 7 7" comes in one order only."""
    place = next((index for index, tile in enumerate(tiles) if tile.colour == ANY_COLOUR), None)
    if place is None:
        yield tiles
        return
    count = len(list(next(groupby(tiles[place:]))[1]))
    alike = sorted((tile for tile in free if tile.number == tiles[place].number), key=by_colour)
    for chosen in dict.fromkeys(combinations(alike, count)):
        yield from _colourings(without(free, chosen), (*tiles[:place], *chosen, *tiles[place + count :]))


def _close(view: View, tile: Tile) -> Move:
    """Players of melded remi close too, with their last tile."""
    return Throw(tile) if len(view.rack) == 1 and not view.rules.is_closed else Close(tile)


def _best_close(view: View) -> Move:
    if not view.rules.is_closed:
        return _close(view, view.rack[0])
    if closes := legal_closes(view):
        return closes[0]
    raise Refused(Cause.CANNOT_CLOSE)


def _single_lays(view: View, tiles: Tiles, in_order: bool = True) -> list[Moves]:
    if in_order and is_legal(view, view.mover, Lay(tiles)):
        return [(Lay(tiles),)]
    return [(lay,) for lay in legal_lays(view, tiles)]


def _takes(view: View, target: Target) -> list[Moves]:
    if target.number is not None:
        return [(Take(target.number),)]
    wanted = target.tiles[0]
    row = enumerate(reversed(view.row), 1)
    takes = [Take(depth) for depth, tile in row if wanted.kind in (tile.kind, Tile(ANY_COLOUR, tile.number))]
    if not takes and wanted.colour == ANY_COLOUR:
        raise Refused(Cause.NUMBER_NOT_IN_ROW, number=wanted.number)
    if not takes:
        raise Refused(Cause.NOT_IN_ROW, tile=wanted)
    return _legal_ones(view, takes)


def _buys(view: View, target: Target) -> list[Moves]:
    """Where no tile is named, with any that is held."""
    numbers, tiles = _melds_meant(view, target), target.tiles or tuple(dict.fromkeys(view.rack))
    melds = [(number, meld) for number, meld in enumerate(view.melds, 1) if number in numbers]
    if buys := [Buy(number, tile) for number, meld in melds for tile in tiles if meld.jokers_for(tile)]:
        return _legal_ones(view, buys)
    if not target.tiles:
        raise Refused(Cause.NOTHING_BUYS)
    if target.number is None and target.meld is None:
        raise Refused(Cause.NO_JOKER_ON_TABLE, tile=tiles[0])
    return [(Buy(numbers[0], tiles[0]),)]


def _legal_ones(view: View, moves: Sequence[Move]) -> list[Moves]:
    legal: list[Moves] = [(move,) for move in moves if is_legal(view, view.mover, move)]
    if not legal:
        check(view, view.mover, moves[0])
    return legal


def _outcome(view: View) -> Hashable:
    melds = tuple((meld.low, meld.tiles if meld.is_run else frozenset(meld.tiles)) for meld in view.melds)
    return melds, tuple(sorted(view.rack)), view.row

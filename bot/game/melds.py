"""Sets and runs: what makes one, what it is worth, and what fits it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.game.moves import End
from bot.game.refusals import Cause, Refused
from bot.game.rules import Rules
from bot.game.tiles import ACE, ACE_POINTS, COLOURS, Tile, Tiles, by_colour, place_value

HIGH_ACE = 14


class Slot(NamedTuple):
    tile: Tile
    seat: int  # who scores this place
    turn: int  # when the tile came


@dataclass(frozen=True, slots=True)
class Meld:
    owner: int
    turn: int
    slots: tuple[Slot, ...]
    colour: str | None  # None in a set
    low: int  # a run's first place, or a set's number

    @classmethod
    def of(cls, tiles: Tiles, owner: int = 0, turn: int = -1) -> "Meld":
        """Read tiles, a run from low to high, as a meld. `check_meld` says whether they are one."""
        slots = tuple(Slot(tile, owner, turn) for tile in tiles)
        real = [(index, tile) for index, tile in enumerate(tiles) if not tile.is_joker]
        if len({tile.number for _, tile in real}) == 1:
            return cls(owner, turn, slots, None, real[0][1].number)
        # An ace has two places, so another tile has to fix the run.
        index, anchor = next((index, tile) for index, tile in real if tile.number != ACE)
        return cls(owner, turn, slots, anchor.colour, anchor.number - index)

    @property
    def is_run(self) -> bool:
        return self.colour is not None

    @property
    def tiles(self) -> Tiles:
        return tuple(slot.tile for slot in self.slots)

    @property
    def high(self) -> int:
        return self.low + len(self.slots) - 1

    def stands_for(self, index: int) -> Tiles:
        """The tiles that belong at a place: one in a run, each missing colour in a set [M4]."""
        if self.colour is not None:
            return (tile_at(self.colour, self.low + index),)
        return tuple(tile for colour in COLOURS if (tile := Tile(colour, self.low)) not in self.tiles)

    def face_value(self, index: int) -> int:
        """[M5]; a joker counts as the tile it stands for [O2]."""
        if self.is_run:
            return place_value(self.low + index)
        return ACE_POINTS if self.low == ACE else place_value(self.low)

    @property
    def value(self) -> int:
        return sum(self.face_value(index) for index in range(len(self.slots)))

    def points(self, index: int, rules: Rules) -> int:
        """What a tile scores for whoever put it here [S1]."""
        tile = self.slots[index].tile
        if tile.is_joker:
            return rules.joker_score
        if tile.number == ACE and rules.ace_score == "flat":
            return ACE_POINTS
        return self.face_value(index)

    def ends_for(self, tile: Tile) -> tuple[End, ...]:
        """Where the tile would fit, the limit on jokers aside. A set grows at its high end."""
        if self.colour is None:
            fits = len(self.slots) < len(COLOURS) and (tile.is_joker or tile in self.stands_for(0))
            return ("high",) if fits else ()
        places: tuple[tuple[End, int], ...] = (("low", self.low - 1), ("high", self.high + 1))
        return tuple(
            end
            for end, place in places
            if ACE <= place <= HIGH_ACE and (tile.is_joker or tile == tile_at(self.colour, place))
        )

    def jokers_for(self, tile: Tile) -> tuple[int, ...]:
        """The places of the jokers that stand for the tile."""
        return tuple(i for i, slot in enumerate(self.slots) if slot.tile.is_joker and tile in self.stands_for(i))

    def extended(self, slot: Slot, end: End) -> "Meld":
        if end == "low":
            return replace(self, slots=(slot, *self.slots), low=self.low - 1)
        return replace(self, slots=(*self.slots, slot))


def check_jokers(tiles: Tiles, rules: Rules) -> None:
    """[M3]"""
    jokers = sum(tile.is_joker for tile in tiles)
    if jokers > rules.meld_jokers:
        raise Refused(Cause.TOO_MANY_JOKERS, limit=rules.meld_jokers)
    if len(tiles) - jokers < 2 * jokers:
        raise Refused(Cause.TOO_FEW_REAL, count=len(tiles) - jokers, needed=2 * jokers)


def check_meld(tiles: Tiles, rules: Rules) -> None:
    """[M1] to [M3], a run being written from low to high."""
    if len(tiles) < 3:
        raise Refused(Cause.MELD_TOO_SHORT, count=len(tiles))
    check_jokers(tiles, rules)
    real = [tile for tile in tiles if not tile.is_joker]
    colours = {tile.colour for tile in real}
    meld = Meld.of(tiles)
    if not meld.is_run:
        if len(colours) < len(real) or len(tiles) > len(COLOURS):
            raise Refused(Cause.BAD_SET, tiles=tiles)
    elif len(colours) > 1:
        raise Refused(Cause.NEITHER_RUN_NOR_SET, tiles=tiles)
    elif (
        meld.low < ACE
        or meld.high > HIGH_ACE
        or any(not tile.is_joker and tile not in meld.stands_for(index) for index, tile in enumerate(tiles))
    ):
        raise Refused(Cause.BAD_RUN, tiles=tiles)


def arrangements(tiles: Tiles, rules: Rules) -> tuple[Tiles, ...]:
    """Every meld that tiles in any order make, the highest first. Where there is none, the refusal says why."""
    real = sorted((tile for tile in tiles if not tile.is_joker), key=by_colour)
    jokers = sorted((tile for tile in tiles if tile.is_joker), key=by_colour)
    found: dict[Tiles, None] = {}
    if len({tile.colour for tile in real}) == 1 and len({tile.number for tile in real}) > 1:
        for low in range(HIGH_ACE + 1 - len(tiles), 0, -1):
            found.update(dict.fromkeys(_runs_from(low, real, jokers, real[0].colour)))
    for meld in found or [(*real, *jokers)]:
        check_meld(meld, rules)
    return tuple(found) or ((*real, *jokers),)


def _runs_from(place: int, real: list[Tile], jokers: list[Tile], colour: str) -> list[Tiles]:
    if not real and not jokers:
        return [()]
    runs: list[Tiles] = []
    for tile in dict.fromkeys((tile_at(colour, place), *jokers)):
        if tile in real or tile in jokers:
            rest_real, rest_jokers = real.copy(), jokers.copy()
            (rest_jokers if tile.is_joker else rest_real).remove(tile)
            runs += [(tile, *rest) for rest in _runs_from(place + 1, rest_real, rest_jokers, colour)]
    return runs


def tile_at(colour: str, place: int) -> Tile:
    return Tile(colour, ACE if place == HIGH_ACE else place)

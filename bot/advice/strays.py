"""A quick proof that a rack can't go out, which spares most positions a search."""

from bot.advice.pieces import BITS, LANE, Held
from bot.game.hand import View
from bot.game.tiles import COLOURS, JOKER, Tiles

_ONE_LANE = (1 << LANE) - 1
_EVERY_LANE = sum(1 << LANE * lane for lane in range(len(COLOURS)))


class Strays:
    """A stray is a tile that nothing takes without a joker. One can be thrown, and a joker saves its neighbours."""

    def __init__(self, view: View) -> None:
        self.lows = self.highs = self.wanted = 0
        self.for_sale: list[int] = []
        for meld in view.melds if view.mover in view.opened else view.new_melds:
            if meld.colour is None:
                self.wanted |= Held.of(meld.stands_for(0)).bits
            else:
                lane = LANE * COLOURS.index(meld.colour)
                self.lows |= 1 << lane + meld.low - 1
                self.highs |= 1 << lane + meld.high + 1
            for index, slot in enumerate(meld.slots):
                if slot.tile == JOKER:
                    self.for_sale.append(Held.of(meld.stands_for(index)).bits)
                    self.wanted |= self.for_sale[-1]

    def are_too_many(self, rack: Tiles) -> bool:
        bits, jokers = Held.of(rack)
        jokers += sum(bool(price & bits) for price in self.for_sale)
        runs = bits & bits >> 1 & bits >> 2
        sets = _three_of(*(bits >> LANE * lane & _ONE_LANE for lane in range(len(COLOURS))))
        chains = self.lows | (self.lows & bits) >> 1 | self.highs | (self.highs & bits) << 1
        placed = runs | runs << 1 | runs << 2 | sets * _EVERY_LANE | chains | self.wanted
        strays = [bit for tile in rack if (bit := BITS[tile]) and not bit & placed]
        lone = 0
        for bit in strays:
            lone |= bit
        around = lone, lone >> 1, lone >> 3, lone >> 4  # the two places on each side of a joker
        saved = 4 if around[0] & around[1] & around[2] & around[3] else 3 if _three_of(*around) else 2
        return len(strays) > 1 + saved * jokers


def _three_of(a: int, b: int, c: int, d: int) -> int:
    return a & b & (c | d) | c & d & (a | b)

"""The chances of a turn short of going out: to open, buy a joker, lay off or lay a meld."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.advice.building import build
from bot.advice.computers.plans import placed
from bot.advice.laying import melds_of
from bot.advice.pieces import Held, new_melds
from bot.advice.review.findings import Finding, Miss
from bot.advice.review.looking import look, starts
from bot.advice.search import Duty, Goal, Work, preferred, search
from bot.advice.turn import after, buys
from bot.game.choices import legal_takes, legal_throws
from bot.game.hand import View
from bot.game.moves import Add, Buy, Lay, Move, Moves, Take
from bot.game.referee import is_legal
from bot.game.stages import Stage
from bot.game.tiles import JOKER, Tile, Tiles, kinds

_POLISH = 500  # nodes, for making a good play of one that is known to be there
_STEP = 3  # what is charged for trying a move


def chances(stages: Sequence[Stage], index: int, work: Work) -> list[Finding]:
    """For a turn of melded remi in which the seat didn't go out. A joker on the rack is kept on purpose."""
    stage = stages[index]
    if stage.before.is_first_turn:
        return []
    turn = _Turn(stage, index, work)
    if stage.before.mover not in stage.after.opened:
        return turn.opening()
    purchases = turn.purchases()
    spared = {tile for purchase in purchases for tile in purchase.tiles}
    lay_offs = turn.rack_lay_offs(spared)
    lay_offs += turn.row_lay_offs(spared.union(*(lay_off.tiles for lay_off in lay_offs)))
    return [*purchases, *lay_offs, *turn.row_meld(), *turn.rack_melds()]


class _Turn:
    def __init__(self, stage: Stage, index: int, work: Work) -> None:
        self.stage, self.index, self.work = stage, index, work
        self.last = len(stage.moves) - 1
        self.start, self.end = look(stage, 0, work), look(stage, self.last, work)  # the end is just before the throw
        self.has_opened = self.start.mover in self.start.opened
        self._usable: dict[Moves, bool] = {}

    def opening(self) -> list[Finding]:
        for made in starts(self.stage):
            view = look(self.stage, made, self.work)
            for get in [()] if made else [(take,) for take in legal_takes(view)]:
                if way := build(after(view, get), Goal.ANY, self.work):
                    with self.work.part(_POLISH) as polish:
                        moves = get + (build(after(view, get), Goal.MOST, polish) or way).moves
                    value = sum(meld.value for meld in after(view, moves).new_melds)
                    return [Finding(Miss.OPENING, self.index, made, moves, value)]
        return []

    def purchases(self) -> list[Finding]:
        """One for each meld that was left with a joker that the seat could have had."""
        melds = enumerate(self.end.melds, 1)
        left = {n for n, meld in melds if any(s.tile == JOKER and s.turn != self.end.turn for s in meld.slots)}
        if not left or not self.has_opened:
            return []
        paid = Counter(move.tile for move in self.stage.moves if isinstance(move, Buy))
        found = []
        for made, get, view in self._holdings():
            for number, purchase in buys(view):
                price = _placed(purchase)
                # One tile buys one joker, so buying another with it missed nothing.
                is_spare = made == self.last or all(view.rack.count(tile) > paid[tile] for tile in price)
                if number in left and is_spare and (moves := self._finished(view, get, purchase)):
                    found.append(Finding(Miss.BUY, self.index, made, moves, tiles=price))
                    left.remove(number)
            if not left:
                break
        return found

    def rack_lay_offs(self, spared: set[Tile]) -> list[Finding]:
        view, adds = self.end, []
        for number in range(1, len(view.melds) + 1):
            while add := self._add(view, number, [t for t in view.rack if not t.is_joker and t not in spared]):
                view = after(view, (add,))
                adds.append(add)
        if not adds or not legal_throws(view):
            return []
        points = _gain(self.end, view)
        return [Finding(Miss.LAY_OFF, self.index, self.last, tuple(adds), points, tiles=_placed(adds))]

    def row_lay_offs(self, spared: set[Tile]) -> Iterator[Finding]:
        """Each tile that was left in the row, though it fitted a meld and a take could have brought it there."""
        old = self.end.melds[: len(self.start.melds)] if self.has_opened else ()
        self.work.left -= len(self.end.row) * len(old) // 8
        for place, tile in reversed(list(enumerate(self.end.row))):
            numbers = [number for number, meld in enumerate(old, 1) if meld.ends_for(tile)]
            if numbers and tile not in spared and (found := self._lay_off(tile, len(self.start.row) - place, numbers)):
                spared = spared | {tile}
                yield found

    def row_meld(self) -> list[Finding]:
        """Only the top tile comes free; whether a deeper one is worth its baggage is a matter of judgement."""
        start, take = self.start, Take()
        if not self.has_opened or self.end.progress.taken or not is_legal(start, start.mover, take):
            return []
        top = start.row[-1]
        if top.kind in kinds(self.end.progress.placed):
            return []
        return self._melds(0, start, (take,), top)

    def rack_melds(self) -> list[Finding]:
        return self._melds(self.last, self.end, (), None)

    def _melds(self, made: int, view: View, get: Moves, wanted: Tile | None) -> list[Finding]:
        holding = after(view, get)
        rack = tuple(tile for tile in view.rack if not tile.is_joker) + ((wanted,) if wanted else ())
        pieces = preferred(new_melds(Held.of(rack), view.rules, wanted and wanted.kind))
        duties = [Duty(1, [1] * len(pieces))]
        keep = len(rack) == len(holding.rack)
        if not (plan := search(rack, pieces, Goal.ANY, self.work, keep=keep, duties=duties)):
            return []
        if not wanted:
            with self.work.part(_POLISH) as polish:
                plan = search(rack, pieces, Goal.MOST, polish, keep=keep, duties=duties) or plan
        lays = tuple(map(Lay, melds_of(plan.pieces, rack, view.rules)))
        points = _gain(view, after(holding, lays))
        return [Finding(Miss.MELD, self.index, made, get + lays, points, tiles=_placed(lays))]

    def _holdings(self) -> Iterator[tuple[int, Moves, View]]:
        """The racks that the seat had or could have had, the nearest to what happened first."""
        yield self.last, (), self.end
        if self.last > 1 and 1 in starts(self.stage):
            yield 1, (), look(self.stage, 1, self.work)
        for take, view in self._takes(1):
            yield 0, (take,), view

    def _takes(self, least: int) -> Iterator[tuple[Take, View]]:
        for take in map(Take, range(least, len(self.start.row) + 1)):
            if self.work.is_spent():
                return
            self.work.left -= _STEP + len(self.start.melds) // 4
            if self._usable.get((take,), True) and is_legal(self.start, self.start.mover, take):
                yield take, after(self.start, (take,))

    def _lay_off(self, tile: Tile, depth: int, numbers: list[int]) -> Finding | None:
        """Where the tile itself may not be taken for a lay-off [B4], it can still come along with a deeper one."""
        for take, view in self._takes(depth):
            for number in numbers:
                if (chain := self._chain(view, number, tile)) and (moves := self._finished(view, (take,), chain)):
                    points = _gain(view, after(view, chain))
                    return Finding(Miss.LAY_OFF, self.index, 0, moves, points, tiles=_placed(chain))
        return None

    def _chain(self, view: View, number: int, tile: Tile) -> Moves:
        """The adds that bring a tile to a meld: the seat may itself have added those that come before it."""
        if add := self._add(view, number, [tile]):
            return (add,)
        grown, meld = self.end.melds[number - 1], view.melds[number - 1]
        for end in grown.ends_for(tile) if meld.is_run else ():
            between = (
                grown.tiles[: meld.low - grown.low][::-1] if end == "low" else grown.tiles[meld.high - grown.low + 1 :]
            )
            chain, now = [], view
            for link in (*between, tile):
                self.work.left -= _STEP
                if not is_legal(now, now.mover, add := _written(now, Add(number, link, end))):
                    break
                chain.append(add)
                now = after(now, (add,))
            else:
                return tuple(chain)
        return ()

    def _add(self, view: View, number: int, tiles: list[Tile]) -> Add | None:
        self.work.left -= 1 + len(tiles) // 8
        meld = view.melds[number - 1]
        adds = (_written(view, Add(number, tile, end)) for tile in tiles for end in reversed(meld.ends_for(tile)))
        return next((add for add in adds if is_legal(view, view.mover, add)), None)

    def _finished(self, view: View, get: Moves, moves: Moves) -> Moves:
        """The get, the moves, and whatever the turn then owes before its throw. Empty if that can't be paid."""
        if self.work.is_spent():
            return ()
        self.work.left -= _STEP * len(moves)
        if way := build(after(view, moves), Goal.ANY, self.work):
            return (*get, *moves, *way.moves)
        if get and get not in self._usable:  # most takes are of no use at all, and needn't be tried again
            self._usable[get] = bool(build(view, Goal.ANY, self.work))
        return ()


def _written(view: View, add: Add) -> Add:
    """The end is written only where both would do."""
    return add if len(view.melds[add.meld - 1].ends_for(add.tile)) > 1 else Add(add.meld, add.tile)


def _gain(before: View, now: View) -> int:
    return now.laid[now.mover] - before.laid[before.mover]


def _placed(moves: Sequence[Move]) -> Tiles:
    return tuple(tile for move in moves for tile in placed(move))

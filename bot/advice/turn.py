"""The rest of a turn as something to search: the pieces that the rules allow now, and the duties still open."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.advice.laying import moves_of
from bot.advice.pieces import Held, Piece, chains, long_runs, new_melds, whole_runs
from bot.advice.search import NOTHING, Duty, Goal, Plan, Work, preferred, search
from bot.game.duties import missing_shape
from bot.game.effects import apply
from bot.game.hand import View
from bot.game.melds import Meld
from bot.game.moves import Add, Buy, Moves
from bot.game.rules import Rules
from bot.game.tiles import ACE, COLOURS, JOKER, SPENT_JOKER, Tile, Tiles, kinds, without

# What is charged, in nodes, for stating a turn, and for listing a colour's long runs with no, one or two jokers.
_SETTING_UP = 15
_LONG_RUNS = (5, 40, 250)


def can_build(view: View) -> bool:
    return view.is_to_move and view.progress.got_tile and not view.is_first_turn


def purchases(view: View, start: int = 1) -> Iterator[tuple[Moves, View]]:
    """Each choice of jokers to buy, none first. Buying before all else loses nothing, so the rest needs no buy."""
    yield (), view
    for number, moves in buys(view):
        if number >= start:
            for more, last in purchases(after(view, moves), number):
                yield moves + more, last


def buys(view: View) -> Iterator[tuple[int, Moves]]:
    """Each way to buy one joker, filling its set first where [J2] asks for that."""
    if view.mover not in view.opened:
        return
    rack = view.rack
    for number, meld in enumerate(view.melds, 1):
        for index, slot in enumerate(meld.slots):
            if slot.tile == JOKER and slot.turn != view.turn:
                wanted = meld.stands_for(index)
                if len(wanted) == 1 or view.rules.set_joker == "any":
                    yield from ((number, (Buy(number, tile),)) for tile in wanted if tile in rack)
                elif all(tile in rack for tile in wanted):
                    yield number, (Add(number, wanted[0]), Buy(number, wanted[1]))


def after(view: View, moves: Moves) -> View:
    """The view after moves that are known to be legal."""
    for move in moves:
        view = apply(view, view.mover, move)
    return view


def shape_duties(drafted: tuple[Meld, ...], pieces: Sequence[Piece], rules: Rules) -> list[Duty]:
    """The run, and then the set, that an opening still lacks [O1]."""
    if not missing_shape(drafted, rules):
        return []
    aces = [rules.aces_open and not p.low and not p.meld and p.tiles[0].number == ACE for p in pieces]
    duties = []
    if not any(meld.is_run for meld in drafted):
        duties.append(Duty(1, [excuse or bool(p.low) for p, excuse in zip(pieces, aces, strict=True)]))
    if rules.opening_needs == "run_and_set" and all(meld.is_run for meld in drafted):
        duties.append(Duty(1, [not p.low and not p.meld for p in pieces]))
    return duties


class Turn:
    """What can be laid and added from here on, without a buy. A seat that has not opened must open."""

    def __init__(self, view: View, goal: Goal, work: Work, whole: bool = False) -> None:
        """`whole` adds the long runs that a search has no need of."""
        self.view, self.goal, self.work = view, goal, work
        work.left -= _SETTING_UP
        self.drafted = view.new_melds
        self.first_new = len(view.melds) - len(self.drafted) + 1
        self.opens = view.mover not in view.opened
        self.face = view.rules.opening_points - sum(meld.value for meld in self.drafted) if self.opens else 0
        self.melded = [tile for meld in self.drafted for tile in meld.tiles]
        progress = view.progress
        self.taken = progress.taken[0].kind if progress.taken else None
        self.strict = view.rules.deep_take == "strict" and len(progress.taken) > 1
        self.held_before = kinds(progress.held_before) if self.strict else Counter()
        self.owes_strict = self.strict and not any(self._is_strict(meld.tiles) for meld in self.drafted)
        self.owed_jokers = 0
        if view.rules.bought_joker == "meld_now":
            self.owed_jokers = progress.bought - self.melded.count(SPENT_JOKER)
        self.pieces = preferred(self._pieces(whole))
        self.duties = [duty for duty in self._duties() if duty.owed > 0]

    def solve(self, floor: int = NOTHING, on_joker: bool = False, placing: Tile | None = None) -> Plan | None:
        """`on_joker` sets a joker aside as the throw; `placing` is a tile that must reach the table."""
        rack = self.view.rack
        if self.owed_jokers > rack.count(SPENT_JOKER):
            return None
        if on_joker:
            rack = without(rack, [JOKER if JOKER in rack else SPENT_JOKER])
        duties = [*self.duties, self._placing(placing, 1)] if placing else self.duties
        return search(
            rack, self.pieces, self.goal, self.work, keep=not on_joker, duties=duties, face=self.face, floor=floor
        )

    def moves(self, pieces: Sequence[Piece]) -> Moves:
        return moves_of(pieces, self.view.rack, self.view.rules, self.first_new)

    def _pieces(self, whole: bool) -> list[Piece]:
        view, rules = self.view, self.view.rules
        held = Held.of(view.rack)
        # Where any use of the taken tile will do, the other pieces don't matter.
        alone = self.goal is Goal.ANY and not (self.opens or self.owed_jokers > 0 or view.progress.pulled)
        through = self.taken if alone else None
        pieces = new_melds(held, rules, through)
        for number, meld in enumerate(view.melds, 1):
            is_new = number >= self.first_new
            if self.opens and not (is_new and rules.opening_layoff == "own"):
                continue
            if through and not through.is_joker and through.colour != meld.colour and through.number != meld.low:
                continue
            takes_joker = rules.joker_layoff == "yes" or (rules.joker_layoff == "own" and meld.owner == view.mover)
            usable = held if takes_joker else Held(held.bits, 0)
            pieces += chains(usable, rules, meld, number, whole=is_new and self.owes_strict)
        if whole:
            pieces += whole_runs(held, rules)
        if self.owes_strict and self.taken and not (alone and any(map(self._serves_alone, pieces))):
            # Splitting a long run could part the taken tile from the two that [B4] wants beside it.
            for colour in COLOURS if self.taken.is_joker else (self.taken.colour,):
                if sum(tile.colour in (colour, JOKER.colour) for tile in self.held_before.elements()) >= 2:
                    pieces += long_runs(held, rules, colour, self._is_strict)
                    self.work.left -= _LONG_RUNS[min(held.jokers, rules.meld_jokers)]
        return pieces

    def _serves_alone(self, piece: Piece) -> bool:
        return not piece.meld and len(piece.tiles) < len(self.view.rack) and self._is_strict(piece.tiles)

    def _duties(self) -> Iterator[Duty]:
        view, pieces, taken = self.view, self.pieces, self.taken
        pulled = view.progress.pulled
        if self.opens:
            yield from shape_duties(self.drafted, pieces, view.rules)
        if self.owed_jokers > 0:
            yield self._melding(JOKER, self.owed_jokers)
        if pulled:
            yield self._melding(view.atu, 1 - kinds(self.melded)[view.atu])
        if taken is None:
            return
        copies = 2 if pulled and taken == view.atu else 1
        if not self.strict:
            yield self._placing(taken, copies - sum(tile.kind == taken for tile in view.progress.placed))
        elif copies == 2:
            yield self._melding(taken, copies - kinds(self.melded)[taken])
        if self.owes_strict:
            yield Duty(1, [self._is_new(piece) and self._is_strict(self._result(piece)) for piece in pieces])

    def _placing(self, tile: Tile, copies: int) -> Duty:
        return Duty(copies, [piece.tiles.count(tile) for piece in self.pieces])

    def _melding(self, tile: Tile, copies: int) -> Duty:
        return Duty(copies, [self._is_new(piece) and piece.tiles.count(tile) for piece in self.pieces])

    def _is_new(self, piece: Piece) -> bool:
        return not 0 < piece.meld < self.first_new

    def _result(self, piece: Piece) -> Tiles:
        return self.view.melds[piece.meld - 1].tiles + piece.tiles if piece.meld else piece.tiles

    def _is_strict(self, meld: Tiles) -> bool:
        """[B4]"""
        if SPENT_JOKER in meld:
            meld = tuple(tile.kind for tile in meld)
        if self.taken not in meld:
            return False
        held = self.held_before
        return sum(min(meld.count(tile) - (tile == self.taken), held[tile]) for tile in set(meld) if tile in held) >= 2

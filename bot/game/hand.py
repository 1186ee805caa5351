"""The state of a hand, and what a seat may see of it."""

from dataclasses import dataclass, fields, replace
from typing import Literal, NamedTuple

from bot.game.deal import Deal
from bot.game.melds import Meld
from bot.game.moves import Move, Swap
from bot.game.rules import Rules
from bot.game.tiles import ACE, FACE_DOWN, Tile, Tiles, kinds

Ending = Literal["out", "stock", "redeal"]


class Step(NamedTuple):
    """A move that was made. It never says which tile was drawn."""

    seat: int
    turn: int
    move: Move
    taken: Tiles = ()  # from the row: the tile wanted, then those that came along


@dataclass(frozen=True, slots=True)
class Progress:
    """How far the turn in play has come, and the duties that its throw will check."""

    got_tile: bool = False
    drawn: Tile | None = None
    taken: Tiles = ()
    held_before: Tiles = ()  # the rack before a take [B4]
    pulled: bool = False
    bought: int = 0
    placed: Tiles = ()  # every tile that reached the table


@dataclass(frozen=True, slots=True)
class Hand:
    rules: Rules
    racks: tuple[Tiles, ...]
    atu: Tile
    stock: Tiles
    starter: int
    laid: tuple[int, ...]  # each seat's points on the table [S1]
    opened: frozenset[int] = frozenset()  # on an earlier turn, or with the throw that ended the hand
    melds: tuple[Meld, ...] = ()
    row: Tiles = ()  # oldest first
    twin: int | None = None  # who has earned the twin's bonus [S4]
    turn: int = 0
    progress: Progress = Progress()
    history: tuple[Step, ...] = ()
    ended: Ending | None = None

    @classmethod
    def begin(cls, rules: Rules, deal: Deal) -> "Hand":
        seats = len(deal.racks)
        hand = cls(rules, deal.racks, deal.atu, deal.stock, deal.starter, laid=(0,) * seats)
        if deal.midhand is None:
            holders = (seat for seat, rack in enumerate(deal.racks) if deal.atu in kinds(rack))
            twin = next(holders, None) if rules.atu_bonus == "dealt" else None
            return replace(hand, twin=twin, progress=Progress(got_tile=True))
        melds = tuple(Meld.of(tiles, owner) for owner, tiles in deal.midhand.melds)
        laid = tuple(
            sum(meld.points(index, rules) for meld in melds if meld.owner == seat for index in range(len(meld.slots)))
            for seat in range(seats)
        )
        opened = frozenset(meld.owner for meld in melds)
        return replace(
            hand, melds=melds, laid=laid, opened=opened, row=deal.midhand.row, twin=deal.midhand.twin, turn=seats
        )

    @property
    def seats(self) -> int:
        return len(self.racks)

    @property
    def mover(self) -> int:
        """The seat to move; once the hand has ended, the seat that moved last."""
        return (self.starter + self.turn) % self.seats

    @property
    def is_first_turn(self) -> bool:
        return self.turn < self.seats

    @property
    def is_doubled(self) -> bool:
        return self.atu.is_joker or self.atu.number == ACE

    @property
    def new_melds(self) -> tuple[Meld, ...]:
        return tuple(meld for meld in self.melds if meld.turn == self.turn)

    def seen_by(self, seat: int | None) -> "View":
        """The hand as a seat sees it, or with None as a spectator does. Racks open once it has ended."""
        seen = {field.name: getattr(self, field.name) for field in fields(Hand)}
        seen["stock"] = (FACE_DOWN,) * len(self.stock)
        if not self.ended:
            seen["racks"] = tuple(r if s == seat else (FACE_DOWN,) * len(r) for s, r in enumerate(self.racks))
            seen["history"] = tuple(_step_seen_by(step, seat) for step in self.history)
            if self.rules.atu_bonus == "dealt" and self.twin != seat:
                seen["twin"] = None
            if seat != self.mover:
                seen["progress"] = replace(self.progress, drawn=None, held_before=())
        return View(**seen, seat=seat)


@dataclass(frozen=True, slots=True)
class View(Hand):
    """A hand in which every tile hidden from `seat` lies face down. The seat's own moves can be tried on it."""

    seat: int | None = None

    @property
    def rack(self) -> Tiles:
        return () if self.seat is None else self.racks[self.seat]

    @property
    def is_to_move(self) -> bool:
        return not self.ended and self.seat == self.mover


def _step_seen_by(step: Step, seat: int | None) -> Step:
    if isinstance(step.move, Swap) and seat not in (step.seat, step.move.partner):
        return step._replace(move=Swap(FACE_DOWN, step.move.partner, FACE_DOWN))
    return step

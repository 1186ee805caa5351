"""What a picture shows, as plain values. All text arrives translated."""

from dataclasses import dataclass
from typing import Literal, NamedTuple


class Face(NamedTuple):
    """A tile as it is seen. A joker in a meld carries the number it stands for, and the colour if that is fixed."""

    colour: Literal["r", "y", "b", "k", ""] = ""
    number: int = 0
    joker: bool = False
    spent: bool = False


@dataclass(frozen=True, slots=True)
class Piece:
    """A tile in its place, with its marks."""

    face: Face
    added_by: int | None = None  # the seat that laid it off on somebody else's meld
    ring: bool = False  # look here: the top discard, a new tile, a tile of the draft
    dead: bool = False  # a discard that can never be taken
    badge: str = ""  # a short word on a rack tile, such as "new" or "twin"


@dataclass(frozen=True, slots=True)
class MeldScene:
    number: int
    pieces: tuple[Piece, ...]
    draft: bool = False  # laid in the turn that is still private


@dataclass(frozen=True, slots=True)
class SeatScene:
    name: str
    fallback_name: str  # drawn when no character of the name can be
    tiles: int
    score: int
    melds: tuple[MeldScene, ...] = ()
    note: str = ""  # stands in place of melds: "not opened"
    tag: str = ""  # a short word on the seat's state: "away", "left"
    to_move: bool = False
    laid: int | None = None  # points put down in this hand, shown in place of `score`
    total: str = ""  # the match's, in words
    crown: bool = False


@dataclass(frozen=True, slots=True)
class TableLabels:
    stock: str
    atu: str
    row: str
    row_order: str
    points: str


@dataclass(frozen=True, slots=True)
class TableScene:
    seats: tuple[SeatScene, ...]
    row: tuple[Piece, ...]  # oldest first
    stock: int
    atu: Face | None  # None once pulled
    doubled: bool
    labels: TableLabels


@dataclass(frozen=True, slots=True)
class RackGroup:
    """Tiles that stand together on the rack, with a strip under them if there is a label."""

    pieces: tuple[Piece, ...]
    label: str = ""
    kind: Literal["plain", "ready", "almost", "loose"] = "plain"


@dataclass(frozen=True, slots=True)
class Meter:
    """How far the opening is."""

    label: str
    points: int
    needed: int
    note: str = ""
    met: bool = False


@dataclass(frozen=True, slots=True)
class RackScene:
    groups: tuple[RackGroup, ...]
    meter: Meter | None = None


@dataclass(frozen=True, slots=True)
class PanelScene:
    table: TableScene
    rack: RackScene


@dataclass(frozen=True, slots=True)
class SheetLine:
    """One seat's part of a score sheet."""

    seat: int
    name: str
    fallback_name: str
    terms: tuple[tuple[str, str], ...]  # the sum, as (label, figure): ("laid", "+90"), ("ace atu", "×2")
    score: int
    total: int
    rack: tuple[Face, ...]
    note: str = ""  # stands in place of an empty rack: "went out"
    winner: bool = False
    board: tuple[tuple[Face, ...], ...] = ()  # the rack in the groups that it closed with


@dataclass(frozen=True, slots=True)
class SheetScene:
    title: str
    subtitle: str
    score_label: str
    total_label: str
    lines: tuple[SheetLine, ...]

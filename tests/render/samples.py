"""Scenes for the tests, with tiles written as text."""

import io
import random
from itertools import count
from typing import Any

from PIL import Image

from render.scenes import (
    Face,
    MeldScene,
    Meter,
    PanelScene,
    Piece,
    RackGroup,
    RackScene,
    SeatScene,
    SheetLine,
    SheetScene,
    TableLabels,
    TableScene,
)

LABELS = TableLabels("Stock", "Atu", "Discards", "oldest to newest", "pts")
FACES = [Face(colour, number) for colour in "rybk" for number in range(1, 14)]


def face(code: str) -> Face:
    """r7 is a tile, J a joker, J=r7 or J=7 one that stands for something, and X a spent one."""
    kind, _, tile = code.partition("=") if code[0] in "JX" else ("", "", code)
    colour = tile.rstrip("0123456789")
    return Face(colour, int(tile[len(colour) :] or 0), joker=bool(kind), spent=kind == "X")


def pieces(codes: str, **marks: Any) -> tuple[Piece, ...]:
    return tuple(Piece(face(code), **marks) for code in codes.split())


def shuffled(size: int) -> tuple[Piece, ...]:
    return tuple(Piece(tile) for tile in random.Random(size).sample(FACES * 2, size))


def table(melds: dict[str, list[str]], row: int) -> TableScene:
    numbers = count(1)
    seats = tuple(
        SeatScene(
            name,
            f"Player {index + 1}",
            tiles=(3, 6, 15, 8)[index],
            score=(245, 120, -1245, -100)[index],
            melds=tuple(MeldScene(next(numbers), pieces(meld)) for meld in laid),
            note="not opened",
            to_move=index == 1,
        )
        for index, (name, laid) in enumerate(melds.items())
    )
    return TableScene(seats, shuffled(row), 31, face("r1"), True, LABELS)


def panel(*groups: RackGroup, meter: Meter | None = None) -> PanelScene:
    return PanelScene(TYPICAL, RackScene(groups, meter))


def sheet(*racks: int) -> SheetScene:
    terms = (("laid", "+90"), ("added", "+15"), ("rack", "-35"), ("going out", "+50"), ("twin", "+50"))
    terms += (("on a joker", "×2"), ("ace atu", "×2"))
    lines = tuple(
        SheetLine(
            seat,
            ("Ana", "Ștefan", "Mădălina", "Robo")[seat],
            f"Player {seat + 1}",
            terms[:3] if size else terms,
            score=-200 if size else 680,
            total=-1245 if size else 925,
            rack=tuple(piece.face for piece in shuffled(size)),
            note="went out",
            winner=not size,
        )
        for seat, size in enumerate(racks)
    )
    return SheetScene("Ana goes out", "Hand 2 of 4", "Hand", "Total", lines)


def opened(png: bytes) -> Image.Image:
    return Image.open(io.BytesIO(png))


TYPICAL = table(
    {
        "Ana": ["r9 r10 r11 r12 r13", "y7 b7 k7", "k2 J=k3 k4"],
        "Ștefan": ["y10 y11 y12 y13", "r1 b1 J=1"],
        "Mădălina": [],
        "Robo": ["b3 b4 b5", "r12 X=y12 k12"],
    },
    row=17,
)
LONGEST_RUN = " ".join(f"b{number}" for number in (*range(1, 14), 1))
# More tiles than the game has: the most melds, the longest run and the longest row at once.
WORST = table(
    {
        "Ana": [LONGEST_RUN, "y7 b7 k7", "k2 J=k3 k4", "r9 r10 r11", "r2 y2 b2", "y3 y4 y5"],
        "Ștefan cel Mare și Sfânt": ["y10 y11 y12", "r1 b1 k1 y1", "k8 k9 k10", "r4 r5 r6", "b8 b9 b10"],
        "Мария": ["b3 b4 b5", "r12 X=y12 k12", "r13 y13 k13", "r6 y6 k6", "r3 y3 k3"],
        "Γιώργος": ["k11 k12 k13", "r8 y8 b8", "r9 y9 k9", "b5 b6 b7"],
    },
    row=70,
)

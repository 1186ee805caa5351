"""Reading the set-up lines of a record."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from bot.game.deal import Deal, Midhand
from bot.game.melds import check_meld
from bot.game.notation import seat_of, tile_of
from bot.game.refusals import Cause, Refused
from bot.game.rules import CLASSIC, MIN_SEATS, Rules, parse_rules
from bot.game.tiles import Tiles, kinds

SETUP_FORMS = {
    "rules": "rules PRESET [option=value ...]",
    "seats": "seats NAME ...",
    "rack": "rack NAME TILE ...",
    "atu": "atu TILE",
    "stock": "stock TILE ...",
    "midhand": "midhand",
    "table": "table NAME TILE ...",
    "row": "row TILE ...",
    "twin": "twin NAME",
}


class Line(NamedTuple):
    number: int
    text: str  # never blank, and without its comment

    @property
    def keyword(self) -> str:
        return self.text.split()[0].lower()


class RefusedLine(Exception):
    """A record's first fault. `names` are its seats, which the refusal's facts may point to."""

    def __init__(self, line: int, refused: Refused, names: Sequence[str] = ()) -> None:
        super().__init__(line, refused)
        self.line = line
        self.refused = refused
        self.names = names


@contextmanager
def on_line(number: int, names: Sequence[str] = ()) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        raise RefusedLine(number, refused, names) from None


class Setup:
    """Takes the lines one by one with `read`, then gives the `deal` that they make."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self.rules = CLASSIC
        self._lines: dict[str, int] = {}  # by keyword, and a rack by "rack NAME"
        self._tiles: dict[str, Tiles] = {}
        self._tables: list[tuple[int, int, Tiles]] = []  # line, owner, tiles
        self._twin: int | None = None

    def read(self, line: Line) -> None:
        key = line.keyword
        words = line.text.split()[1:]
        match key, words:
            case "rules", [preset, *options]:
                self.rules = _read_rules(preset, options)
            case "seats", [_, *_] if ":" not in line.text:
                _check_distinct(words)
            case "rack", [name, _, *_]:
                key = f"rack {self.names[seat_of(name, self.names)]}"
                self._tiles[key] = tuple(map(tile_of, words[1:]))
            case ("atu", [_]) | ("stock", [_, *_]) | ("row", _):
                self._tiles[key] = tuple(map(tile_of, words))
                if key == "atu" and self._tiles[key][0].spent:
                    raise Refused(Cause.SPENT_ATU)
            case "midhand", []:
                pass
            case "table", [name, _, *_]:
                self._tables.append((line.number, seat_of(name, self.names), tuple(map(tile_of, words[1:]))))
            case "twin", [name]:
                self._twin = seat_of(name, self.names)
            case _ if key in SETUP_FORMS:
                raise Refused(Cause.BAD_FORM, form=SETUP_FORMS[key])
            case _:
                raise unknown_line(line)
        if key in self._lines and key != "table":
            raise Refused(Cause.REPEATED, word=key)
        self._lines.setdefault(key, line.number)

    def missing(self) -> str | None:
        needed = ("seats", *self._rack_keys(), "atu", "stock")
        return next((key for key in needed if key not in self._lines), None)

    def deal(self) -> Deal:
        """Check the set-up as a whole, once nothing is missing."""
        self._check_seats()
        midhand = self._midhand()
        self._check_copies()
        racks = tuple(self._tiles[key] for key in self._rack_keys())
        return Deal(racks, self._tiles["atu"][0], self._tiles["stock"], midhand=midhand)

    def _rack_keys(self) -> list[str]:
        return [f"rack {name}" for name in self.names]

    def _check_seats(self) -> None:
        most = self.rules.max_seats
        if not MIN_SEATS <= len(self.names) <= most:
            allowed = f"{MIN_SEATS}–{most}" if most > MIN_SEATS else str(most)
            raise RefusedLine(self._lines["seats"], Refused(Cause.SEAT_COUNT, allowed=allowed, count=len(self.names)))

    def _midhand(self) -> Midhand | None:
        if "midhand" not in self._lines:
            for key, number in self._lines.items():
                if key in ("table", "row", "twin"):
                    raise RefusedLine(number, Refused(Cause.NEEDS_MIDHAND, word=key))
            return None
        for number, _, tiles in self._tables:
            if self.rules.is_closed:
                raise RefusedLine(number, Refused(Cause.CLOSED_TABLE))
            try:
                check_meld(tiles, self.rules)
            except Refused:
                raise RefusedLine(number, Refused(Cause.BAD_TABLE, tiles=tiles)) from None
        return Midhand(
            tuple((owner, tiles) for _, owner, tiles in self._tables), self._tiles.get("row", ()), self._twin
        )

    def _check_copies(self) -> None:
        """Name the line that holds the first copy too many."""
        lines = [(self._lines[key], tiles) for key, tiles in self._tiles.items()]
        seen = kinds(())
        for number, tiles in sorted(lines + [(number, tiles) for number, _, tiles in self._tables]):
            seen += kinds(tiles)
            for tile, count in seen.items():
                if count > self.rules.decks:
                    refused = Refused(Cause.TOO_MANY_COPIES, tile=tile, count=count, limit=self.rules.decks)
                    raise RefusedLine(number, refused)


def unknown_line(line: Line) -> Refused:
    name, colon, _ = line.text.partition(":")
    if colon and len(name.split()) == 1 and name.strip().lower() not in SETUP_FORMS:
        return Refused(Cause.UNKNOWN_SEAT, word=name.strip())
    return Refused(Cause.UNKNOWN_LINE, word=line.text.split()[0], allowed=", ".join(SETUP_FORMS))


def _read_rules(preset: str, words: Sequence[str]) -> Rules:
    options = [word.lower().partition("=") for word in words]
    if not all(equals for _, equals, _ in options):
        raise Refused(Cause.BAD_FORM, form=SETUP_FORMS["rules"])
    _check_distinct([name for name, _, _ in options])
    return parse_rules(preset.lower(), {name: value for name, _, value in options})


def _check_distinct(words: Sequence[str]) -> None:
    seen = set()
    for word in words:
        if word in seen:
            raise Refused(Cause.REPEATED, word=word)
        seen.add(word)

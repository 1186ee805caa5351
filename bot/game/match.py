"""A match: hands in a row, until their number is played or the target is reached."""

from dataclasses import dataclass, replace

from bot.game.scoring import Sheet

MAX_HANDS = 50


@dataclass(frozen=True, slots=True)
class Length:
    hands: int = 3
    target: int | None = None  # replaces the number of hands


@dataclass(frozen=True, slots=True)
class Match:
    length: Length
    seats: int
    first_starter: int
    sheets: tuple[Sheet, ...] = ()

    def after(self, sheet: Sheet) -> "Match":
        return replace(self, sheets=(*self.sheets, sheet))

    @property
    def next_starter(self) -> int:
        return (self.first_starter + len(self.sheets)) % self.seats

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(sheet[seat].points for sheet in self.sheets) for seat in range(self.seats))

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place from 1; equal totals share one."""
        totals = self.totals
        return tuple(1 + sum(other > total for other in totals) for total in totals)

    @property
    def is_over(self) -> bool:
        if self.length.target is None:
            return len(self.sheets) >= self.length.hands
        won = max(self.totals) >= self.length.target and self.places.count(1) == 1
        return won or len(self.sheets) >= MAX_HANDS

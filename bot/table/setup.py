"""What a lobby settles before the deal."""

from dataclasses import dataclass, field

from bot.game.match import Length
from bot.game.rules import CLASSIC, Rules

CLOCKS = range(30, 301)
SLOW_CLOCKS = tuple(minutes * 60 for minutes in (15, 30, 60, 2 * 60, 4 * 60, 8 * 60, 24 * 60))
TARGETS = range(100, 10_001)


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules = CLASSIC
    length: Length = field(default_factory=Length)
    clock: int = 90
    assistance: bool = True
    casual: bool = False
    mirrors: bool = True

    @property
    def is_slow(self) -> bool:
        return self.clock > CLOCKS[-1]

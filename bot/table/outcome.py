"""What a ranked match came to in its server's league."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Outcome:
    counted: bool

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "Outcome":
        """From what `dataclasses.asdict` and JSON made of it."""
        return cls(**stored)

"""What a benchmark reports."""

import operator
from collections.abc import Sequence
from typing import NamedTuple

_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">=": operator.ge, "==": operator.eq}


class Figure(NamedTuple):
    name: str
    value: float
    target: str = ""  # such as "<= 15"
    baseline: str = ""  # what it was set against in the same run

    @property
    def is_missed(self) -> bool:
        comparison, _, bound = self.target.partition(" ")
        return bool(self.target) and not _COMPARISONS[comparison](self.value, float(bound))

    def __str__(self) -> str:
        target = f"{self.target}{' MISSED' if self.is_missed else ''}"
        return f"{self.name:38}{round(self.value, 2):>10g}  {target:16}{self.baseline}".rstrip()


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]

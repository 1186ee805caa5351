"""The network that turns a position's features into its worth: one hidden layer of rectifiers."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from bot.advice.computers import weights


class Unit(NamedTuple):
    output: float
    bias: float
    inputs: Sequence[float]


class Network(NamedTuple):
    bias: float
    units: Sequence[Unit]

    def weigh(self, features: Sequence[float]) -> float:
        floats = list(map(float, features))  # multiplying by an int or a bool is slower
        total = self.bias
        for output, bias, inputs in self.units:
            if (level := sum(map(mul, inputs, floats), bias)) > 0:
                total += output * level
        return total


def _unit(text: str) -> Unit:
    output, bias, *inputs = (int(word) / weights.SCALE for word in text.split())
    return Unit(output, bias, tuple(inputs))


FITTED = Network(weights.OUTPUT_BIAS / weights.SCALE, tuple(map(_unit, weights.UNITS.split("\n\n"))))

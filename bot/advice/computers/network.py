"""The network that turns a position's features into its worth: one hidden layer of rectifiers."""

import json
from collections.abc import Sequence
from importlib.resources import files
from operator import mul
from typing import NamedTuple

WEIGHTS = files("bot.advice.computers") / "weights.json"  # the bias, then each unit's output, bias and inputs
SCALE = 10000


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


def _fitted() -> Network:
    bias, rows = json.loads(WEIGHTS.read_bytes())
    units = ([weight / SCALE for weight in row] for row in rows)
    return Network(bias / SCALE, tuple(Unit(output, own, tuple(inputs)) for output, own, *inputs in units))


FITTED = _fitted()

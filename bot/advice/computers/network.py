"""The network that turns a position's features into its worth: one hidden layer of rectifiers."""

from collections.abc import Sequence
from operator import mul

from bot.advice.computers.weights import OUTPUT_BIAS, SCALE, UNITS


def _unit(text: str) -> tuple[float, float, list[float]]:
    output, bias, *inputs = (int(word) / SCALE for word in text.split())
    return output, bias, inputs


_UNITS = [_unit(text) for text in UNITS.split("\n\n")]


def weigh(features: Sequence[float]) -> float:
    floats = list(map(float, features))  # multiplying by an int or a bool is slower
    total = OUTPUT_BIAS / SCALE
    for output, bias, inputs in _UNITS:
        if (level := sum(map(mul, inputs, floats), bias)) > 0:
            total += output * level
    return total

"""The network that turns a position's features into its worth: hidden layers of rectifiers, and one output.

NumPy is imported on first use. The bot's main process loads this module but never thinks, so it is spared the memory.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

WEIGHTS = files("bot.advice.computers") / "weights.npz"  # each layer's weights and then its biases, from the inputs up


class Layer(NamedTuple):
    weights: "NDArray[float64]"  # a row for each input
    biases: "NDArray[float64]"


class Unit(NamedTuple):
    output: float
    bias: float
    inputs: Sequence[float]


@dataclass(frozen=True)
class Network:
    bias: float
    units: Sequence[Unit]  # the last hidden layer
    below: Sequence[Layer] = ()

    @classmethod
    def of(cls, layers: Sequence[Layer]) -> "Network":
        *below, last, output = layers
        return cls(output.biases.item(), tuple(map(Unit, output.weights[:, 0], last.biases, last.weights.T)), below)

    @cached_property
    def layers(self) -> tuple[Layer, ...]:
        from numpy import array

        outputs, biases, inputs = map(array, zip(*self.units, strict=True))
        return (*self.below, Layer(inputs.T, biases), Layer(outputs[:, None], array([self.bias])))

    def weigh(self, features: Sequence[float]) -> float:
        from numpy import fromiter, maximum

        *hidden, output = self.layers
        levels = fromiter(features, float)
        for weights, biases in hidden:
            levels = maximum(levels @ weights + biases, 0)
        return float(levels @ output.weights[:, 0] + self.bias)


@cache
def fitted() -> Network:
    from numpy import load

    with WEIGHTS.open("rb") as file, load(file) as stored:
        arrays = [array.astype(float) for array in stored.values()]
    return Network.of(list(map(Layer, arrays[::2], arrays[1::2])))

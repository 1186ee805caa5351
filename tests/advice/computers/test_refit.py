import numpy as np
import pytest

from benchmarks import refit
from bot.advice.computers.network import WEIGHTS, Layer, Network, Unit, fitted
from bot.advice.computers.outlook import Outlook
from bot.advice.computers.rivals import Rivals
from tests.game.positions import OPENED, after, position


def arrays(path):
    with np.load(path) as stored:
        return [array.tolist() for array in stored.values()]


def test_a_network_passes_on_only_what_is_above_zero_in_each_layer():
    units = [Unit(output=2, bias=1, inputs=[1, 1]), Unit(output=5, bias=0, inputs=[-1, 0])]
    assert Network(0.5, units).weigh([3, -1]) == 0.5 + 2 * 3
    assert Network(0.5, units, [Layer(np.eye(2), np.zeros(2))]).weigh([3, -1]) == 0.5 + 2 * 4


def test_lessons_move_the_network_towards_their_targets():
    features, targets = map(np.array, zip(*refit.lessons(fitted(), "a test") * 100, strict=True))

    def error(network):
        return sum((network.weigh(row) - target) ** 2 for row, target in zip(features, targets, strict=True))

    assert error(refit.Learner(fitted(), rate=0.00002).learn(features, targets)) < error(fitted())


@pytest.mark.parametrize("totals", [None, (0, 400), (400, 0)])
def test_going_out_is_reckoned_at_about_what_the_ended_hand_is_worth(totals):
    hand = position(OPENED, "table Dan b2 b3 b4", "rack Ana r5 r6 r7", "Ana: draw", "Ana: lay r5 r6 r7")
    view = hand.seen_by(0)
    reckoned = Outlook(view, Rivals(view, totals), fitted()).value(view.rack[0])
    assert reckoned == pytest.approx(refit.result_worth(after(hand, "throw k13"), 0, totals), abs=0.01)


def test_weights_are_written_as_they_are_read(tmp_path):
    refit.save(fitted(), tmp_path / "weights.npz")
    assert arrays(tmp_path / "weights.npz") == arrays(WEIGHTS)

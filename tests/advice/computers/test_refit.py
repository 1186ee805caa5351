from benchmarks.refit import learn, lessons, source
from bot.advice.computers.network import FITTED, WEIGHTS


def test_the_weights_match_the_features_and_a_lesson_moves_them_towards_its_target():
    features, target = lessons(FITTED, "a test")[0]
    assert {len(unit.inputs) for unit in FITTED.units} == {len(features)}
    taught = learn(FITTED, features, target, rate=0.001)
    assert abs(taught.weigh(features) - target) < abs(FITTED.weigh(features) - target)


def test_weights_are_written_as_they_are_read():
    assert source(FITTED) == WEIGHTS.read_text(encoding="utf-8")

from bot.game.notation import parse_move
from bot.game.rules import CLASSIC, PRESETS
from bot.league.feats import Feats, feats
from tests.league.samples import score


def log(*turns):
    return [(turn % 2, parse_move(move, ())) for turn, moves in enumerate(turns) for move in moves.split("; ")]


def test_an_opening_is_dated_by_the_players_own_turns_and_counted_once_a_hand():
    lay = "draw; lay r1 r2 r3; lay y1 y2 y3; throw k1"
    logs = [log("throw k1", "draw; throw k2", lay, "draw; throw k3", lay), log(*["throw k1"] * 4, lay, lay)]
    sheets = [(score(340, went_out=True, joker_doubled=True), score(-100)), (score(20), score(-15))]
    assert feats(0, CLASSIC, sheets, logs) == Feats(2, 1, 2, 2, 2 + 3, 1, 340)
    assert feats(1, CLASSIC, sheets, logs) == Feats(2, 0, 2, 1, 3, 0, -15)


def test_a_hand_of_closed_remi_is_no_chance_to_open():
    closed = feats(0, PRESETS["closed"], [(score(250, went_out=True), score(0))], [log("close k1")])
    assert (closed.hands_won, closed.melded_hands) == (1, 0)

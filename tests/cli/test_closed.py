import json

import pytest

from bot.cli import main

DRAWN = """rules closed
seats Ana Dan
rack Ana r3 r4 r5 y7 b7 k7 b10 b11 b12 b13 k1 k2 k3 k4
rack Dan y2 k4
atu b9
stock J y8
midhand
Ana: draw
"""


@pytest.fixture
def remi(tmp_path, capsys):
    def remi(command, record):
        (tmp_path / "hand.txt").write_text(record, encoding="utf-8")
        assert main([*command.split(), str(tmp_path / "hand.txt")]) == 0
        return capsys.readouterr().out

    return remi


def test_replay_tells_a_close_with_its_board(remi):
    told = remi("replay", DRAWN + "Ana: close J")
    assert "Ana closed on the joker: simple board." in told
    assert "Ana shows 3 red, 4 red, 5 red | 7 yellow, 7 blue, 7 black | " in told
    assert "Ana: 500 points (simple board +250, " in told


def test_solve_and_hint_close_on_the_joker(remi):
    assert json.loads(remi("solve --json", DRAWN)) == {"open": None, "out": ["close J"]}
    assert "Ana can close for 500 points (simple board): close J" in remi("solve", DRAWN)
    assert json.loads(remi("hint --json", DRAWN)) == {"moves": ["close J"]}


def test_solve_says_when_there_is_no_board(remi):
    told = remi("solve", DRAWN.replace("r4", "y12").replace("k2", "r9"))
    assert told.endswith(": Ana can't close.\n")


def test_simulate_plays_closed_remi(capsys):
    assert main(["simulate", "--json", "--quiet", "--jobs=1", "--hands=2", "--rules=closed", "easy", "hard"]) == 0
    assert json.loads(capsys.readouterr().out)["rules"] == "closed"

import io
import json
import subprocess
import sys

import pytest

from bot.cli import main
from bot.game.replay import MAX_BYTES, replay
from bot.game.scoring import score_sheet

SETUP = "seats Ana Dan\nrack Ana r10 r11 r12 y7 b7 k7\nrack Dan y2\natu b9\nstock J y5\nmidhand\n"
CAN_GO_OUT = SETUP + "Ana: draw\n"
STUCK = CAN_GO_OUT.replace("r11", "k2").replace("y7", "y4")
ENDED = CAN_GO_OUT + "Ana: lay r10 r11 r12\nAna: lay y7 b7 k7\nAna: throw J\n# note: a joker close\n"


@pytest.fixture
def solve(capsys, monkeypatch):
    def solve(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = main(["solve", *map(str, arguments)])
        lines = capsys.readouterr().out.splitlines()
        return status, list(map(json.loads, lines)) if "--json" in arguments else lines

    return solve


def continued(record, moves):
    return replay(record + "".join(f"Ana: {move}\n" for move in moves)).hand


def test_the_answers_continue_the_record(solve, tmp_path):
    (tmp_path / "hand.txt").write_text(CAN_GO_OUT)
    status, [answer] = solve("--json", tmp_path / "hand.txt")
    assert status == 0
    assert 0 in continued(CAN_GO_OUT, answer["open"]).opened
    assert score_sheet(continued(CAN_GO_OUT, answer["out"]))[0].points == 290


def test_null_says_that_there_is_no_way(solve):
    assert solve("--json", "-", stdin=STUCK) == (0, [{"open": None, "out": None}])


def test_refused_and_ended_records_are_answered_in_their_turn(solve, tmp_path):
    records = [SETUP + "Dan: draw\n", ENDED, "", "#" * (MAX_BYTES + 1) + "---\n", STUCK]
    status, answers = solve("--json", "-", tmp_path / "missing", stdin="---\r\n".join(records) + "---\n\n")
    assert status == 1
    assert [(answer.get("error"), answer.get("line")) for answer in answers] == [
        ("not_your_turn", 7),
        ("hand_over", 10),
        ("malformed", 1),
        ("malformed", 1),
        (None, None),
        ("malformed", 1),
    ]


def test_without_json_the_answers_are_in_words(solve):
    _, lines = solve("-", stdin="---\n".join([CAN_GO_OUT, STUCK, ENDED]))
    assert lines[0].startswith("-: Ana can open: lay ")
    assert lines[1].startswith("-: Ana can go out for 290 points: lay ")
    assert lines[2:4] == ["-: Ana can't open.", "-: Ana can't go out."]
    assert lines[4].endswith("[hand_over]")


def test_each_record_is_answered_before_the_next_is_written():
    command = [sys.executable, "-m", "bot", "solve", "--json", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for record, goes_out in ((CAN_GO_OUT, True), (STUCK, False)):
            process.stdin.write(record + "---\n")
            process.stdin.flush()
            assert bool(json.loads(process.stdout.readline())["out"]) == goes_out
    assert process.returncode == 0

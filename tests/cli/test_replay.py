import argparse
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli.replay import run

CASES = json.loads((Path(__file__).parents[1] / "game" / "cases.json").read_text(encoding="utf-8"))
FINISHED = """seats Ștefan Dan
rack Ștefan r10 r11 r12 y7 b7 k7
rack Dan y2
atu b9
stock J y5
midhand
Ștefan: draw
Ștefan: lay r10 r11 r12
Ștefan: lay y7 b7 k7
Ștefan: throw J
"""


@pytest.fixture
def save(tmp_path):
    def save(text, name="hand.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return str(tmp_path / name)

    return save


@pytest.fixture
def answers(capsys):
    def answers(*files):
        status = run(argparse.Namespace(files=list(files), json=True, gif=False))
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return answers


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_rule_cases(case, save, answers):
    status, [answer] = answers(save(case["record"]))
    expected = dict(case["expect"])
    assert status == ("error" in expected)
    if status:
        assert answer["error"] in expected["error"]
        assert expected["line"] in (None, answer["line"])
        return
    for name, rack in expected.pop("racks", {}).items():
        assert sorted(answer["racks"][name]) == sorted(rack)
    assert {key: answer[key] for key in expected} == expected


def test_every_file_gets_one_line_in_order(save, answers, tmp_path):
    status, lines = answers(str(tmp_path / "gone.txt"), save(FINISHED), str(tmp_path), "nul\0", save("", "empty"))
    assert status == 1
    assert [line.get("error") for line in lines] == ["malformed", None, "malformed", "malformed", "malformed"]
    assert "gone.txt" in lines[0]["message"]
    assert lines[1] == {
        "ended": "out",
        "turn": None,
        "racks": {"Ștefan": [], "Dan": ["y2"]},
        "scores": {"Ștefan": 290, "Dan": -100},
    }


def test_a_dash_reads_standard_input(answers, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(FINISHED.encode("utf-16"))))
    assert answers("-")[1][0]["ended"] == "out"


def test_a_huge_file_is_refused(save, answers):
    assert "256 KiB" in answers(save(FINISHED + "#" * 300_000))[1][0]["message"]


@pytest.mark.parametrize(
    ("record", "words"),
    [
        (FINISHED, "Ștefan: 290 points (laid +45, held 0, going out +100, joker ×2)"),
        (FINISHED, "Dan: −100 points (not opened −100)"),
        (FINISHED.replace("Ștefan: throw J", ""), "Ștefan is to play"),
        (FINISHED.replace("Ștefan: throw", "Dan: throw"), "hand.txt:10: It's not your turn: Ștefan is to play."),
        (FINISHED.replace("Dan", "\x1b[2J"), "?[2J holds 2 yellow"),
    ],
)
def test_the_result_in_words(record, words, save, capsys):
    run(argparse.Namespace(files=[save(record)], json=False, gif=False))
    assert words in capsys.readouterr().out


def test_a_console_without_romanian_letters(save, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True)
    monkeypatch.setattr(sys, "stdout", console)
    assert run(argparse.Namespace(files=[save(FINISHED)], json=False, gif=False)) == 0
    assert b"Dan: -100 points" in console.buffer.getvalue()


@pytest.mark.parametrize(("encoding", "shown"), [("utf-8", "Ștefănuț: −100"), ("cp1250", "Stefănut: -100")])
def test_a_console_shows_the_nearest_letters_that_it_has(encoding, shown, save, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding=encoding, write_through=True)
    monkeypatch.setattr(sys, "stdout", console)
    run(argparse.Namespace(files=[save(FINISHED.replace("Dan", "Ștefănuț"))], json=False, gif=False))
    assert shown in console.buffer.getvalue().decode(encoding)


def test_replay_loads_neither_discord_nor_pillow():
    code = "import sys, bot.cli.replay; sys.exit(bool({'discord', 'PIL'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=False).returncode == 0

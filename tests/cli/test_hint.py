import json
import os
import subprocess
import sys
from random import Random

import pytest

from bot.advice.computers.levels import Level
from bot.cli import main
from bot.game.replay import replay
from bot.game.tiles import box

RECORD = """seats Ana Dan
rack Ana r10 r11 y7 b7 k7 b2 b3 b4 k13
rack Dan y2 y9 k4
atu b9
stock k2 y5 r3
midhand
row k6 r12
"""


def dealt(rules, racks, stock):
    """A record that begins with racks and a stock of these sizes."""
    tiles = list(map(str, box(1 if "decks=1" in rules else 2)))
    Random(rules).shuffle(tiles)
    names = ["Ana", "Dan", "Ion", "Eva"][: len(racks)]
    sizes = {f"rack {name}": size for name, size in zip(names, racks, strict=True)} | {"atu": 1, "stock": stock}
    lines = [" ".join([start, *(tiles.pop() for _ in range(size))]) for start, size in sizes.items()]
    return "\n".join([f"rules {rules}", f"seats {' '.join(names)}", *lines, ""])


@pytest.fixture
def hint(tmp_path, capsys):
    def hint(text, *words):
        (tmp_path / "hand.txt").write_text(text, encoding="utf-8")
        status = main(["hint", *words, str(tmp_path / "hand.txt")])
        return status, capsys.readouterr().out

    return hint


def test_the_moves_run_to_the_throw_and_can_be_appended_to_the_record(hint):
    status, out = hint(RECORD, "--json")
    moves = json.loads(out)["moves"]
    assert (status, moves[0], moves[-1]) == (0, "take", "throw k13")
    status, out = hint(RECORD + "".join(f"Ana: {move}\n" for move in moves), "--json")
    assert (status, json.loads(out)["error"]) == (1, "hand_over")


def test_the_level_can_be_chosen(hint):
    assert hint(RECORD, "--json", "--level", "easy") == (0, '{"moves": ["draw"]}\n')


def test_without_json_the_moves_and_the_reason_are_in_words(hint):
    moves, reason = hint(RECORD)[1].splitlines()
    assert "Ana to play: Take 12 red. " in moves
    assert moves.endswith("Throw 13 black.")
    assert reason.endswith("This empties your rack, so you go out.")


def test_a_turn_that_cannot_be_finished_has_no_moves(hint):
    stuck = RECORD.replace("row k6 r12", "row k6") + "Ana: take\n"
    assert hint(stuck, "--json") == (0, '{"moves": null}\n')
    assert hint(stuck)[1].endswith("Ana can't finish this turn.\n")


def test_a_refused_record_is_answered_as_replay_does(hint):
    status, out = hint(RECORD + "Dan: draw\n", "--json")
    assert (status, json.loads(out)["error"], json.loads(out)["line"]) == (1, "not_your_turn", 8)


def test_a_hand_that_was_dealt_again_is_over(hint):
    record = "rules rummy45\nseats Ana Dan\nrack Ana r5 r5 b2 b2 k9 k9\nrack Dan y2\natu b9\nstock k2\nAna: redeal\n"
    status, out = hint(record, "--json")
    assert (status, json.loads(out)["error"]) == (1, "hand_over")


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("rules", "racks", "stock"),
    [
        ("classic decks=1", (11, 10), 8),
        ("rummy45", (15, 14, 14), 8),
        ("classic opening_points=0", (15, 14, 14, 14), 8),
        ("classic", (1, 1), 1),
        ("rummy45 out_bonus=500", (2, 1, 1, 1), 1),
        ("classic opening_points=150", (70, 2), 3),
    ],
)
def test_hints_alone_play_a_record_to_its_end(hint, rules, racks, stock, level):
    record = dealt(rules, racks, stock)
    while "moves" in (answer := json.loads(hint(record, "--json", "--level", level)[1])):
        names, hand = replay(record)
        record += "".join(f"{names[hand.mover]}: {move}\n" for move in answer["moves"])
    assert answer["error"] == "hand_over"
    assert replay(record).hand.ended in ("out", "stock")


def test_the_answers_are_the_same_in_every_process():
    records = (dealt(f"classic out_bonus={bonus}", (25, 14), 30) + "midhand\nAna: draw\n" for bonus in range(10))
    command, text = [sys.executable, "-m", "bot", "hint", "--json", "-"], "---\n".join(records)
    first, second = (
        subprocess.check_output(command, input=text, text=True, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert (first, first.count("throw")) == (second, 10)


def test_another_program_gets_each_answer_before_it_sends_the_next_record():
    command = [sys.executable, "-m", "bot", "hint", "--json", "--level", "easy", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        record = RECORD
        for expected in ("draw", "throw r10"):
            print(record + "---", file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["moves"][-1] == expected
            record += "Ana: draw\n"
    assert process.returncode == 0

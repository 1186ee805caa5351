import json

import pytest

from bot.cli import main
from bot.game.replay import replay

SETUP = """seats Ana Dan
rack Ana y9 r3 r4 r5
table Ana y10 y11 y12
rack Dan k10 k11 k12 r13 b13 k13
atu b9
stock k1 y2 b5 b7 r8
midhand
"""
FIRST_TURN = "Ana: draw\nAna: throw y9\n"
MISSED_OUT = SETUP + FIRST_TURN + "Dan: draw\nDan: lay k10 k11 k12\nDan: lay r13 b13 k13\nDan: throw y2\n"
REDEAL = "rules rummy45\nseats Ana Dan\nrack Ana y2 y2 y4 y4 y6 y6\nrack Dan k4\natu b9\nstock k1\nAna: redeal\n"


@pytest.fixture
def review(capsys, tmp_path):
    def review(*records, flags=("--json",)):
        files = [tmp_path / f"{number}.txt" for number in range(len(records))]
        for file, record in zip(files, records, strict=True):
            file.write_text(record)
        status = main(["review", *flags, *map(str, files)])
        out = capsys.readouterr().out
        return status, list(map(json.loads, out.splitlines())) if flags else out

    return review


def test_a_finding_has_its_seat_turn_cost_and_the_moves_from_the_start_of_its_turn(review):
    status, [answer] = review(MISSED_OUT)
    [found] = answer["findings"]
    assert (status, answer["complete"]) == (0, True)
    assert (found["seat"], found["turn"], found["kind"], found["profited"]) == ("Ana", 1, "out", "Dan")
    assert replay(SETUP + "".join(f"Ana: {move}\n" for move in found["moves"])).hand.ended == "out"
    assert answer["loss"] == {"Ana": pytest.approx(found["cost"], abs=1), "Dan": 0}
    assert found["cost"] >= 10


def test_each_turn_has_chances_that_sum_to_1_and_know_no_hidden_tile(review):
    _, [answer, other] = review(MISSED_OUT, MISSED_OUT.replace("r3 r4 r5", "J b1 k6").replace("b5 b7", "J r1"))
    assert [sum(moment.values()) for moment in answer["chances"]] == pytest.approx([1, 1])
    assert answer["chances"] == other["chances"]


def test_a_hand_that_has_not_ended_is_refused_and_the_other_files_are_answered(review):
    status, [unfinished, illegal, redeal] = review(SETUP + FIRST_TURN, SETUP + "Dan: draw\n", REDEAL)
    assert (status, unfinished["error"], unfinished["line"]) == (1, "malformed", 9)
    assert "before its hand has ended" in unfinished["message"]
    assert illegal["error"] == "not_your_turn"
    assert redeal == {"complete": True, "findings": [], "loss": {"Ana": 0, "Dan": 0}, "chances": []}


def test_without_json_it_is_told_in_words(review):
    status, words = review(MISSED_OUT, REDEAL, flags=())
    assert status == 0
    assert "  Turn 1: You could have gone out for 150 points.\n" in words
    assert "Dan ended the hand in turn 2." in words
    assert "Dan lost 0.0 points a turn." in words

import json

import pytest

from bot.cli import main


def report(capsys, *words):
    assert main(["simulate", "--json", *words]) == 0
    found = json.loads(capsys.readouterr().out)
    for player in found["players"]:
        times = player.pop("think_ms")
        assert 0 <= times["p50"] <= times["p99"] <= times["max"]
    return found


def test_the_seed_decides_the_result_however_many_processes_play(capsys):
    alone, together, other = (
        report(capsys, "normal", "easy", "--hands", "6", "--seed", seed, "--jobs", jobs)
        for seed, jobs in ("31", "32", "41")
    )
    assert alone == together
    assert alone["players"] != other["players"]


def test_hands_are_rounded_up_to_whole_deals_under_house_options(capsys):
    rules = "rummy45 opening_points=30"
    found = report(capsys, "hard", "easy", "easy", "--hands", "4", "--jobs", "1", "--rules", rules)
    assert (found["rules"], found["deals"], found["hands"]) == (rules, 2, 6)
    assert [player["level"] for player in found["players"]] == ["hard", "easy", "easy"]
    assert sum(player["win_rate"] for player in found["players"]) == pytest.approx(1, abs=0.001)
    for player in found["players"]:
        assert player["margin_95"][0] <= player["margin"] <= player["margin_95"][1]


def test_the_table_goes_to_standard_output_and_the_progress_bar_does_not(capsys):
    assert main(["simulate", "easy", "easy", "--hands", "4", "--jobs", "1", "--rules", "decks=1"]) == 0
    out, err = capsys.readouterr()
    assert out.startswith("classic decks=1, seed 1: 4 hands")
    assert out.count("50.0% ± 0.0%") == 2
    assert "4/4" in err
    assert "4/4" not in out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["easy"], "2–4 players, not 1"),
        (["easy"] * 5, "2–4 players, not 5"),
        (["easy"] * 3 + ["--rules", "classic decks=1"], "2 players, not 3"),
        (["easy", "easy", "--rules", "poker"], "poker"),
        (["easy", "easy", "--rules", "classic decks=3"], "decks"),
        (["easy", "easy", "--rules", "classic luck=yes"], "luck"),
    ],
)
def test_impossible_tables_are_refused_with_the_cause(capsys, words, cause):
    assert main(["simulate", *words]) == 2
    out, err = capsys.readouterr()
    assert (out, cause in err) == ("", True)


@pytest.mark.parametrize("words", [["--hands", "0"], ["--jobs", "-1"], ["--hands", "many"], ["expert"]])
def test_bad_arguments_are_named(capsys, words):
    with pytest.raises(SystemExit):
        main(["simulate", "easy", "easy", *words])
    assert words[-1] in capsys.readouterr().err

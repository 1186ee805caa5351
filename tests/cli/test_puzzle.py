import json
from datetime import date

import pytest

from bot.advice.puzzles.bank import puzzle_of
from bot.cli import main


@pytest.mark.parametrize("day", ["2027-01-31", "2027-02-01", "0001-01-01", "9999-12-31"])
def test_the_record_is_one_that_solve_answers_and_replay_scores(capsys, tmp_path, day):
    file = tmp_path / "puzzle.txt"
    assert main(["puzzle", day]) == 0
    file.write_text(record := capsys.readouterr().out)
    assert main(["solve", "--json", str(file)]) == 0
    file.write_text(record + "".join(f"You: {move}\n" for move in json.loads(capsys.readouterr().out)["out"]))
    assert main(["replay", "--json", str(file)]) == 0
    assert json.loads(capsys.readouterr().out)["scores"]["You"] == puzzle_of(date.fromisoformat(day)).best.points


@pytest.mark.parametrize("word", ["2027-02-30", "31.01.2027", "2027-W05", "20270131", "tomorrow", ""])
def test_anything_but_a_date_is_refused(capsys, word):
    with pytest.raises(SystemExit, match="2"):
        main(["puzzle", word])
    assert "is not a date such as 2027-01-31" in capsys.readouterr().err

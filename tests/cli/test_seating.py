import json

import pytest

from bot.cli import main


def test_the_plan_is_json_with_players_numbered_from_one(capsys):
    assert main(["seating", "16", "5", "--json"]) == 0
    rounds = json.loads(capsys.readouterr().out)["rounds"]
    assert len(rounds) == 5
    met = [other for seating in rounds for table in seating if 1 in table for other in table if other != 1]
    assert sorted(met) == list(range(2, 17))


@pytest.mark.parametrize(
    ("players", "last"), [("16", "No two players meet twice."), ("4", "6 pairs meet more than once.")]
)
def test_the_text_says_whether_anybody_meets_twice(capsys, players, last):
    assert main(["seating", players, "2"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert (lines[0], lines[1][:10], lines[-1]) == ("Round 1", "  Table 1:", last)


@pytest.mark.parametrize(
    ("players", "rounds", "cause"),
    [
        ("2", "3", "from 3 to 128"),
        ("129", "3", "from 3 to 128"),
        ("x", "3", "from 3 to 128"),
        ("8", "0", "from 1 to 20"),
    ],
)
def test_a_number_out_of_range_is_refused_with_the_range(capsys, players, rounds, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["seating", players, rounds])
    assert cause in capsys.readouterr().err

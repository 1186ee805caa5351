import pytest

from bot.game.melds import Meld, arrangements, check_meld
from bot.game.refusals import Refusal, Refused
from bot.game.rules import CLASSIC, RUMMY45
from bot.game.tiles import parse_tiles, write_tiles

TWO_TO_KING = " ".join(f"r{number}" for number in range(2, 14))


@pytest.mark.parametrize(
    ("tiles", "value"),
    [
        ("r1 y1 J", 75),
        ("J r2 r3", 15),
        ("r1 J r3", 15),
        ("r12 r13 J", 30),
        ("J r13 r1", 30),
        ("r8 r9 J*", 20),
        ("J J r5 r6 r7 r8", 30),
        (f"r1 {TWO_TO_KING} r1", 95),
    ],
)
def test_a_meld_is_worth_its_places(tiles, value):
    check_meld(parse_tiles(tiles), RUMMY45)
    assert Meld.of(parse_tiles(tiles)).value == value


@pytest.mark.parametrize(
    "tiles",
    ["J r1 r2", "r13 r1 J", "r13 J r2", "r1 J r1", "r3 r2 r1", "r5 y5 J J", "r5 J r7 J r9", "J J J", "r1 r12 r13"],
)
def test_what_is_no_meld(tiles):
    with pytest.raises(Refused) as caught:
        check_meld(parse_tiles(tiles), RUMMY45)
    assert caught.value.code == Refusal.BAD_MELD


def test_classic_allows_one_joker_in_a_meld():
    with pytest.raises(Refused):
        check_meld(parse_tiles("J J r5 r6 r7 r8"), CLASSIC)


@pytest.mark.parametrize(
    ("tiles", "melds"),
    [
        ("r6 J r5", ["r5 r6 J", "J r5 r6"]),
        ("r1 J r13", ["J r13 r1"]),
        ("r2 r1 J", ["r1 r2 J"]),
        ("J k5 r5", ["r5 k5 J"]),
        (f"{TWO_TO_KING} r1", [f"{TWO_TO_KING} r1", f"r1 {TWO_TO_KING}"]),
    ],
)
def test_loose_tiles_are_arranged_every_way(tiles, melds):
    assert [write_tiles(meld) for meld in arrangements(parse_tiles(tiles), CLASSIC)] == melds

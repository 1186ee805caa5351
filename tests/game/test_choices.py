import pytest

from bot.game.choices import legal_takes, legal_throws, placements
from bot.game.refusals import Cause, Refused
from bot.game.tiles import parse_tiles
from tests.game.positions import OPENED, after, position


def places(hand, tiles):
    return ["; ".join(map(str, moves)) for moves in placements(hand, parse_tiles(tiles))]


def test_the_takes_follow_the_rules():
    row = "row k2 k3 k5"
    assert [take.depth for take in legal_takes(position(row))] == [1]
    assert [take.depth for take in legal_takes(position(row, OPENED))] == [1, 2, 3]
    assert [take.depth for take in legal_takes(position(row, OPENED, rules="classic first_discard=dead"))] == [1, 2]


def test_each_face_is_thrown_once_and_none_while_a_duty_is_open():
    hand = position("rack Ana k9 J k9", "row r5")
    assert list(map(str, legal_throws(after(hand, "draw")))) == ["throw k9", "throw k13"]
    assert legal_throws(after(hand, "take")) == []


def test_tiles_go_in_a_new_meld_on_a_meld_or_on_a_joker():
    hand = position("rack Ana y7 y8 y9", OPENED, "table Dan r9 k9 J", "Ana: draw")
    assert places(hand, "y9") == ["buy 2 y9", "add 1 y9", "add 2 y9"]
    assert places(hand, "y8 y7 y9") == ["lay y7 y8 y9", "add 1 y9; add 1 y8; add 1 y7"]


@pytest.mark.parametrize(
    ("lines", "tiles", "cause"),
    [
        (["rack Ana k9", OPENED], "k9", Cause.FITS_NOWHERE),
        (["rack Ana J", OPENED], "J", Cause.JOKER_NOT_ADDED),
        (["rack Ana y9", "table Dan y10 y11 y12"], "y9", Cause.ADD_UNOPENED),
        (["rack Ana r6", OPENED, "table Dan r5 J* r7"], "r6", Cause.JOKER_SPENT),
        (["rack Ana y9", "stock y8", OPENED], "y8 y9", Cause.KEEP_ONE),
        (["rack Ana r2 r3 r5", OPENED], "r2 r3 r5", Cause.BAD_RUN),
    ],
)
def test_tiles_that_go_nowhere_are_told_why(lines, tiles, cause):
    with pytest.raises(Refused) as caught:
        places(position(*lines, "Ana: draw"), tiles)
    assert caught.value.cause is cause

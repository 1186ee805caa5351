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


SEVERAL = (OPENED, "table Dan k4 k5 k6", "table Dan r10 r11 r12")


def test_tiles_that_fit_different_melds_are_all_added():
    hand = position("rack Ana k7 k8 r9 y9 b2", *SEVERAL, "Ana: draw")
    assert places(hand, "k7 r9") == ["add 2 k7; add 3 r9"]
    assert places(hand, "k8 r9 k7") == ["add 3 r9; add 2 k7; add 2 k8"]


def test_each_way_to_share_the_tiles_is_offered_once():
    hand = position("rack Ana k7 r9 b2", *SEVERAL, "table Dan r7 y7 b7", "Ana: draw")
    assert places(hand, "k7 r9") == ["add 2 k7; add 3 r9", "add 4 k7; add 3 r9"]


@pytest.mark.parametrize(
    ("tiles", "cause", "facts"),
    [
        ("k7 b2", Cause.FITS_NOWHERE, {"tiles": parse_tiles("b2")}),
        ("k7 r9 b2", Cause.FITS_NOWHERE, {"tiles": parse_tiles("b2")}),
        ("k7 k7", Cause.FITS_NOWHERE, {"tiles": parse_tiles("k7")}),
        ("k7 J", Cause.JOKER_NOT_ADDED, {}),
    ],
)
def test_among_several_tiles_the_refusal_is_about_the_one_that_is_in_the_way(tiles, cause, facts):
    with pytest.raises(Refused) as caught:
        places(position("rack Ana k7 k7 r9 b2 J", *SEVERAL, "Ana: draw"), tiles)
    assert (caught.value.cause, caught.value.facts) == (cause, facts)

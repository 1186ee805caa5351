"""A review's overview, its findings and Try it again, as a player uses them."""

import re

from bot.table.retry import Spot
from tests.cogs.club import labels, shows, tile_button
from tests.cogs.cup import CLOSING_RACK
from tests.cogs.test_looking_back import HIDDEN, LOOSE, RUN, UNSCORED, forged, quick_hand

ANA = "r10 r11 r12 y7 b7 k7 J y2 y4 b1 b3 k9 k12 y13"
DAN = "b8 b9 b10 b11 b12 b13 k1 k2 k3 k4 k5 r4 y4 r9"


async def thrown_joker(club):
    """Ana throws her joker in turn 3, and Dan goes out with it."""
    await club.start_stacked(ANA, DAN, atu="y9", stock="k6 y10", rules="rummy45", hands=1)
    await club.ana.play("draw; throw J")
    await club.dan.play("take; b8 b9 b10 b11 b12 b13; k1 k2 k3 k4 k5; r4 y4 J; throw r9")


async def throw(person, tile):
    await person.click(tile_button(person.private, tile), person.private)


async def test_the_overview_leads_to_the_costliest_decision_and_a_better_try_is_told_so(club):
    await thrown_joker(club)
    ana, posts, table = club.ana, len(club.posts), await club.table()
    await ana.press("Review", club.sheets[-1])
    assert "may have been lost in the play" in ana.private.content
    assert re.search(
        r"\*\*1\.\*\* Turn 3 · Dan took your joker and ended the hand\. \*\(about \d+", ana.private.content
    )
    assert re.search(r"Ana: \d+% at first.* Dan: \d+% at first", ana.private.attachments[0].description)
    await ana.press("1. Turn 3", ana.private)
    assert "> A joker is worth far more than any other tile.\n> Reckoned cost: about" in ana.private.content
    page = ana.private.content
    await ana.press("Try it again", ana.private)
    assert shows(ana.private, "rack.png")
    assert "Dan held" not in ana.private.attachments[0].description
    await club.restart()
    await throw(ana, "y13")
    assert "In the game: Throw joker.\n> ✅ By the computer's reckoning, that is **better** by" in ana.private.content
    await ana.press("Try it again", ana.private)
    assert ana.private.content.startswith("**Turn 3, once more**")
    await ana.press("Review", ana.private)
    assert ana.private.content == page
    await ana.press("Overview", ana.private)
    assert labels(ana.private)[-1] == "Replay"
    assert (len(club.posts), (await club.table()).log) == (posts, table.log)


async def test_a_missed_close_is_tried_again_the_same_way_and_then_the_right_way(club):
    await club.start_stacked(RUN, LOOSE, stock="k2", rules="closed", hands=1, assistance=True)
    ana = club.ana
    await ana.play("draw; close k2")
    await ana.press("Review", club.sheets[-1])
    await ana.choose("All notes", "You could have closed for 1000 points.", message=ana.private)
    assert "were no worse off" in ana.private.content
    await ana.press("Try it again", ana.private)
    await throw(ana, "k13")
    await ana.press("Throw anyway", ana.private)
    assert "That is just what you played.\n> The computer sees about" in ana.private.content
    await ana.press("Try it again", ana.private)
    await ana.press(next(label for label in labels(ana.private) if label.startswith("Close")), ana.private)
    assert "That would have scored 1000 points." in ana.private.content
    assert "**better**" in ana.private.content


async def test_only_ones_own_turns_of_a_finished_hand_can_be_tried_again(club):
    await quick_hand(club, dawdle=True, hands=2)
    await club.wait(45)
    table = (await club.table()).id

    async def answer(person, *spot):
        return (await forged(person, f"1:retry:{spot[0]}:{Spot(*spot, 1).number}:/rack/")).content

    assert "Turn 3, once more" in await answer(club.ana, table, 1, 3, 1)
    assert "for those who played" in await answer(club.mara, table, 1, 3, 1)
    assert await answer(club.ana, table, 2, 1, 0) == UNSCORED
    assert await answer(club.ana, 77, 1, 3, 0) == HIDDEN
    for stage, made in ((4, 0), (0, 0), (99, 0), (3, 2)):
        assert "I don't know that button" in await answer(club.ana, table, 1, stage, made)


async def test_whoever_had_no_turn_is_told_that_and_not_that_they_played_well(club):
    club.chance.stack(CLOSING_RACK, atu="y1")
    await club.start(rules="closed", hands=1)
    await club.ana.play("close y12")
    told = (await club.dan.press("Review", club.sheets[-1])).content
    assert "ended before you had a turn" in told and not re.search("Later tiles|You missed no", told)

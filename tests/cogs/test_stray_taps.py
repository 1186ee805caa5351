"""What can't be undone asks first, and says its cost. The `club` fixture checks where each button comes."""

import pytest

from bot.present.member import privacy
from bot.present.screens import Screen
from tests.cogs.club import components, labels
from tests.cogs.conftest import open_club
from tests.cogs.cup import Cup
from tests.cogs.simulator import emit_click
from tests.cogs.taps import is_irreversible
from tests.cogs.test_pairs import DAN, THREE_PAIRS, deal
from tests.cogs.test_ranked import ana_leads


def irreversible(message):
    return [item.label for item in components(message) if is_irreversible(item.to_dict())]


async def asks(person, label, yes, cost, message=None):
    """Press a button of a screen that has nothing irreversible, and go back from its question."""
    message = message or person.private
    assert not irreversible(message)
    await person.press(label, message)
    assert irreversible(person.private) == [yes] and cost in person.private.content
    await person.press(next(other for other in labels(person.private) if other != yes), person.private)


async def asks_on_more(person, *question):
    await person.press("More", person.club.board)
    await asks(person, *question)


async def test_every_screen_of_a_table_asks_before_what_cannot_be_undone(club):
    boss = club.add("Boss", manage_messages=True)
    await club.start(boss, club.dan)
    await asks_on_more(boss, "Leave", "Leave", "takes it back")
    await asks_on_more(boss, "Ask to end", "Ask to end", "can't be taken up again")
    await asks_on_more(boss, "End as moderator", "End the match", "can't be taken up again")
    await asks_on_more(club.add("Ilie", manage_messages=True), "End as moderator", "End the match", "isn't scored")
    await boss.press("More")
    await boss.press("Ask to end", boss.private)
    await boss.press("Ask to end", boss.private)
    await asks(club.dan, "Agree", "End the match", "can't be taken up again")
    await asks(club.dan, "Agree", "End the match", "can't be taken up again", club.posts[-1])
    await club.dan.type("privacy")
    await asks(club.dan, "Delete…", "Delete my data", "You leave your tables")
    table = await club.table()
    assert not table.ended and table.present == (0, 1)


async def test_every_screen_of_a_ranked_match_does(club):
    await ana_leads(club)
    await asks_on_more(club.dan, "Leave", "Leave", "the player who stays can claim the win")
    await asks_on_more(club.dan, "Ask to end", "Ask to end", "counts for nobody")
    left = (await club.dan.type("leave")).content
    assert "You place last" in left and "takes it back" in left
    await club.ana.type("rack")
    await asks(club.ana, "Claim the win", "Claim the win", "as its winner")
    await asks_on_more(club.ana, "Claim the win", "Claim the win", "as its winner")
    await asks_on_more(club.ana, "Leave", "Leave", "counts for nobody")
    assert not (await club.table()).ended


async def test_practice_asks_too_and_a_typed_command_acts_and_tells_the_cost(club):
    await club.ana.type("practice")
    await asks_on_more(club.ana, "Leave", "Leave", "closes for good")
    await asks_on_more(club.ana, "Ask to end", "End the match", "can't be taken up again")
    assert "can't be undone, but **Rematch**" in (await club.ana.type("end")).content
    await club.ana.press("Rematch", club.posts[-1])
    assert "closed for good" in (await club.ana.type("leave")).content


async def test_a_redeal_asks_wherever_its_button_has_moved_to(club):
    await deal(club, THREE_PAIRS, DAN)
    await asks(club.ana, "Redeal", "Deal again", "this rack is gone")
    await club.ana.press("Ready")
    await asks(club.ana, "Redeal", "Deal again", "this rack is gone")


async def test_every_screen_of_a_tournament_asks(club):
    cup = Cup(club)
    await cup.create(start="tomorrow 20:00")
    for person in cup.field(4):
        await person.press("Join", cup.board)
    await asks(club.ana, "Start", "Start now", "only a few minutes", cup.board)
    await asks(club.ana, "Start", "Start now", "only a few minutes")
    await asks(club.ana, "Cancel it", "Yes, cancel it", "can't be undone")
    await club.ana.press("Start", club.ana.private)
    await club.ana.press("Start now", club.ana.private)
    for person in cup.field(4):
        await person.press("Check in", cup.notice("Check in to keep"))
    await club.ana.slash("tournament status")
    await asks(club.ana, "Withdraw", "Drop out", "forfeit")
    await asks(club.ana, "Cancel it", "Yes, cancel it", "can't be undone")
    await cup.ready(thread := cup.threads[0])
    with cup.at(thread):
        await asks_on_more(club.dan, "Leave", "Leave", "You place last")
        assert "You place last" in (await club.dan.type("leave")).content


@pytest.mark.parametrize("control", ["leave:1:0", "propose:1:0:end"])
async def test_the_buttons_of_older_messages_act_as_they_did(club, control):
    await club.ana.type("practice")
    emit_click(club.env, club.ana.actor, club.ana.panel, "1:leave:1:0:ask")
    await club.env.settle()
    assert irreversible(club.ana.private) == ["Leave"] and not (await club.table()).ended
    emit_click(club.env, club.ana.actor, club.ana.private, f"1:{control}")
    await club.env.settle()
    assert (await club.table()).ended


async def test_the_check_notices_a_confirmation_in_the_place_of_its_button(tmp_path, monkeypatch):
    monkeypatch.setattr(privacy, "confirmation", lambda text, yes, no: Screen(text, [[no, yes]]))
    with pytest.raises(AssertionError, match="Delete my data took the place of Delete…"):
        async with open_club(tmp_path / "remi.db") as club:
            await club.ana.type("new")
            await club.ana.press("Delete…", await club.ana.type("privacy"))

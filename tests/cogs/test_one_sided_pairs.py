"""`/moderate pairs`: who keeps losing to whom, and voiding their matches."""

import pytest

from tests.cogs.club import button, labels, menus
from tests.cogs.test_seasons import ana_wins, seconds_left, stored_matches, told


@pytest.fixture
def boss(club):
    return club.add("Boss", manage_guild=True, manage_messages=True)


async def farm(club):
    """Dan loses three duels to Ana and a match of three, while Mara and Radu are evenly matched."""
    ana, dan, mara, radu = club.people[:4]
    await ana_wins(club)
    await stored_matches(club, (ana, dan), (ana, dan), (dan, mara), (mara, radu), (radu, mara), (mara, radu))
    await stored_matches(club, (ana, mara, dan), (radu, mara), (mara, radu), tournament=7)


async def ask(boss):
    await boss.choose("Void", "Dan · Ana", message=(await boss.slash("moderate pairs")).message)
    return boss.private


async def void(boss, question, reason="second account"):
    form = await boss.actor.click(question, label=labels(question)[0])
    return (await boss.actor.submit_modal(form, {"text": reason})).response


async def test_a_moderator_gets_the_figures_and_no_way_to_void(club):
    await farm(club)
    shown = await club.add("Ilinca", manage_messages=True).slash("moderate pairs")
    assert "**Dan** finished behind **Ana** in 4 of 4 matches" in shown.content
    assert "Duels: 3 · forfeits: 0 · Dan's matches without Ana: 1" in shown.content
    assert "Radu" not in shown.content and shown.flags.ephemeral and not menus(shown.message)


async def test_voiding_asks_first_and_is_then_told_as_any_void_is(club, boss):
    await farm(club)
    result, question = club.posts[-1], await ask(boss)
    assert "cards: 4 matches" in question.content and "whose results go too: 1" in question.content
    assert "Ana: 12 points" in await told(boss)
    assert "Give a reason" in (await void(boss, question, " ")).content

    await club.restart()
    account = await void(boss, question)
    assert account.content.startswith("**Boss** voided ranked matches 1, ") and not account.flags.ephemeral
    assert "second account" in account.content and "Ana" not in await told(boss)
    assert "Dan: 3 points, won 1 of 1" in await told(boss)
    assert "was voided" in next(post for post in club.posts if post.id == result.id).content
    assert "voided by Boss" in (await club.dan.slash("season changes")).content
    assert "Nobody keeps losing" in (await boss.slash("moderate pairs")).content
    assert "no match left" in (await boss.press(labels(question)[0], question)).content


async def test_a_match_that_ends_after_the_question_is_not_voided_unasked(club, boss):
    await farm(club)
    question = await ask(boss)
    await stored_matches(club, (club.dan, club.ana), tournament=7)
    again = await void(boss, question)
    assert "nothing was voided" in again.content and button(again.message, "Void 5 matches")
    assert "No result has been changed" in (await boss.slash("season changes")).content


async def test_the_season_that_has_just_ended_is_one_tap_away(club, boss):
    await farm(club)
    await club.restart(down_for=seconds_left(club) + 1)
    shown = await boss.slash("moderate pairs")
    assert "Nobody keeps losing" in shown.content
    assert "4 of 4 matches" in (await boss.press(labels(shown.message)[0], shown)).content

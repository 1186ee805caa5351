"""`/settings ranked`: what a server asks of a ranked match."""

import pytest

from tests.cogs.cup import Cup
from tests.cogs.test_seasons import LONG_RUN, ana_wins, told


@pytest.fixture
def boss(club):
    return club.add("Boss", manage_guild=True)


async def test_each_term_is_set_by_itself_by_a_manager_and_outlasts_a_restart(club, boss):
    assert "takes:** people only, and nothing more" in (await boss.slash("settings ranked")).content
    await boss.slash("settings ranked", hands=3, assistance=False)
    await club.restart()
    shown = await boss.slash("settings ranked", players=4)
    assert "at least 3 hands (or a target of 450), at least 4 players, assistance off" in shown.content
    shown = await boss.slash("settings ranked", hands=1, players=2, assistance=True)
    assert "people only, and nothing more" in shown.content


async def test_a_lobby_says_what_it_lacks_until_it_lacks_nothing(club, boss):
    await boss.slash("settings ranked", hands=3, players=3)
    await club.ana.type("new", hands=1)
    assert "· casual" in club.board.content and "takes at least 3 hands, at least 3 players." in club.board.content
    await club.dan.press("Join", club.board)
    await club.mara.press("Join", club.board)
    assert "takes at least 3 hands." in club.board.content
    await club.ana.choose("Length", "3 hands", message=club.board)
    assert "· ranked" in club.board.content and "Not ranked" not in club.board.content
    assert "- ranked" in club.posts[-1].content


@pytest.mark.parametrize(("target", "stakes"), [(449, "· casual"), (450, "· ranked")])
async def test_a_target_is_reckoned_in_hands(club, boss, target, stakes):
    await boss.slash("settings ranked", hands=3)
    await club.ana.type("new", target=target)
    assert stakes in club.board.content


async def test_a_match_that_falls_short_earns_nothing_and_says_why_and_earlier_ones_stand(club, boss):
    await ana_wins(club)
    await boss.slash("settings ranked", hands=2)
    result = await ana_wins(club)
    assert "takes at least 2 hands" in result.content and "for the season" not in result.content
    assert "Ana: 3 points, won 1 of 1" in await told(club.ana)


async def test_a_match_in_play_keeps_its_status_and_its_rematch_has_the_new_terms(club, boss):
    await club.start_stacked(LONG_RUN, "", stock="J", hands=1, ranked=True)
    await boss.slash("settings ranked", players=3)
    await club.restart()
    await club.ana.play(f"draw; {LONG_RUN}; throw J")
    assert "3 points for the season" in club.posts[-1].content
    await club.ana.press("Rematch", club.posts[-1])
    assert "takes at least 3 players" in club.board.content


async def test_a_tournament_is_no_way_round_the_terms(club, boss):
    await boss.slash("settings ranked", assistance=False)
    cup = Cup(club)
    await cup.begin(3, rounds=1)
    (thread,) = cup.threads
    assert "that takes assistance off" in cup.lobby(thread).content
    await cup.play_round()
    assert cup.notices(" wins ") and "Nobody is on this board" in await told(club.ana)
    preview = await club.ana.slash("tournament create", name="Cupa")
    assert "that takes assistance off" in preview.content and "Ranked." not in preview.content

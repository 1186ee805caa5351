"""Whatever is found by a typed name is found without its capitals and diacritics."""

import pytest

from tests.cogs.gallery import channel, mirror, watch
from tests.cogs.test_seasons import stored_matches

SPELLINGS = ["stefania", "ŞTEFANIA", " ștefania "]


async def offered(person, command, option, typed):
    return [choice["name"] for choice in await person.actor.autocomplete(person.club.channel, command, option, typed)]


async def test_a_table_is_found_by_its_player(club):
    lounge = await channel(club, "lounge")
    await club.start(club.add("Ștefania"), club.dan)
    for typed in SPELLINGS:
        await watch(club.mara, lounge, table=typed)
        assert club.channel.mention in mirror(lounge).content
        await watch(club.mara, lounge, "stop")


async def test_seasons_matches_and_tournaments_are_found_by_name(club):
    boss = club.add("Ștefania", manage_guild=True)
    await stored_matches(club, (boss, club.dan))
    await boss.slash("season rename", name="Sezonul Ștefania")
    await boss.press("Announce it", await boss.slash("tournament create", name="Cupa Ștefania", start="in 2h"))
    searches = ("season standings", "season"), ("season void", "match"), ("tournament status", "tournament")
    for command, option in searches:
        for typed in SPELLINGS:
            (name,) = await offered(boss, command, option, typed)
            assert "Ștefania" in name
        assert await offered(boss, command, option, "stefanita") == []


@pytest.mark.parametrize(("typed", "zone"), [("CHIȘINĂU", "Europe/Chisinau"), ("são paulo", "America/Sao_Paulo")])
async def test_a_time_zone_is_found_by_its_city(club, typed, zone):
    assert zone in await offered(club.add("Boss", manage_guild=True), "settings timezone", "zone", typed)

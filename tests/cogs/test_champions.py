"""A champion's role, trophies and crown."""

import json

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.present.language import ENGLISH
from bot.present.table.scene import table_scene
from bot.table.sight import sight
from tests.cogs.stored import tables_holding
from tests.cogs.test_forgetting import delete, export
from tests.cogs.test_seasons import seconds_left, stored_matches
from tests.cogs.weekly import HOUR, Weekly, grant_bot, holders

KICKS = discord.Permissions(kick_members=True)


@pytest.fixture
def boss(club):
    return club.add("Boss", manage_guild=True, manage_roles=True, manage_messages=True)


@pytest.fixture
def role(club, boss):
    """A new role lies below the others."""
    return club.guild.create_role("Campion")


async def name(manager, role, **given):
    return (await manager.slash("settings champion", role=role, **given)).content


async def win_season(club, boss, *orders):
    """Gives the number of its last match."""
    match = await stored_matches(club, *orders)
    await boss.slash("season start")
    return match


def snags(club):
    return [message.content for message in club.posts if message.content.startswith("👑 I can't")]


async def crowned(club):
    return [seat.name for seat in table_scene(sight(await club.table()), ENGLISH).seats if seat.crown]


async def card(person):
    return (await person.type("profile")).attachments[0].description


async def test_the_role_passes_to_each_winner_and_follows_a_void_and_a_reopening(club, boss, role):
    ana, dan, mara, radu = club.people[:4]
    assert "Nobody reigns" in await name(boss, role)
    assert f"<@&{role.id}>" in (await boss.slash("settings show")).content
    await stored_matches(club, (ana, dan))
    assert not holders(club, role)
    await club.restart(down_for=seconds_left(club) + 60)
    assert holders(club, role) == [ana]
    await stored_matches(club, (dan, ana), (dan, ana))
    await boss.slash("season end")
    assert holders(club, role) == [dan]
    await boss.slash("season reopen")
    assert holders(club, role) == [ana]
    last = await win_season(club, boss, (mara, radu), (mara, radu))
    assert holders(club, role) == [dan, mara]  # they share the title
    await boss.slash("season void", match=last, reason="Aranjat")
    await club.wait(1)
    assert holders(club, role) == [dan] and not snags(club)


async def test_it_is_given_at_once_and_taken_back_when_another_or_none_is_named(club, boss, role):
    other = club.guild.create_role("Rege")
    club.env.backend.add_member_role(club.guild.id, club.radu.id, role.id)
    await win_season(club, boss, (club.ana, club.dan))
    assert not [request for request in club.env.http_requests if "/roles" in request.path]
    assert f"I have given it to <@{club.ana.id}>" in await name(boss, role)
    await name(boss, other)
    assert (holders(club, role), holders(club, other)) == ([club.radu], [club.ana])  # his was given by hand
    assert "gets no role" in (await boss.slash("settings champion")).content
    assert not holders(club, other)


async def test_only_a_harmless_role_that_its_namer_could_give_is_taken(club):
    high = club.guild.create_role("Sus")
    boss, clerk = club.add("Boss", manage_guild=True, manage_roles=True), club.add("Clerk", manage_guild=True)
    plain, strong, local = (club.guild.create_role("Rol", permissions=granted) for granted in (None, KICKS, None))
    deletes = discord.Permissions(manage_messages=True).value
    club.env.backend.set_overwrite(club.channel.id, Overwrite(local.id, 0, allow=deletes))
    await win_season(club, boss, (club.ana, club.dan))
    for person, role, words in (
        (clerk, plain, "couldn't give"),
        (boss, high, "couldn't give"),
        (boss, strong, "**Kick Members**"),
        (boss, local, "**Manage Messages**"),
        (boss, club.guild.default_role, "Only Discord decides"),
    ):
        assert words in await name(person, role)
    await grant_bot(club, manage_roles=False)
    assert "I need **Manage Roles**" in await name(boss, plain)
    assert await Weekly(club).rows("SELECT * FROM champion_roles") == []


async def test_a_role_that_has_gained_powers_is_taken_back_but_not_given_until_it_loses_them(club, boss, role):
    await name(boss, role)
    await win_season(club, boss, (club.ana, club.dan))
    club.env.backend.edit_role(club.guild.id, role.id, {"permissions": KICKS.value})
    await win_season(club, boss, (club.dan, club.ana))
    await club.restart(down_for=2 * HOUR)
    (said,) = snags(club)
    assert not holders(club, role) and "moderator's powers" in said and f"<@{boss.id}>" in said
    club.env.backend.edit_role(club.guild.id, role.id, {"permissions": 0})
    await club.env.settle()
    assert holders(club, role) == [club.dan]


@pytest.mark.parametrize("words", ["no longer give it by hand", "has been deleted", "have left the server", "I need"])
async def test_whatever_is_in_the_way_is_said_once(club, boss, role, words):
    backend, guild_id = club.env.backend, club.guild.id
    await name(boss, role)
    await stored_matches(club, (club.ana, club.dan))
    if "hand" in words:
        backend.remove_member_role(guild_id, boss.id, backend.get_member(guild_id, boss.id).role_ids[0])
    elif "deleted" in words:
        backend.delete_role(guild_id, role.id)
    elif "left" in words:
        backend.remove_member(guild_id, club.ana.id)
    else:
        await grant_bot(club, manage_roles=False)
    await club.restart(down_for=seconds_left(club) + 60)
    await club.wait(HOUR + 1)
    (said,) = snags(club)
    assert words in said and not holders(club, role)


async def test_a_passing_failure_only_delays_it(club, boss, role):
    await name(boss, role)
    club.env.inject_error("PUT", "/guilds/*/members/*/roles/*", status=503, times=1)
    await win_season(club, boss, (club.ana, club.dan))
    await club.wait(10)
    assert holders(club, role) == [club.ana] and not snags(club)


async def test_a_banned_or_forgotten_champion_has_no_role_and_nobody_inherits_it(club, boss, role):
    await name(boss, role)
    await win_season(club, boss, (club.ana, club.dan))
    await club.wait(5)
    await boss.slash("moderate ban", member=club.ana.actor)
    assert not holders(club, role)
    await boss.slash("moderate unban", member=club.ana.actor)
    assert holders(club, role) == [club.ana]
    hers, his = json.loads(await export(club.ana)), json.loads(await export(boss))
    assert hers["champion_roles"][0]["role"] == his["roles_named"][0]["role"] == str(role.id)
    assert hers["crowns"] and not his["crowns"]
    await delete(club.ana)
    assert not holders(club, role) and not tables_holding(club.settings.db, club.ana.id)


async def test_a_series_role_standings_and_trophy_follow_a_correction(club, boss, role):
    cup, players = Weekly(club), club.people[:4]
    await cup.found()
    assert "organiser can correct" in await name(boss, role, series="Cupa")
    await cup.sign_up(players)
    winner = await cup.play(players)
    other = next(person for person in players if person is not winner)
    assert "Reigning champion\n🏆 Cupa #1" in await card(winner)
    await club.ana.slash("tournament correct", player=other.actor, place=1, reason="Greșit")
    assert holders(club, role) == [other] and "🏆" not in await card(winner) and "🏆 Cupa #1" in await card(other)
    assert f"🥇 **{other.actor.user.global_name}**: **4** pts" in (await cup.screen(other)).content


async def test_the_crown_moves_at_a_table_in_play_and_the_trophies_stay_on_the_card(club, boss):
    await win_season(club, boss, (club.ana, club.dan))
    await club.start()
    assert await crowned(club) == ["Ana"] and "Ana 👑" in club.board.attachments[0].description
    await win_season(club, boss, (club.dan, club.ana))
    await club.wait(5)
    assert await crowned(club) == ["Dan"] and "Dan 👑" in club.board.attachments[0].description
    await club.restart()
    assert await crowned(club) == ["Dan"]
    assert (await card(club.ana)).count("🏆") == 1 and "Reigning" not in await card(club.ana)


async def test_a_cup_that_was_not_ranked_still_gives_a_card(club, boss):
    cup, players = Weekly(club), club.people[:3]
    await boss.slash("settings ranked", hands=4)
    await cup.found(start="in 20 min")
    await cup.sign_up(players)
    assert "🏆 Cupa" in await card(await cup.play(players))


async def test_a_deleted_role_is_promised_nowhere(club, boss, role):
    cup = Weekly(club)
    await cup.found()
    await name(boss, role)
    await name(boss, role, series="Cupa")
    club.env.backend.delete_role(club.guild.id, role.id)
    await club.env.settle()
    assert "gets:** no role" in (await boss.slash("settings show")).content
    assert "<@&" not in (await cup.screen(boss)).content

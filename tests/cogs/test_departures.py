"""A server's data goes 30 days after the bot has been removed from it, and only then."""

from simcord.backend import serializers

from bot.services.privacy.departures import TABLES_AT_ONCE
from bot.table.state import Member
from tests.cogs import gallery
from tests.cogs.cup import Cup
from tests.cogs.stored import every_row, tables_holding
from tests.cogs.test_seasons import DAY, clock
from tests.league.samples import finished, record

BOTS_OWN = {"meta", "sqlite_sequence"}


def is_kept(club):
    return "servers" in tables_holding(club.settings.db, club.guild.id)


async def choose_a_setting(club):
    await club.add("Boss", manage_guild=True).slash("settings timezone", zone="Europe/London")
    assert is_kept(club)


async def remove(club):
    guild = club.env.backend.guilds.pop(club.guild.id)
    club.env.backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    await club.wait(1)
    return guild


async def invite(club, guild):
    club.env.backend.guilds[guild.id] = guild
    club.env.backend.emit("GUILD_CREATE", serializers.guild_create_payload(club.env.backend, guild))
    await club.wait(1)


async def sleep_until_nearly(club, days):
    """With the bot down, since a month of its hourly rounds is slow to simulate."""
    await club.restart(down_for=days * DAY - 60)


def noticed(club):
    return dict(every_row(club.settings.db)["departures"])


async def test_every_row_of_the_server_goes_after_30_days_and_no_other_servers(club):
    await choose_a_setting(club)
    cup = Cup(club)
    await cup.begin(3, rounds=1)
    await cup.play_round()
    await club.start()
    await gallery.watch(club.mara, await gallery.channel(club, "bar"))
    many = (finished(Member(1, "A"), Member(2, "B"), guild_id=club.guild.id) for _ in range(TABLES_AT_ONCE))
    await record(club.env.bot.tables.database, clock(club), *many)
    other = club.env.create_guild()
    await other.add_member(club.ana.actor.user).slash(other.create_text_channel("remi"), "remi new")

    await remove(club)
    await sleep_until_nearly(club, 30)
    held = tables_holding(club.settings.db, club.guild.id)
    assert held >= {"servers", "tables", "leagues", "tournaments", "trophies", "departures"}
    await club.wait(120)

    rows = every_row(club.settings.db)
    assert {name for name in rows if rows[name]} - BOTS_OWN == {
        "tables",
        "seats",
        "posts",
        "deadlines",
        "leagues",
        "players",
    }
    assert [row[1] for row in rows["tables"]] == [other.id] and len(rows["seats"]) == 1


async def test_a_removal_while_the_bot_was_down_counts_from_the_next_start(club):
    await choose_a_setting(club)
    await club.env.bot.close()
    del club.env.backend.guilds[club.guild.id]
    await club.restart(down_for=DAY)
    await sleep_until_nearly(club, 30)
    assert is_kept(club)
    await club.restart(down_for=DAY)
    assert not is_kept(club)


async def test_a_removal_between_two_gateway_sessions_is_noticed(club):
    await choose_a_setting(club)
    del club.env.backend.guilds[club.guild.id]
    await start_session(club)
    assert club.guild.id in noticed(club)


async def test_an_invitation_back_keeps_the_data_and_a_second_removal_starts_the_count_again(club):
    await choose_a_setting(club)
    guild = await remove(club)
    await sleep_until_nearly(club, 30)
    await invite(club, guild)
    await club.wait(120)
    await remove(club)
    await sleep_until_nearly(club, 30)
    assert is_kept(club)

    await club.env.bot.close()
    club.env.backend.guilds[guild.id] = guild
    await club.restart(down_for=2 * DAY)
    assert is_kept(club) and noticed(club) == {}


async def test_a_server_that_comes_back_too_late_starts_afresh(club):
    await choose_a_setting(club)
    guild = await remove(club)
    await sleep_until_nearly(club, 30)
    await club.env.bot.cogs["Hall"].servers.get(guild.id)  # now it is remembered
    await club.wait(120)
    await invite(club, guild)
    assert "Europe/Bucharest" in (await club.people[-1].slash("settings show")).content


async def test_a_server_that_is_only_unavailable_is_not_counted_as_gone(club):
    await choose_a_setting(club)
    outage = {"id": str(club.guild.id), "unavailable": True}
    club.env.backend.emit("GUILD_DELETE", outage)
    await club.wait(DAY)
    assert noticed(club) == {}
    await start_session(club, outage)
    assert noticed(club) == {}


async def start_session(club, *guilds):
    """As after a session that could not be resumed."""
    backend = club.env.backend
    club.env.bot.dispatch("shard_disconnect", 0)
    await club.wait(1)
    backend.emit("READY", {"user": serializers.user_payload(backend.bot_user), "guilds": guilds, "shard": [0, 1]})
    await club.wait(5)

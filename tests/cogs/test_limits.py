"""The limits on tables, clicks and typed text."""

import discord

from bot.services.limits import CLICKS_AT_ONCE
from tests.cogs import gallery
from tests.cogs.club import button
from tests.cogs.simulator import emit_click
from tests.cogs.test_languages import commands


async def test_a_server_has_only_so_many_tables_at_once(club):
    club.settings.tables_a_server = 1
    await club.ana.type("new")
    first, club.channel = club.channel, await gallery.channel(club, "doi")
    for options in ({}, {"slow": 3600}):
        assert "limit of open tables (1)" in (await club.dan.type("new", **options)).content
    assert not club.posts and not [r for r in club.env.http_requests if r.path.endswith("/threads")]
    await club.ana.actor.slash(first, "remi leave")
    await club.dan.type("new")
    assert "Dan" in club.board.content


async def test_a_member_has_only_so_many_seats_and_one_given_up_is_not_counted(club):
    club.settings.tables_a_member = 1
    await club.start()
    assert "⚠️" not in (await club.ana.type("join")).content
    first, club.channel = club.channel, await gallery.channel(club, "doi")
    assert "limit of tables (1)" in (await club.ana.type("practice")).content
    await club.mara.type("new")
    assert "limit of tables (1)" in (await club.ana.press("Join", club.board)).content
    assert "Ana" not in club.board.content
    await club.ana.actor.slash(first, "remi leave")
    await club.ana.press("Join", club.board)
    assert "Ana" in club.board.content


async def test_a_flood_of_clicks_is_answered_but_not_worked_on_and_holds_up_nobody_else(club):
    await club.start()
    rack = button(club.board, "My rack").custom_id
    flood = [emit_click(club.env, club.ana.actor, club.board, rack) for _ in range(30)]
    other = emit_click(club.env, club.dan.actor, club.board, rack)
    await club.env.settle()
    assert sum("faster than" not in click.response.content for click in flood) == CLICKS_AT_ONCE
    assert other.response.message.attachments
    assert (await club.ana.type("rack")).message.attachments


async def test_a_member_has_only_so_many_clicks_in_an_hour(club):
    club.settings.clicks_an_hour = 2
    told = [(await person.type("help")).content for person in (club.ana, club.ana, club.ana, club.dan)]
    assert ["limit of clicks in an hour (2)" in text for text in told] == [False, False, True, False]
    await club.wait(3601)
    assert "**Remi**" in (await club.ana.type("help")).content


async def test_discord_is_told_how_long_every_typed_text_may_be(club):
    typed = [
        p for p in commands(club) if p["type"] == discord.AppCommandOptionType.string.value and not p.get("choices")
    ]
    assert len(typed) > 10
    assert [part["name"] for part in typed if part.get("max_length", 6000) > 500] == []

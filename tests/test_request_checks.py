"""The checks pass what discord.py ordinarily sends, and each of them can fail."""

import io
import os

import discord
import pytest
import simcord
from discord import app_commands, ui
from discord.ext import commands
from simcord.backend import Backend
from simcord.types import HttpLogEntry

from tests.request_checks import MAX_FILE_BYTES, check_requests, check_uploads

needs_openapi = pytest.mark.skipif(not os.environ.get("DISCORD_OPENAPI"), reason="DISCORD_OPENAPI is not set")


def request(method, path, body):
    return HttpLogEntry(method, path, {}, body, None)


def message(**fields):
    return request("POST", "/channels/1/messages", {"allowed_mentions": {"parse": []}, **fields})


def callback(kind, **data):
    return request("POST", "/interactions/1/token/callback", {"type": kind, "data": data})


def rows(*contents):
    return message(components=[{"type": 1, "components": controls} for controls in contents])


def button(custom_id="draw", **fields):
    return {"type": 2, "style": 1, "label": "Draw", "custom_id": custom_id, **fields}


def option(value="r7", **fields):
    return {"label": "7 red", "value": value, **fields}


def select(**fields):
    return {"type": 3, "custom_id": "throw", "options": [option()], **fields}


def picture(**fields):
    return message(attachments=[{"id": 0, "filename": "table.png", **fields}])


def parameter(name="tile", **fields):
    return {"type": 3, "name": name, "description": "The tile", **fields}


def command(**fields):
    return request("PUT", "/applications/1/commands", [{"name": "remi", "description": "Play", **fields}])


def choices(count, name="7 red", value="r7"):
    return [{"name": name, "value": value}] * count


BROKEN_LIMITS = [
    ("content", message(content="x" * 2001)),
    ("content", callback(7, content="x" * 2001, allowed_mentions={"parse": []})),
    ("nonce", message(nonce="1" * 26)),
    ("without allowed_mentions", message(content="hi", allowed_mentions=None)),
    ("without allowed_mentions", callback(4, content="hi")),
    ("without allowed_mentions", request("PATCH", "/channels/1/messages/2", {"content": "hi"})),
    ("without allowed_mentions", request("POST", "/webhooks/1/token", {"content": "hi"})),
    ("without allowed_mentions", request("PATCH", "/webhooks/1/token/messages/@original", {"content": "hi"})),
    *[("parses", message(allowed_mentions={"parse": [kind]})) for kind in ("everyone", "roles", "users")],
    ("alt text", picture()),
    ("alt text", picture(description="x" * 1025)),
    ("rows", rows(*[[button(str(n))] for n in range(6)])),
    ("row has", rows([button(str(n)) for n in range(6)])),
    ("row has", rows([])),
    ("shares its row", rows([button(), select()])),
    ("button label", rows([button(label="x" * 81)])),
    ("button label", rows([button(label="")])),
    ("custom_id has", rows([button("x" * 101)])),
    ("custom_id repeated", rows([button("throw")], [select()])),
    ("placeholder", rows([select(placeholder="x" * 151)])),
    ("options has", rows([select(options=[])])),
    ("options has", rows([select(options=[option(str(n)) for n in range(26)])])),
    ("option label", rows([select(options=[option(label="x" * 101)])])),
    ("option value has", rows([select(options=[option("x" * 101)])])),
    ("option description", rows([select(options=[option(description="x" * 101)])])),
    ("option value repeated", rows([select(options=[option(), option()])])),
    ("max_values is 2", rows([select(max_values=2)])),
    ("max_values is 1", rows([select(min_values=2)])),
    ("more default", rows([select(options=[option("r7", default=True), option("r8", default=True)])])),
    ("choices", callback(8, choices=choices(26))),
    ("choice name", callback(8, choices=choices(1, name="x" * 101))),
    ("choice value", callback(8, choices=choices(1, value="x" * 101))),
    ("modal title", callback(9, title="x" * 46)),
    ("modal custom_id", callback(9, custom_id="x" * 101)),
    ("modal components", callback(9, components=[{}] * 6)),
    ("thread name", request("POST", "/channels/1/threads", {"name": "x" * 101})),
    ("emoji name", request("POST", "/applications/1/emojis", {"name": "J*", "image": "data:,AAAA"})),
    ("emoji image", request("POST", "/applications/1/emojis", {"name": "r7", "image": "data:," + "A" * 350_000})),
    ("command name", command(name="Remi")),
    ("command name", command(name_localizations={"ro": "joc nou"})),
    ("command name repeated", command(options=[parameter(), parameter()])),
    ("command description", command(options=[parameter(description="x" * 101)])),
    ("command options", command(options=[parameter(f"p{n}") for n in range(26)])),
    ("choices", command(options=[parameter(choices=choices(26))])),
    ("required option", command(options=[parameter("a"), parameter("b", required=True)])),
    ("command text", command(options=[parameter(name, choices=choices(25, "x" * 100)) for name in "abcd"])),
]

BROKEN_SCHEMAS = [
    ("'contnet' was unexpected", message(contnet="hi")),
    ("'disbaled' was unexpected", rows([button(disbaled=True)])),
    ("'contnet' was unexpected", callback(7, contnet="hi")),
    ("'style'", rows([button(style=99)])),
    ("boolean", message(tts="yes")),
    ("no such operation", request("POST", "/channels/1/mesages", {})),
]


def named(cases):
    return pytest.mark.parametrize(("fault", "broken"), cases, ids=[fault for fault, _request in cases])


@named(BROKEN_LIMITS)
def test_a_broken_limit_is_named_even_without_the_description(fault, broken, monkeypatch):
    monkeypatch.delenv("DISCORD_OPENAPI", raising=False)
    with pytest.raises(AssertionError, match=f": .*{fault}"):
        check_requests([broken])


@needs_openapi
@named(BROKEN_SCHEMAS)
def test_a_request_that_strays_from_the_description_is_named(fault, broken):
    with pytest.raises(AssertionError, match=f": .*{fault}"):
        check_requests([broken])


def test_requests_right_at_the_limits_pass():
    full_menu = select(options=[option(f"{n:0100}") for n in range(25)], max_values=25, placeholder="x" * 150)
    full_rows = [[button(f"{row}{n:099}", label="x" * 80) for n in range(5)] for row in range(4)]
    check_requests(
        [
            message(content="x" * 2000, nonce="1" * 25),
            rows([full_menu], *full_rows),
            picture(description="x" * 1024),
            picture(filename="hand.txt"),
            callback(8, choices=choices(25, "x" * 100, "x" * 100)),
            command(options=[parameter(f"p{n}") for n in range(25)]),
        ]
    )


@pytest.mark.parametrize("size", [0, MAX_FILE_BYTES + 1])
def test_an_empty_or_oversized_file_fails(size):
    backend = Backend()
    backend.cdn.store_attachment(1, 1, "table.png", bytes(size), "The table")
    with pytest.raises(AssertionError, match="file size"):
        check_uploads(backend)


def layout():
    view = ui.View()
    view.add_item(ui.Button(label="Draw", emoji="🎲", custom_id="draw"))
    view.add_item(ui.Select(custom_id="throw", options=[discord.SelectOption(label="7 red")]))
    view.stop()
    return view


def png():
    return discord.File(io.BytesIO(b"png"), "table.png", description="The table")


async def test_what_discord_py_ordinarily_sends_passes():
    client = commands.Bot(
        commands.when_mentioned, intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none()
    )
    group = app_commands.Group(name="remi", description="Play remi.", guild_only=True)
    client.tree.add_command(group)

    @group.command()
    async def new(interaction: discord.Interaction, hands: app_commands.Range[int, 1, 9] = 3):
        await interaction.response.send_message("Rack", file=png(), view=layout(), ephemeral=True)
        await interaction.edit_original_response(content="Rack", attachments=[png()], view=layout())
        await interaction.followup.send("Rack", file=png(), view=layout(), ephemeral=True)
        ping = discord.AllowedMentions(users=[interaction.user])
        table = await interaction.channel.send("Table", file=png(), view=layout(), nonce="1", allowed_mentions=ping)
        await table.edit(content="Table", attachments=[png()], view=layout())
        await table.pin()
        await table.create_thread(name="Remi")
        thread = await interaction.channel.create_thread(name="Remi", type=discord.ChannelType.public_thread)
        await thread.edit(archived=True)
        await table.delete()

    @client.event
    async def on_interaction(interaction):
        if interaction.type is discord.InteractionType.component:
            await interaction.response.edit_message(content="Rack", attachments=[png()], view=layout())

    client.setup_hook = client.tree.sync
    async with simcord.run(client) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("remi")
        ana = guild.add_member(env.create_user("ana"))
        rack = (await ana.slash(channel, "remi new")).response
        await ana.click(rack, label="Draw")
        assert len(env.http_requests) >= 12
        check_requests(env.http_requests)
        check_uploads(env.backend)

import io

import discord
import pytest
from discord import app_commands
from discord.http import Route

from bot.startup import route_requests, sync_commands
from tests.loopback import TOKEN, LoopbackDiscord


@pytest.fixture
async def server():
    async with LoopbackDiscord() as server:
        yield server


@pytest.fixture
async def client(server, monkeypatch):
    monkeypatch.setattr(Route, "BASE", Route.BASE)  # so that it is put back
    route_requests(server.url)
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(TOKEN)
        yield client


class Romanian(app_commands.Translator):
    async def translate(self, string, locale, context):
        return "trage" if locale is discord.Locale.romanian else None


async def test_commands_are_registered_again_when_their_text_or_its_translation_changes(client, server):
    tree = app_commands.CommandTree(client)

    @tree.command(description="Draw a tile.")
    async def draw(interaction: discord.Interaction): ...

    first = await sync_commands(tree, None)
    assert await sync_commands(tree, first) == first
    draw.description = "Draw from the stock."
    reworded = await sync_commands(tree, first)
    await tree.set_translator(Romanian())
    translated = await sync_commands(tree, reworded)

    assert len({first, reworded, translated}) == 3
    assert sum(request.method == "PUT" for request in server.backend.http_requests) == 3


async def test_a_picture_reaches_the_origin_with_its_alt_text(client, server):
    channel = server.backend.create_channel(server.backend.create_guild("Friends").id, "remi")
    picture = discord.File(io.BytesIO(b"png"), "table.png", description="The table")
    (attachment,) = (await client.get_partial_messageable(channel.id).send(file=picture)).attachments
    assert (attachment.description, server.backend.cdn.get(attachment.url)) == ("The table", b"png")

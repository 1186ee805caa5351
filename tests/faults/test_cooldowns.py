"""Discord's cooldown on making threads, through discord.py's own handling of it."""

import pytest
from discord import Client, Intents

from bot.services.venue import Failed, Failure
from cogs.delivery.sender import create_thread
from tests.loopback import TOKEN, Town
from tests.loopback.server import json_reply


async def test_a_cooldown_of_minutes_is_not_slept_through_and_leaves_the_route_usable(discord, monkeypatch):
    async def cooldown(request):
        refusal = {"message": "You are being rate limited.", "retry_after": 250, "global": False}
        return json_reply(refusal, 429) if request.path.endswith("/threads") else None

    monkeypatch.setattr("cogs.delivery.sender.THREAD_SECONDS", 1)
    monkeypatch.setattr("discord.http.Route.BASE", f"{discord.url}/api/v10")
    town = Town(discord)
    channel_id = town.channel(town.server())
    async with Client(intents=Intents.none()) as client:
        await client.login(TOKEN)
        parent = await client.fetch_channel(channel_id)
        discord.interceptors.append(cooldown)
        with pytest.raises(Failed) as failed:
            await create_thread(parent, "Masa 1")
        assert failed.value.failure is Failure.COOLDOWN
        discord.interceptors.clear()
        monkeypatch.setattr("cogs.delivery.sender.THREAD_SECONDS", 60)
        assert (await client.fetch_channel(await create_thread(parent, "Masa 1"))).name == "Masa 1"

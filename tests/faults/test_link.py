"""What the bot makes of its own requests, through a real HTTP session."""

import asyncio
import time

import aiohttp
import pytest
from aiohttp import web
from discord import Client, Intents
from discord.http import Route

from bot.app import create_bot
from bot.link import FAILURES_FOR_OUTAGE, GLOBAL_LIMIT, Link, Pacer
from bot.present.screens import Screen
from bot.services.workers import Worker
from bot.settings import Settings
from cogs.delivery.layout import Painter
from cogs.delivery.sender import Channels
from cogs.delivery.strain import Strain
from tests.loopback import TOKEN, Fault, Town, gateway
from tests.loopback.limits import GLOBAL


@pytest.fixture
def link():
    return Link(share=1)


@pytest.fixture
async def ask(discord, link):
    async def ask():
        async with session.get(f"{discord.url}/api/v10/users/@me") as response:
            return response.status

    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}, trace_configs=[link.trace]) as session:
        yield ask


async def test_each_process_keeps_to_its_share_of_the_global_limit(discord):
    link, began = Link(share=1 / 2), time.monotonic()
    async with aiohttp.ClientSession(discord.url, trace_configs=[link.trace]) as session:
        for _ in range(GLOBAL // 2):
            (await session.get("/api/v10/users/@me", headers={"Authorization": f"Bot {TOKEN}"})).release()
    assert time.monotonic() - began >= 0.99


async def test_a_backlog_is_let_go_a_few_at_a_time_and_counts_as_busy():
    pacer = Pacer(GLOBAL_LIMIT)
    backlog = [asyncio.create_task(pacer.wait()) for _ in range(GLOBAL_LIMIT)]
    assert not pacer.is_busy
    await asyncio.sleep(0)
    assert pacer.is_busy and sum(task.done() for task in backlog) < GLOBAL_LIMIT / 2
    await asyncio.gather(*backlog)


async def test_a_run_of_server_errors_or_a_ban_is_an_outage_until_the_next_answer(discord, link, ask):
    async def ban(_request):
        return web.Response(status=429)

    told = []
    link.listeners.append(lambda: told.append(link.is_up))
    discord.faults = [Fault(status=429, times=FAILURES_FOR_OUTAGE), Fault(status=502, times=FAILURES_FOR_OUTAGE - 1)]
    while await ask() != 200:
        pass
    assert told == []

    discord.faults = [Fault(status=502, times=FAILURES_FOR_OUTAGE)]
    while await ask() != 200:
        pass
    assert told == [False, True]

    discord.interceptors.append(ban)
    for _ in range(FAILURES_FOR_OUTAGE):
        await ask()
    assert told == [False, True, False]


async def test_a_silent_request_is_an_outage_but_a_silent_gateway_is_not(discord, link, monkeypatch):
    monkeypatch.setattr("bot.link.SILENCE_SECONDS", 1)
    discord.faults = [Fault(delay=60)]
    async with (
        aiohttp.ClientSession(discord.url, trace_configs=[link.trace]) as session,
        session.ws_connect(gateway.PATH) as socket,
    ):
        await socket.receive_json()
        with pytest.raises(TimeoutError):
            await session.get("/api/v10/users/@me")
        await socket.send_json({"op": 1})
        assert await socket.receive_json() == {"op": 11}
    assert not link.is_up and link.failing_for >= 0.99


def test_the_link_is_up_only_when_every_shard_is(link):
    for shard, is_connected, is_up in ((0, False, False), (1, False, False), (0, True, False), (1, True, True)):
        link.note_shard(shard, is_connected)
        assert link.is_up is is_up


async def test_a_message_sent_again_after_a_crash_is_not_doubled_but_brought_up_to_date(discord, monkeypatch):
    town = Town(discord)
    channel_id = town.channel(town.server())
    monkeypatch.setattr(Route, "BASE", f"{discord.url}/api/v10")
    async with Client(intents=Intents.none()) as client:
        await client.login(TOKEN)
        channels = Channels(client, Painter({}, Strain(Worker())))
        sent = {await channels.send(channel_id, Screen(f"{name} to play"), "nonce") for name in ("Ana", "Dan")}
    assert [(post.id, post.content) for post in town.posts(channel_id)] == [(*sent, "Dan to play")]


def test_making_the_bot_leaves_the_time_out_of_other_sessions_alone():
    before = aiohttp.client.DEFAULT_TIMEOUT
    create_bot(Settings(_env_file=None, discord_url=None))
    assert aiohttp.client.DEFAULT_TIMEOUT is before

"""`/health` and `/metrics` of the real process, and its log."""

import asyncio
import re
import socket
import sqlite3
from contextlib import closing

import aiohttp
import psutil
from prometheus_client.parser import text_string_to_metric_families

from tests.cli.conftest import free_port
from tests.cli.test_serve import failure
from tests.loopback import CONNECTED, TOKEN, Fault, Party, Town, running_remi


async def get(port, path):
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def health_becomes(port, status, words):
    async with asyncio.timeout(60):
        while (answer := await get(port, "/health"))[0] != status or words not in answer[1]:  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def test_the_endpoints_and_the_log_follow_the_bot_and_give_nothing_away(tmp_path, discord):
    port, town = free_port(), Town(discord)
    server = town.server()
    party = Party(town, server, seats=2)
    async with running_remi(tmp_path, discord.url, DISCORD_TOKEN=TOKEN, REMI_MONITOR_PORT=str(port)) as remi:
        await remi.says(CONNECTED)
        held = psutil.Process(remi.process.pid).net_connections()
        assert [tuple(c.laddr) for c in held if c.status == psutil.CONN_LISTEN] == [("127.0.0.1", port)]
        await health_becomes(port, 200, "ok")

        discord.faults.append(Fault("PATCH", "/channels/*/messages/*", status=400, code=50035))
        await party.start()
        await remi.says(f"[server {server}] [table 1]: A board post failed")
        _status, metrics = await get(port, "/metrics")
        samples = [s for family in text_string_to_metric_families(metrics) for s in family.samples]
        value = {(sample.name, *sample.labels.values()): sample.value for sample in samples}
        assert [value[f"remi_{name}",] for name in ("healthy", "servers", "live_tables", "errors_total")] == [1] * 4
        assert value["remi_interactions_total",] == 3 and 2 <= value["remi_answer_seconds_count",] <= 3
        assert value["remi_discord_requests_total", "400"] == 1
        assert not re.search(f"{server}|{party.channel_id}|{party.players[0].id}", metrics)

        with closing(sqlite3.connect(tmp_path / "remi.db")) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            await party.players[0].slash("remi language", language="en")
            await health_becomes(port, 503, "the clocks stand still")
        async with discord.unreachable():
            await health_becomes(port, 503, "Discord is out of reach")
        tokens = [interaction.token for interaction in discord.backend.interactions.values()]
        assert tokens and not any(secret in remi.output for secret in (TOKEN, *tokens, "Player1"))


async def test_a_port_that_is_taken_is_named(tmp_path, discord):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        output = await failure(tmp_path, discord.url, 2, REMI_MONITOR_PORT=str(taken.getsockname()[1]))
    assert "REMI_MONITOR_PORT can't be listened on" in output

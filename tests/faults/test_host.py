"""The real process on a host that freezes or whose clock is wrong, and with a Discord that says odd things."""

import asyncio
import signal
import socket
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import aiohttp
import pytest

from bot.services.clock import STALL_SECONDS
from tests.faults.test_process import Game
from tests.loopback import TOKEN, Person, Town, eventually, insist, running_remi
from tests.loopback.refusals import PRIVATE_THREAD
from tests.loopback.server import json_reply

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows can't freeze a child with a signal")

SHIFTED = (sys.executable, Path(__file__).with_name("shifted.py"))
YEAR = 365 * 24 * 3600


def shift(folder, seconds):
    (folder / "next").write_text(str(seconds), "utf-8")
    (folder / "next").replace(folder / "shift")


def write(game, query, *values):
    with closing(sqlite3.connect(game.file, timeout=60)) as file, file:
        file.execute(query, values)


def has_timed_out(game):
    return bool(game.rows("SELECT 1 FROM events WHERE author = 'clock'"))


async def test_a_wrong_clock_moves_no_deadline_and_deletes_nothing_and_a_freeze_is_forgiven(tmp_path, discord):
    town = Town(discord)
    game = Game(town, town.server(), tmp_path)
    shift(tmp_path, 0)
    async with running_remi(tmp_path, discord.url, command=SHIFTED, DISCORD_TOKEN=TOKEN) as remi:
        await game.start()
        write(game, "INSERT INTO departures VALUES (1, ?)", int(time.time()))
        for steps, seconds in enumerate((-30, -3600, YEAR), 1):
            shift(tmp_path, seconds)
            await eventually(lambda steps=steps: remi.output.count("its clock was changed") == steps)
            await game.turn()
            assert 240 < game.deadline - time.time() <= 301 and await game.is_shown()
        assert await remi.stop() == 0

    # It starts a year ahead, with a turn that has less time left than the freeze will take.
    write(game, "DELETE FROM deadlines WHERE kind != 'turn'")
    write(game, "UPDATE deadlines SET due_at = (SELECT max(value) FROM meta WHERE key LIKE 'heartbeat%') + 4")
    stored = game.deadline
    async with running_remi(tmp_path, discord.url, command=SHIFTED, DISCORD_TOKEN=TOKEN) as remi:
        await remi.says("so Remi goes by Discord's")
        await remi.says("emojis could not be uploaded")  # by then the clocks run
        remi.process.send_signal(signal.SIGSTOP)
        before = game.deadline
        await asyncio.sleep(STALL_SECONDS + 2)
        remi.process.send_signal(signal.SIGCONT)
        await eventually(lambda: game.deadline >= before + STALL_SECONDS or has_timed_out(game))
        assert not has_timed_out(game) and stored < game.deadline < time.time() + 10
        shift(tmp_path, 0)
        await eventually(lambda: has_timed_out(game))
        assert game.rows("SELECT guild_id FROM departures") == [(1,)] and " ERROR " not in remi.output


async def test_odd_data_and_a_revoked_token_are_named_and_play_goes_on(tmp_path, discord):
    async def health():
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
            return response.status, (await response.text()).strip()

    async def odd_emojis(request):
        return json_reply({}) if request.path.endswith("/emojis") else None

    async def revoked(request):
        return (
            json_reply({"message": "401: Unauthorized", "code": 0}, 401) if "Authorization" in request.headers else None
        )

    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    town = Town(discord)
    game = Game(town, guild_id := town.server(), tmp_path)
    discord.interceptors.append(odd_emojis)
    async with running_remi(tmp_path, discord.url, DISCORD_TOKEN=TOKEN, REMI_MONITOR_PORT=str(port)) as remi:
        await game.start()
        await remi.says("could not be uploaded (an odd reply: it lacks 'items')")
        discord.backend.emit("CHANNEL_CREATE", {"id": "5", "guild_id": str(guild_id), "type": 0, "name": "new"})
        await remi.says("A CHANNEL_CREATE event could not be read, and was dropped: it lacks 'position'")
        assert await game.is_shown()

        # However long Discord asks us to wait, an old message is reposted at once.
        discord.refusals.editable_seconds = 0
        await game.turn()
        assert await game.is_shown() and discord.rejections[30046]
        discord.refusals.editable_seconds = 3600

        await a_private_thread(town, guild_id)

        discord.interceptors.append(revoked)
        await game.turn()
        await remi.says("refuses the token")
        assert await health() == (503, "Discord refuses the token")
        discord.interceptors.remove(revoked)
        assert await game.is_shown() and await health() == (200, "ok")


async def a_private_thread(town, guild_id):
    backend, owner = town.backend, Person(town, town.channel(guild_id))
    thread = backend.create_thread(owner.channel_id, "noi", owner.id, type=PRIVATE_THREAD, broadcast=False)
    owner.channel_id = thread.id
    assert f"Mention <@{backend.bot_user.id}> here" in (await insist(owner, "remi new")).content
    backend.add_thread_member(thread.id, backend.bot_user.id)
    assert not (await insist(owner, "remi new")).is_ephemeral

"""The real process on a host that differs from ours, or where something hangs."""

import sqlite3
import sys
from contextlib import closing

from tests.cli.conftest import free_port
from tests.cli.test_doctor import doctor
from tests.cli.test_monitor import health_becomes
from tests.cli.test_serve import start_once
from tests.loopback import CONNECTED, TOKEN, Party, Town, running_remi
from tests.loopback.activities import ENTRY_POINT, TRANSLATED, enable_activities

ON_A_MAC = """
import sys, types, bot.cli
bot.cli.sys = types.SimpleNamespace(platform="darwin", stdout=sys.stdout, stderr=sys.stderr)
bot.cli.main(["doctor"])
import aiohttp.connector
print("verified by", type(aiohttp.connector._SSL_CONTEXT_VERIFIED).__module__)
"""


async def test_off_linux_certificates_are_checked_by_the_system(tmp_path, discord):
    async with running_remi(
        tmp_path, discord.url, command=(sys.executable, "-c", ON_A_MAC), DISCORD_TOKEN=TOKEN
    ) as remi:
        await remi.says("verified by truststore")


async def test_a_deadline_that_is_not_served_shows_in_the_health_until_it_is(tmp_path, discord):
    port, town = free_port(), Town(discord)
    party = Party(town, town.server(), seats=2)
    async with running_remi(tmp_path, discord.url, DISCORD_TOKEN=TOKEN, REMI_MONITOR_PORT=str(port)) as remi:
        await remi.says(CONNECTED)
        await health_becomes(port, 200, "ok")
        await party.start()
        with closing(sqlite3.connect(tmp_path / "remi.db", isolation_level=None)) as file:
            file.execute("UPDATE deadlines SET due_at = due_at - 1000")  # behind the back of the table in memory
            await health_becomes(port, 503, "tables with an overdue deadline: 1")
            file.execute("UPDATE deadlines SET due_at = due_at + 1000")
        await health_becomes(port, 200, "ok")


async def test_an_activitys_entry_point_is_kept_as_it_is_and_is_no_fault(tmp_path, discord):
    sent_back = enable_activities(discord)
    status, found = await doctor(tmp_path, discord)
    assert status == 0 and "None are registered" in found["commands"]
    await start_once(tmp_path, discord)
    status, found = await doctor(tmp_path, discord, "--register")
    assert status == 0 and found["commands"].startswith("ok") and "launch" not in found["commands"]
    assert sent_back == [ENTRY_POINT | TRANSLATED] * 2

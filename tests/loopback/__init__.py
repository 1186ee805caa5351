"""A Discord on 127.0.0.1, over real HTTP and WebSocket, and the real `remi` process to run against it.

async with LoopbackDiscord() as discord, running_remi(folder, discord.url, DISCORD_TOKEN=TOKEN) as remi:
    await eventually(lambda: discord.gateway.identifies)
    assert await remi.stop() == 0
"""

from tests.loopback.process import Remi, running_remi
from tests.loopback.server import TOKEN, LoopbackDiscord
from tests.loopback.waiting import eventually

__all__ = ["TOKEN", "LoopbackDiscord", "Remi", "eventually", "running_remi"]

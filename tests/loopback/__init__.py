"""A Discord on 127.0.0.1, over real HTTP and WebSocket, the real `remi` process to run against it, and players.

async with LoopbackDiscord() as discord, running_remi(folder, discord.url, DISCORD_TOKEN=TOKEN) as remi:
    town = Town(discord)
    party = Party(town, town.server())
    await party.start(hands=1)
    await party.play()
"""

from tests.loopback.entrants import Field
from tests.loopback.people import Exchange, Person, Town, widgets
from tests.loopback.players import Party, Player, insist
from tests.loopback.process import CONNECTED, Remi, running_remi
from tests.loopback.server import TOKEN, Fault, LoopbackDiscord
from tests.loopback.waiting import eventually

__all__ = [
    "CONNECTED",
    "TOKEN",
    "Exchange",
    "Fault",
    "Field",
    "LoopbackDiscord",
    "Party",
    "Person",
    "Player",
    "Remi",
    "Town",
    "eventually",
    "insist",
    "running_remi",
    "widgets",
]

"""Play with the delays of a real link, and with people who take a moment to click on what they saw."""

import asyncio
import sys
from random import Random

import pytest

from bot.present.controls import TableAction
from tests.loopback import TOKEN, Party, Town, insist, running_remi, widgets

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows kills a child instead of signalling it")

TABLES, DEALS = 2, 2


def is_at_break(party):
    return all(widgets(player.panel, TableAction.NEXT) for player in party.players)


async def hurry_to_the_break(party):
    while not is_at_break(party):
        for player in party.players:
            if not widgets(player.panel, TableAction.NEXT):
                await player.step()
        await asyncio.sleep(0.01)


async def go_on_until_the_first_throw(party, chance):
    """Gives what went wrong."""

    async def play(player):
        while not thrown:
            if (step := player.next_step()) is None:
                await asyncio.sleep(0.05)
                continue
            await asyncio.sleep(chance.uniform(0.7, 3))
            widget, is_next = step[0], step[0].control.action == TableAction.NEXT
            if not is_next and widget.message.id not in party.town.backend.messages[party.channel_id]:
                faults.append(f"{widget.control} vanished")
            if (await player.step(step)).answer is None:
                faults.append(f"{widget.control} was not answered")
            thrown.extend([player] if not is_next and player.next_step() is None else [])

    faults, thrown = [], []
    await asyncio.gather(*map(play, party.players))
    return faults


async def test_at_a_new_deal_no_panel_vanishes_under_its_player_and_every_click_is_answered(tmp_path, discord):
    town, chance = Town(discord), Random(1)
    server = town.server()
    parties = [Party(town, server) for _ in range(TABLES)]
    async with running_remi(tmp_path, discord.url, DISCORD_TOKEN=TOKEN) as remi, asyncio.timeout(240):
        for party in parties:
            await party.start(hands=DEALS + 1, clock=300)
            for player in party.players:
                await insist(player, "remi rack")
        for _ in range(DEALS):
            await asyncio.gather(*map(hurry_to_the_break, parties))
            discord.set_real_delays()
            faults = await asyncio.gather(*(go_on_until_the_first_throw(party, chance) for party in parties))
            discord.set_real_delays(False)
            assert faults == [[]] * TABLES
        assert " ERROR " not in remi.output

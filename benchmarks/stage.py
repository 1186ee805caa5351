"""The real `remi` process against a loopback Discord, for the benchmarks that need both."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.present.controls import TableAction
from tests.loopback import TOKEN, Exchange, LoopbackDiscord, Party, Remi, Town, running_remi
from tests.loopback.people import PATIENCE

SETTLE_SECONDS = 0.05  # for the public table and the other panels, so that each click is timed alone


@asynccontextmanager
async def town() -> AsyncIterator[tuple[Town, Path]]:
    with TemporaryDirectory() as folder:
        async with LoopbackDiscord(keeps_history=False) as discord:
            yield Town(discord), Path(folder)


def remi(where: Town, folder: Path) -> AbstractAsyncContextManager[Remi]:
    return running_remi(folder, where.discord.url, shows=False, DISCORD_TOKEN=TOKEN)


async def moves(parties: Sequence[Party], count: int) -> list[Exchange]:
    """Play at each table in turn, a click at a time, until so many of the clicks were moves."""
    made: list[Exchange] = []
    async with asyncio.timeout(30 + count / 4):
        while len(made) < count:
            for party in parties:
                await asyncio.sleep(SETTLE_SECONDS)
                if player := next((player for player in party.players if player.next_step()), None):
                    is_move = player.next_step()[0].control.action in (TableAction.PLAY, TableAction.THROW)
                    made += [await player.step()][:is_move]
    return made


def ms(exchange: Exchange) -> float:
    """From the click to its answer's arrival, or to giving up."""
    return 1000 * (PATIENCE if exchange.answered_in is None else exchange.answered_in)

"""The real `remi` process against a loopback Discord, for the benchmarks that need both."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.present.controls import Control, TableAction
from tests.loopback import TOKEN, Exchange, LoopbackDiscord, Party, Person, Remi, Town, running_remi
from tests.loopback.people import PATIENCE, Widget

SETTLE_SECONDS = 0.05  # for the public table and the other panels, so that each click is timed alone


@asynccontextmanager
async def town() -> AsyncIterator[tuple[Town, Path]]:
    with TemporaryDirectory() as folder:
        async with LoopbackDiscord(keeps_history=False) as discord:
            yield Town(discord), Path(folder)


def remi(where: Town, folder: Path) -> AbstractAsyncContextManager[Remi]:
    return running_remi(folder, where.discord.url, shows=False, DISCORD_TOKEN=TOKEN)


@asynccontextmanager
async def floor(size: int, has_real_delays: bool = False) -> AsyncIterator[Callable[[], Awaitable[Exchange]]]:
    """A way to click on a bare handler, on a Discord of its own, which answers with a picture of so many bytes."""
    async with town() as (where, _):
        where.discord.set_real_delays(has_real_delays)
        server = where.server()
        person = Person(where, where.channel(server))
        message = where.backend.create_message(person.channel_id, where.backend.bot_user.id, "rack")
        command, root = (sys.executable, "-m", "benchmarks.floor"), Path(__file__).parents[1]
        variables = {"DISCORD_TOKEN": TOKEN, "FLOOR_BYTES": str(size)}
        async with running_remi(root, where.discord.url, command=command, shows=False, **variables):
            await where.opens(server)
            yield partial(person.use, Widget(message, Control(TableAction.RACK), []))


def answer_sizes(where: Town) -> list[int]:
    """Grows by the size of the picture in each first answer from now on, or by 0 for a deferral."""
    sizes: list[int] = []

    def note(_method: str, path: str, answer: Any) -> None:
        if path.startswith("/interactions/"):
            files = answer.get("resource", {}).get("message", {}).get("attachments")
            sizes.append(files[0]["size"] if files else 0)

    where.discord.observers.append(note)
    return sizes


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

"""From a click to the new rack, against a bare discord.py handler on the same loopback Discord."""

import asyncio
import sys
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks import stage
from benchmarks.figures import Figure, percentile
from bot.present.controls import Control, TableAction
from tests.loopback import TOKEN, Exchange, Party, Person, running_remi
from tests.loopback.people import Widget

MOVES_A_TABLE = 80  # about a hand


def measure(moves: int = 400) -> list[Figure]:
    return asyncio.run(_measure(moves))


async def _measure(count: int) -> list[Figure]:
    moves, size, deferrals = await _moves(count)
    ours, floor = [stage.ms(move) for move in moves], median(map(stage.ms, await _floor(count, size)))
    baseline = f"{median(ours):.1f} ms against {floor:.2f} ms for a ready-made {size // 1000} kB"
    return [
        Figure("move_vs_floor", median(ours) / floor, "<= 15", baseline),
        Figure("move_p99_ms", percentile(ours, 0.99)),
        Figure("move_deferrals", deferrals, "== 0", f"in {len(moves)} moves; without one, an answer is one request"),
    ]


async def _moves(count: int) -> tuple[list[Exchange], int, int]:
    """In four-seat hands with assistance on. Also the median size of their pictures, and the deferrals."""
    sizes: list[int] = []

    def note_size(_method: str, path: str, answer: Any) -> None:
        if path.startswith("/interactions/"):
            files = answer.get("resource", {}).get("message", {}).get("attachments")
            sizes.append(files[0]["size"] if files else 0)

    async with stage.town() as (town, folder):
        server = town.server()
        parties = [Party(town, server) for _ in range(-(-count // MOVES_A_TABLE))]
        async with stage.remi(town, folder):
            for party in parties:
                await party.start(hands=50, clock=300)
            town.discord.observers.append(note_size)
            moves = await stage.moves(parties, count)
    return moves, int(median(sizes)), sizes.count(0)


async def _floor(count: int, size: int) -> list[Exchange]:
    async with stage.town() as (town, _):
        server = town.server()
        person = Person(town, town.channel(server))
        message = town.backend.create_message(person.channel_id, town.backend.bot_user.id, "rack")
        command, root = (sys.executable, "-m", "benchmarks.floor"), Path(__file__).parents[1]
        async with running_remi(root, town.discord.url, command=command, DISCORD_TOKEN=TOKEN, FLOOR_BYTES=str(size)):
            await town.opens(server)
            clicks = []
            for _ in range(count):
                await asyncio.sleep(stage.SETTLE_SECONDS)
                clicks.append(await person.use(Widget(message, Control(TableAction.RACK), [])))
    return clicks

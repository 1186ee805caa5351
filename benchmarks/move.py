"""From a click to the new rack, against a bare discord.py handler on the same event loop, a click of each in turn."""

import asyncio
from statistics import median

from benchmarks import stage
from benchmarks.figures import Figure, percentile
from tests.loopback import Party

MOVES_A_TABLE = 80  # about a hand


def measure(moves: int = 400) -> list[Figure]:
    return asyncio.run(_measure(moves))


async def _measure(count: int) -> list[Figure]:
    """In four-seat hands with assistance on."""
    async with stage.town() as (town, folder):
        server = town.server()
        parties = [Party(town, server) for _ in range(-(-count // MOVES_A_TABLE))]
        async with stage.remi(town, folder):
            for party in parties:
                await party.start(hands=50, clock=300)
            sizes = stage.answer_sizes(town)
            await stage.moves(parties, 10 * len(parties))  # which tells how large a picture is
            size, ours, bare = int(median(sizes)), [], []
            async with stage.floor(size) as click_floor:
                sizes.clear()
                while len(ours) < count:
                    ours += map(stage.ms, await stage.moves([parties[len(ours) % len(parties)]], 1))
                    await asyncio.sleep(stage.SETTLE_SECONDS)
                    bare.append(stage.ms(await click_floor()))
    baseline = f"{median(ours):.1f} ms against {median(bare):.2f} ms for a ready-made {size // 1000} kB"
    return [
        Figure("move_vs_floor", median(ours) / median(bare), "<= 15", baseline),
        Figure("move_p99_ms", percentile(ours, 0.99)),
        Figure("move_deferrals", sizes.count(0), "== 0", f"in {count} moves; without one, an answer is one request"),
    ]

"""The real process on a bad day. Starting it is slow, so each test takes it through several troubles."""

import asyncio
import signal
import sqlite3
import sys
from contextlib import closing

import psutil
import pytest

from bot.present.controls import TableAction
from bot.present.panel.taps import read_tap
from cogs.delivery.sender import SLOW_SECONDS
from tests.faults.audit import rows
from tests.loopback import TOKEN, Fault, Party, Town, eventually, insist, running_remi, widgets
from tests.loopback.people import DEADLINE

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows kills a child instead of signalling it")


class Game:
    """Two players, who move only when they are told to."""

    def __init__(self, town, guild_id, folder):
        self.town, self.discord, self.file = town, town.discord, folder / "remi.db"
        self.party = Party(town, guild_id, seats=2)

    async def start(self):
        await self.party.start(hands=1, clock=300)
        for player in self.party.players:
            await insist(player, "remi start")
        await self.turn()

    async def mover(self):
        return await eventually(lambda: next((p for p in self.party.players if is_to_move(p)), None))

    async def turn(self):
        mover = await self.mover()
        while is_to_move(mover):
            await mover.step()

    async def is_shown(self):
        await eventually(lambda: not self.rows("SELECT 1 FROM posts WHERE shown < wanted AND table_id = {id}"))
        (board,) = (post for post in self.town.posts(self.party.channel_id) if widgets(post, TableAction.SCORES))
        return f"**{self.town.backend.get_user((await self.mover()).id).name}** to play" in board.content

    def rows(self, query):
        return rows(self.file, query.format(id=f"(SELECT id FROM tables WHERE channel_id = {self.party.channel_id})"))

    @property
    def draws(self):
        return len(self.rows("SELECT 1 FROM events WHERE body = 'draw' AND table_id = {id}"))

    @property
    def deadline(self):
        return self.rows("SELECT due_at FROM deadlines WHERE kind = 'turn' AND table_id = {id}")[0][0]


def is_to_move(player):
    return bool(widgets(player.panel, TableAction.PLAY) or widgets(player.panel, TableAction.THROW))


async def test_play_goes_on_through_failing_slow_and_unreachable_discord(tmp_path, discord):
    town = Town(discord)
    game = Game(town, town.server(), tmp_path)
    async with running_remi(tmp_path, discord.url, DISCORD_TOKEN=TOKEN) as remi:
        await game.start()
        await failing_requests(game)
        await a_click_while_the_gateway_is_down(game)
        await a_deletion_that_hangs(game)
        await an_outage(game, remi)
        await slow_uploads_and_a_busy_database(game)
        assert " ERROR cogs" not in remi.output and not discord.limits.refused["global"]


async def failing_requests(game):
    faults = [
        Fault("POST", "/interactions/*", status=429),
        Fault("POST", "/interactions/*", status=502, lands=True),
        Fault("PATCH", "/channels/*", status=429),
        Fault("PATCH", "/channels/*", status=500),
    ]
    game.discord.faults += faults
    await game.turn()
    assert await game.is_shown() and game.draws == 1
    await eventually(lambda: not any(fault.times for fault in faults))


async def a_click_while_the_gateway_is_down(game):
    mover, gateway, clicks = await game.mover(), game.discord.gateway, []

    async def click_first(request):
        if "Upgrade" in request.headers and not clicks:
            clicks.append(asyncio.create_task(mover.use(mover.next_step()[0], while_down=True)))
            await eventually(lambda: game.town.exchanges)

    game.discord.interceptors.append(click_first)
    await gateway.disconnect()
    await eventually(lambda: game.draws == 2)
    await clicks[0]
    await game.turn()
    assert (gateway.resumes, len(gateway.identifies), game.draws) == (1, 1, 2)


async def a_deletion_that_hangs(game):
    held, let_go = [], asyncio.Event()

    async def hold(request):
        if request.method == "DELETE" and "/channels/" in request.path:
            held.append(request.path)
            await let_go.wait()

    def boards():
        return [post for post in game.town.posts(game.party.channel_id) if widgets(post, TableAction.SCORES)]

    game.discord.interceptors.append(hold)
    mover = await game.mover()
    await insist(mover, "remi table")
    await eventually(lambda: held)
    await game.turn()
    name = game.town.backend.get_user((await game.mover()).id).name
    await eventually(lambda: f"**{name}** to play" in boards()[-1].content)
    assert len(held) == len(set(held)) and len(boards()) == 2

    # It ends while the table's next edit, which read the rows before that, is on its way.
    async def end_deletion_first(request):
        if request.method == "PATCH" and "/channels/" in request.path:
            let_go.set()
            await eventually(lambda: not game.rows("SELECT 1 FROM posts WHERE removed"))
            await asyncio.sleep(0.1)

    game.discord.interceptors.append(end_deletion_first)
    await game.turn()
    assert await game.is_shown()
    game.discord.interceptors.remove(end_deletion_first)
    await game.turn()
    assert await game.is_shown() and len(held) == len(set(held))


async def an_outage(game, remi):
    before = game.deadline
    async with game.discord.unreachable():
        await remi.says("Attempting a reconnect")
        await asyncio.sleep(1)
    await eventually(lambda: game.deadline > before)


async def slow_uploads_and_a_busy_database(game):
    mover = await game.mover()
    (other,) = set(game.party.players) - {mover}
    game.discord.faults.append(Fault("POST", "/interactions/*", delay=SLOW_SECONDS + 0.1, times=4))
    await asyncio.gather(*(other.slash("remi help") for _ in range(4)))
    await insist(other, "remi help")  # by then the bot has read those answers

    async def slow_upload(request):
        if "multipart" in request.headers.get("Content-Type", ""):
            await asyncio.sleep(DEADLINE + 0.1)

    game.discord.interceptors.append(slow_upload)
    asking = asyncio.create_task(other.slash("remi rack"))
    await eventually(lambda: asking.done() or any(e.acknowledged_in for e in game.town.exchanges.values()))
    with closing(sqlite3.connect(game.file, timeout=60)) as file:
        file.execute("BEGIN IMMEDIATE")
        drawing = await mover.use(mover.next_step()[0], waits=False)
    game.discord.interceptors.remove(slow_upload)
    assert drawing.acknowledged_in and (await asking).acknowledged_in and (await asking).answer
    await game.turn()
    assert game.draws == 6


async def test_two_processes_serve_their_own_shards_from_one_database(tmp_path, discord):
    town = Town(discord)
    first, second = (Game(town, town.server(shard, of=2), tmp_path) for shard in (0, 1))

    def serving(shard):
        return running_remi(tmp_path, discord.url, DISCORD_TOKEN=TOKEN, REMI_SHARD_COUNT="2", REMI_SHARD_IDS=shard)

    async with serving("0") as zero, serving("1") as one:
        await asyncio.gather(first.start(), second.start())
        async with serving("1") as intruder:
            await asyncio.gather(first.turn(), second.turn())
            assert await intruder.exit_status() == 2
            assert "another remi process is already serving shard 1 of 2" in intruder.output
        assert sorted(identify["shard"] for identify in discord.gateway.identifies) == [[0, 2], [1, 2]]
        assert await first.is_shown() and await second.is_shown()

        await a_stop_in_mid_throw(first, zero)
        # The stopped shard's turn runs out, which is none of the other's business.
        with closing(sqlite3.connect(first.file, timeout=60)) as file, file:
            file.execute("UPDATE deadlines SET due_at = 1 WHERE table_id = ?", first.rows("SELECT {id}")[0])
        if sys.platform == "linux":
            await a_full_disk(second, one)
        await second.turn()
        assert await second.is_shown() and (first.draws, second.draws, first.deadline) == (2, 2, 1)


async def a_stop_in_mid_throw(game, remi):
    mover = await game.mover()
    await insist(mover, "remi draw")
    tile = read_tap(widgets(mover.panel, TableAction.THROW)[0].control).throw.tile
    refusal = Fault("POST", "/interactions/*", status=429)
    game.discord.faults += [refusal, Fault("PATCH", "/channels/*", status=500)]
    throwing = asyncio.create_task(mover.slash("remi throw", tile=str(tile)))
    await eventually(lambda: not refusal.times)
    assert await remi.stop(signal.SIGTERM) == 0
    assert (await throwing).answer and not is_to_move(mover)
    assert not game.rows("SELECT 1 FROM posts WHERE shown < wanted AND table_id = {id}") and await game.is_shown()
    assert "Traceback" not in remi.output


async def a_full_disk(game, remi):
    """The operating system refuses every write of the process."""
    process, mover = psutil.Process(remi.process.pid), await game.mover()
    soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, hard))
    assert "could not be saved" in (await insist(mover, "remi draw")).content and game.draws == 1
    process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))

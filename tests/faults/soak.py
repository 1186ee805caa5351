"""`make soak`: every kind of game against the real process, which is killed again and again."""

import argparse
import asyncio
import signal
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

from bot.present.controls import TableAction
from bot.present.puzzle.controls import PuzzleAction
from tests.faults.audit import audit, rows
from tests.loopback import (
    TOKEN,
    Field,
    LoopbackDiscord,
    Party,
    Person,
    Remi,
    Town,
    eventually,
    insist,
    running_remi,
    widgets,
)

LONGEST_TURN = 300  # seconds; no clock should run out, however slow the machine
EARLY_SHARE = 0.1  # of the kills, which come while the bot is starting
MOST_REQUESTS = 150  # that the bot makes before it is killed
LONGEST_LIFE = 4  # seconds after connecting, should it make fewer
ZONES = "Europe/London", "Asia/Dhaka", "Pacific/Fiji", "America/Mexico_City"


@dataclass(frozen=True)
class Plan:
    kills: int = 1000
    seed: int = 1
    parties: tuple[int, ...] = (2, 3, 4)  # their seats
    entrants: int = 7
    rounds: int = 2
    is_whole: bool = True  # with a table against a computer, a league, a series and puzzles
    seconds: int = 3 * 3600  # for the whole run


class Soak:
    def __init__(self, plan: Plan, folder: Path, discord: LoopbackDiscord) -> None:
        self.plan, self.folder, self.discord = plan, folder, discord
        self.file = folder / "remi.db"
        self.chance = Random(plan.seed)
        self.town = Town(discord)
        self.guild_id = self.town.server()
        self.puzzle_channel = self.town.channel(self.guild_id)
        self.counts: Counter[str] = Counter()
        self._requests_left = 0
        self._is_time = asyncio.Event()
        discord.observers.append(self._count_request)

    async def run(self) -> Counter[str]:
        games = [lambda seats=seats: self._match(seats) for seats in self.plan.parties]
        games += [self._tournament]
        games += [self._practice, self._league, self._series, self._puzzle] * self.plan.is_whole
        async with asyncio.timeout(self.plan.seconds):
            async with asyncio.TaskGroup() as group:
                playing = [group.create_task(self._again_and_again(game)) for game in games]
                while self.counts["kills"] < self.plan.kills:
                    await self._live_and_die()
                    print(f"Killed {self.counts['kills']} of {self.plan.kills}", end="\r", flush=True)
                async with self._remi() as remi:
                    await asyncio.wait(playing)
                    await eventually(lambda: not rows(self.file, "SELECT 1 FROM posts WHERE shown < wanted"))
                    assert await remi.stop() == 0
                    assert " ERROR " not in remi.output
            assert len(rows(self.file, "SELECT DISTINCT tournament_id FROM series_points")) == self.counts["editions"]
            assert len(rows(self.file, "SELECT 1 FROM puzzle_tries")) == self.counts["puzzles"]
            self.counts.update(await audit(self.file, self.town))  # a sum would leave out the noughts
            return self.counts

    def _remi(self) -> AbstractAsyncContextManager[Remi]:
        return running_remi(self.folder, self.discord.url, DISCORD_TOKEN=TOKEN, REMI_AUTO_MOVE_SECONDS="0", shows=False)

    async def _live_and_die(self) -> None:
        is_early = self.chance.random() < EARLY_SHARE
        requests, moment = self.chance.randint(1, MOST_REQUESTS), self.chance.random()
        async with self._remi() as remi:
            if is_early:
                await asyncio.sleep(2 * moment)
            else:
                await self.town.opens(self.guild_id)
                self._requests_left = requests
                self._is_time.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._is_time.wait(), LONGEST_LIFE)
                await asyncio.sleep(moment / 50)
            self.counts.update(kills=1, kills_in_a_click=int(bool(self.town.exchanges)))
            assert await remi.stop(signal.SIGKILL) == -signal.SIGKILL, remi.output
            assert " ERROR " not in remi.output, remi.output
        await self.discord.gateway.disconnect(may_resume=False)
        self.town.give_up()

    def _count_request(self, _method: str, path: str, _answer: object) -> None:
        self._requests_left -= not path.startswith("/applications/")
        if self._requests_left == 0:
            self._is_time.set()

    async def _again_and_again(self, game: Callable[[], Awaitable[None]]) -> None:
        await game()
        while self.counts["kills"] < self.plan.kills:
            await game()

    def _watched(self, company: Party | Field) -> Party | Field:
        for player in company.players:
            player.attempts, player.patience = [], 1.5
        return company

    async def _match(self, seats: int) -> None:
        party = self._watched(Party(self.town, self.guild_id, seats))
        await party.start(hands=self.plan.rounds, clock=LONGEST_TURN)
        await party.play()

    async def _practice(self) -> None:
        party = self._watched(Party(self.town, self.guild_id, 1))
        await insist(party.players[0], "remi practice", hands=1)
        await party.play()

    async def _tournament(self, entrants: int | None = None, **terms: str | int) -> None:
        field = self._watched(Field(self.town, self.guild_id, entrants or self.plan.entrants))
        await field.start(**{"rounds": self.plan.rounds} | terms, hands=1, final=False, clock=LONGEST_TURN)
        await field.play()

    async def _league(self) -> None:
        """In a time zone where it is day, since a league's pings wait out the night."""
        zone = next(zone for zone in ZONES if 9 <= datetime.now(ZoneInfo(zone)).hour < 17)
        await insist(Person(self.town, self.puzzle_channel, manages=True), "settings timezone", zone=zone)
        await self._tournament(4, format="league", rounds=1)
        self.counts["leagues"] += 1

    async def _series(self) -> None:
        """Its organiser starts each edition early, and stops the series before the one after the last is announced."""
        field = self._watched(Field(self.town, self.guild_id, 3))
        await field.start(rounds=1, hands=1, final=False, clock=LONGEST_TURN, repeat="weekly", start="in 2h")
        for edition in count(1):
            await field.play()
            self.counts["editions"] = edition
            if self.counts["kills"] == self.plan.kills:
                break
            await field.enter(f"#{edition + 1}")
        await field.stop_series()

    async def _puzzle(self) -> None:
        """The try is given up, which spends it as going out does."""
        person = Person(self.town, self.puzzle_channel)
        while not widgets(shown := await insist(person, "remi daily"), PuzzleAction.SHARE):
            asking = await person.use(next(w for w in widgets(shown) if f"/{TableAction.MORE}/" in w.control.detail))
            for giving_up in widgets(asking.answer, PuzzleAction.GIVE_UP):
                if (await person.use(giving_up)).answer:
                    assert widgets(await insist(person, "remi daily"), PuzzleAction.SHARE), (
                        "an acknowledged try is lost"
                    )
        self.counts["puzzles"] += 1
        await asyncio.sleep(1)


async def soak(plan: Plan, folder: Path) -> Counter[str]:
    async with LoopbackDiscord(keeps_history=False) as discord:
        discord.limits.buckets.clear()  # the players are far quicker than people
        return await Soak(plan, folder, discord).run()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=Plan.kills)
    parser.add_argument("--seed", type=int, default=Plan.seed, help="for the moments of the kills")
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        counts = asyncio.run(soak(Plan(**vars(parser.parse_args())), Path(folder)))
    print()
    for name, number in counts.items():
        print(f"{number:8} {name.replace('_', ' ')}")
    print(f"Every check passed, in {time.monotonic() - started:.0f} s.")


if __name__ == "__main__":
    main()

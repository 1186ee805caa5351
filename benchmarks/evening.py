"""A busy evening: friends' matches, games against computers, tournaments, mirrors, reviews and GIFs, without end."""

import asyncio
import time
from collections import Counter
from collections.abc import Coroutine, Iterator
from contextlib import suppress
from itertools import count
from random import Random
from typing import Any

from simcord.backend.models import Message

from benchmarks import stage
from bot.game.moves import Draw, Throw
from bot.present.controls import TableAction, pack_moves, unpack_moves
from bot.present.replay.buttons import ReplayAction
from tests.loopback import Exchange, Field, Party, Person, Player, Town, eventually, insist, widgets
from tests.loopback.entrants import Entrant
from tests.loopback.people import Widget

THINKING_SECONDS = 0.3, 3  # from seeing to clicking
TABLES_A_SERVER = 10
# Of every 50 tables. A computer's table has one member and three `hard` ones.
IN_A_TOURNAMENT, WITH_COMPUTERS, MIRRORED = 2, 2, 2
MOST_HANDS = 4  # a match has from 1 to so many
PINGED_EVERY = 25  # turns, after which a player's tokens have expired
REVIEW_SECONDS, GIF_SECONDS = 10, 100  # between one and the next
OPENED_A_SECOND = 4  # tables, at the start

_DRAW = pack_moves((Draw(),))
_COMPLAINTS = "⚠️", "went wrong", "could not be saved", "took me too long"
_DOUBLE_TAP = "may be a double tap"


class Meter:
    """What the members get, counted from the last `reset`. Times are in milliseconds."""

    def __init__(self, town: Town) -> None:
        self.unshown: dict[int, float] = {}  # by channel, when a tile was thrown that its table doesn't show yet
        self.thrown: dict[int, tuple[Person, float]] = {}  # by channel, until the next player can draw
        self.mirror_channels: set[int] = set()
        self.reset()
        town.discord.observers.append(self._observe)

    def reset(self) -> None:
        self.answers: list[float] = []
        self.handovers: list[float] = []
        self.lags: list[float] = []
        self.waits: dict[ReplayAction, list[float]] = {ReplayAction.REVIEW: [], ReplayAction.REPLAYGIF: []}
        self.counts: Counter[str] = Counter()

    def note_click(self, action: str, click: Exchange, needs_answer: bool = True) -> None:
        answer = click.answer.content if click.answer else ""
        is_asked_again = _DOUBLE_TAP in answer
        is_refused = not is_asked_again and any(words in answer for words in _COMPLAINTS)
        is_unanswered = click.acknowledged_in is None or (needs_answer and click.answer is None)
        self.counts.update(clicks=1, missed=click.acknowledged_in is None, asked_again=is_asked_again)
        if is_refused or is_unanswered:
            self.counts["failed"] += 1
            silence = "it was not acknowledged in time" if click.acknowledged_in is None else "no answer came"
            print(f"A click on {action} failed: {answer or silence}")

    def _observe(self, method: str, path: str, answer: Any) -> None:
        self.counts["requests"] += 1
        if not path.startswith("/channels/"):
            return
        channel_id = int(path.split("/")[2])
        self.counts["limited_requests"] += 1
        if channel_id in self.mirror_channels:
            self.counts["mirror_edits"] += 1
        elif method == "DELETE":
            self.counts["deletions"] += 1
        elif any(attachment["filename"] == "table.png" for attachment in (answer or {}).get("attachments", ())):
            if channel_id in self.unshown:
                self.lags.append(_since(self.unshown.pop(channel_id)))
        elif method == "POST" and answer.get("mentions"):
            self.counts["pings"] += 1


class Member(Player):
    """A player who is timed, and takes a moment over each click."""

    meter: Meter
    chance = Random(1)
    passes_to_people = True
    waits_for = 0  # reviews and GIFs

    def look_away(self) -> None:
        if not self.waits_for:  # or the token would die in the seconds between the click and its answer
            super().look_away()

    def see(self, message: Message) -> None:
        super().see(message)
        thrower, at = self.meter.thrown.get(self.channel_id, (self, 0))
        if thrower is not self and message is self.panel and any(w.control.detail == _DRAW for w in widgets(message)):
            self.meter.handovers.append(_since(at))
            del self.meter.thrown[self.channel_id]

    async def think(self, _step: Widget) -> None:
        await asyncio.sleep(self.chance.uniform(*THINKING_SECONDS))

    async def use(self, widget: Widget, *values: str, waits: bool = True, while_down: bool = False) -> Exchange:
        meter, action, channel_id = self.meter, widget.control.action, self.channel_id
        is_move = action in (TableAction.PLAY, TableAction.THROW)
        moves = unpack_moves(values[0] if values else widget.control.detail.partition(".")[0]) if is_move else ()
        was_shown, is_throw = channel_id not in meter.unshown, any(isinstance(move, Throw) for move in moves)
        if is_throw:
            meter.unshown.setdefault(channel_id, time.monotonic())
            if self.passes_to_people:
                meter.thrown[channel_id] = self, time.monotonic()
        click = await super().use(widget, *values, waits=waits)
        meter.note_click(action, click, waits)
        if widget.message is self.panel:
            meter.answers.append(stage.ms(click))
        if is_throw and click.answer and widgets(click.answer, TableAction.PLAY) and not self.has_passed:
            if was_shown:  # nothing was thrown: the bot asked whether they meant it
                meter.unshown.pop(channel_id, None)
        elif is_throw:
            meter.counts["turns"] += 1
        return click

    @property
    def has_passed(self) -> bool:
        return bool(widgets(self.panel, TableAction.MORE))


class Competitor(Member, Entrant):
    pass


class Evening:
    def __init__(self, town: Town, tables: int, mirrors: int | None) -> None:
        self.town, self.meter = town, Meter(town)
        Member.meter = self.meter
        servers = [town.server() for _ in range(-(-tables // TABLES_A_SERVER))]
        in_cup, solo = (tables * share // 50 for share in (IN_A_TOURNAMENT, WITH_COMPUTERS))
        self._cup_server, self._entrants = servers[0], 4 * in_cup
        self._parties = [
            Party(town, servers[number % len(servers)], 1 if number < solo else 4, Member)
            for number in range(tables - in_cup)
        ]
        self._mirrored = self._parties[solo:][: tables * MIRRORED // 50 if mirrors is None else mirrors]
        self._ended: Party | None = None  # the friends whose match was the last to end
        self.is_under_way = asyncio.Event()
        self._opened = 0

    def doings(self) -> Iterator[Coroutine[Any, Any, None]]:
        yield from (self._play_matches(party, number) for number, party in enumerate(self._parties))
        yield self._look_back(REVIEW_SECONDS, 0, ReplayAction.REVIEW)
        yield self._look_back(GIF_SECONDS, 1, ReplayAction.REPLAY, ReplayAction.REPLAYGIF)
        if self._entrants:
            yield self._hold_tournaments()

    async def _play_matches(self, party: Party, number: int) -> None:
        await asyncio.sleep(number / OPENED_A_SECOND)
        host, spectator = party.players[0], Person(self.town, self.town.channel(party.players[0].guild_id))
        for match in count(number):
            hands = 1 + match % MOST_HANDS
            if len(party.players) == 1:
                host.passes_to_people = False
                await insist(host, "remi practice", level="hard", opponents=3, hands=hands)
            else:
                await party.start(hands=hands, clock=300)
            if party in self._mirrored:
                self.meter.mirror_channels.add(spectator.channel_id)
                await insist(spectator, "watch table", table=str(party.channel_id))
            self._opened += 1
            if self._opened >= len(self._parties):
                self.is_under_way.set()
            await self._play(party)
            self.meter.counts["matches"] += 1
            self._ended = party if len(party.players) > 1 else self._ended

    async def _hold_tournaments(self) -> None:
        while True:
            field = Field(self.town, self._cup_server, self._entrants, Competitor)
            await field.start(rounds=2, hands=1)
            await self._play(field)

    async def _play(self, company: Party | Field) -> None:
        for player in company.players:
            player.is_done, player.call, player.pinged_every = False, None, PINGED_EVERY
            player.channel_id = company.channel_id
        await company.play()

    async def _look_back(self, seconds: float, seat: int, *actions: ReplayAction) -> None:
        """Each time at the newest match, so that no cache has the answer."""
        while True:
            await asyncio.sleep(seconds if self._ended else 1)
            if self._ended is None:
                continue
            fan, channel_id, shown = self._ended.players[seat], self._ended.channel_id, None
            fan.waits_for += 1
            with suppress(IndexError):
                for action in actions:
                    posts = [shown] if shown else self.town.posts(channel_id)
                    click = await Person.use(fan, [widget for post in posts for widget in widgets(post, action)][-1])
                    self.meter.note_click(action, click)
                    shown = click.answer
                # The first answer may only say that it is being made.
                try:
                    await eventually(lambda made=shown: made is None or bool(made.attachments or made.components))
                    self.meter.waits[actions[-1]].append(_since(click.made_at))
                except TimeoutError:
                    self.meter.counts["failed"] += 1
                    print(f"No {actions[-1]} came, only: {shown.content}")
            fan.waits_for -= 1


def _since(moment: float) -> float:
    return 1000 * (time.monotonic() - moment)

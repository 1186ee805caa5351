"""Scripted players of melded remi. They know no rules: they take the first thing that their panel offers."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from simcord.backend.models import Message

from bot.game.moves import Draw, Moves
from bot.present.controls import Control, TableAction, pack_moves, unpack_moves
from tests.loopback.people import Exchange, Person, Town, Widget, widgets

_DRAW = pack_moves((Draw(),))


@dataclass(slots=True)
class Attempt:
    """A click that asks for moves."""

    control: Control
    moves: Moves
    is_acknowledged: bool = False  # the answer showed them made


class Player(Person):
    def __init__(self, town: Town, channel_id: int) -> None:
        super().__init__(town, channel_id)
        self.turn_seconds = 0.0  # before the first click of a turn
        self.click_seconds = 0.0  # before any other
        self.patience = 60.0  # with nothing to do, before asking for the rack
        self.pinged_every = 0  # so many turns; 0 for never
        self.turns = 0
        self.is_done = False
        self.attempts: list[Attempt] | None = None  # give it a list to have them kept
        self.call: Widget | None = None  # the button of a ping, until it has been pressed
        self._news = asyncio.Event()

    def see(self, message: Message) -> None:
        super().see(message)
        if not message.is_ephemeral:
            self.read(message)
        self._news.set()

    def read(self, post: Message) -> None:
        if self.id in post.ping_user_ids and post.edited_timestamp is None:
            self.channel_id = post.channel_id
            self.call = next(iter(widgets(post)), None)
        self.is_done |= bool(widgets(post, TableAction.REMATCH))

    async def play(self) -> None:
        """Until a result offers a rematch. A click that fails is made again, as people do."""
        while not self.is_done:
            self._news.clear()
            if step := self.next_step():
                await self.think(step[0])
                if self.call and self.call.control.action == TableAction.RACK:
                    self.call = None
                await self.step()
            elif self.call:
                call, self.call = self.call, None
                if (await self.use(call, waits=False)).acknowledged_in is None:
                    self.call = self.call or call
            else:
                with suppress(TimeoutError):
                    async with asyncio.timeout(self.patience):
                        await self._news.wait()
                    continue
                await self.slash("remi rack")

    async def think(self, step: Widget) -> None:
        await asyncio.sleep(self.turn_seconds if step.control.detail == _DRAW else self.click_seconds)

    def next_step(self) -> tuple[Widget, *tuple[str, ...]] | None:
        """What to press, and what to pick in it."""
        offered = widgets(self.panel)
        for wanted in (_is_ready, _is_found_play, _is_draw_or_confirmation, _is_throw, _is_comeback):
            if widget := next(
                (widget for widget in offered[:: -1 if wanted is _is_throw else 1] if wanted(widget)), None
            ):
                return widget, *widget.values[:1]
        return None

    async def step(self, chosen: tuple[Widget, *tuple[str, ...]] | None = None) -> Exchange | None:
        """`chosen` is what they made up their mind to press, whatever has become of it since."""
        if (step := chosen or self.next_step()) is None:
            return None
        widget, *values = step
        control = widget.control
        if control.action not in (TableAction.PLAY, TableAction.THROW):
            return await self.use(widget)
        attempt = Attempt(control, unpack_moves(values[0] if values else control.detail.partition(".")[0]))
        if self.attempts is not None:
            self.attempts.append(attempt)
        exchange = await self.use(widget, *values)
        if exchange.answer is self.panel and _has_moved_on(exchange.answer, control):
            attempt.is_acknowledged = True
            self.turns += control.detail == _DRAW
            if self.pinged_every and self.turns % self.pinged_every == 0 and self.next_step() is None:
                self.look_away()
        return exchange


class Party:
    """Players at a table in a channel of their own."""

    def __init__(self, town: Town, guild_id: int, seats: int = 4, kind: type[Player] = Player) -> None:
        self.town, self.channel_id = town, town.channel(guild_id)
        self.players = [kind(town, self.channel_id) for _ in range(seats)]

    @property
    def turns(self) -> int:
        return sum(player.turns for player in self.players)

    async def start(self, **options: str | int) -> None:
        """`options` are those of `/remi new`."""
        host, *guests = self.players
        await insist(host, "remi new", **options)
        for guest in guests:
            await insist(guest, "remi join")
        await insist(host, "remi start")

    async def play(self) -> None:
        await asyncio.gather(*(player.play() for player in self.players))


async def insist(person: Person, command: str, **given: str | int | bool) -> Message:
    """Give a command again until it is answered."""
    while True:
        if answer := (await person.slash(command, **given)).answer:
            return answer


def _has_moved_on(panel: Message, control: Control) -> bool:
    revisions = [widget.control.revision for widget in widgets(panel) if isinstance(widget.control.action, TableAction)]
    return "⚠️" not in panel.content and (not revisions or max(revisions) > control.revision)


def _is_ready(widget: Widget) -> bool:
    return widget.control.action == TableAction.NEXT or (widget.control.action, widget.control.detail) == (
        "pairs",
        "ready",
    )


def _is_found_play(widget: Widget) -> bool:
    return widget.control.action == TableAction.PLAY and widget.control.detail.endswith("found")


def _is_draw_or_confirmation(widget: Widget) -> bool:
    if widget.control.action != TableAction.PLAY or widget.values:
        return False
    return widget.control.detail == _DRAW or not widgets(widget.message, TableAction.MORE)


def _is_throw(widget: Widget) -> bool:
    return widget.control.action == TableAction.THROW


def _is_comeback(widget: Widget) -> bool:
    return widget.control.action == TableAction.RACK and "You missed two turns" in widget.message.content

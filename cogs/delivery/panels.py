"""Players' private panels: answering with one, and keeping it current and at hand while they wait."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import Concatenate, NamedTuple, ParamSpec

from cachetools import TTLCache

from bot.declines import Declined, Why
from bot.game.refusals import Refused
from bot.present.controls import TableAction
from bot.present.panel.asking import asking_screen, refusal_screen
from bot.present.panel.frame import Panel
from bot.present.panel.painted import painted_panel
from bot.present.panel.turn import panel_screen
from bot.present.screens import Screen
from bot.present.words.declines import decline_words
from bot.services.actor import Actor
from bot.services.application import Application
from bot.services.locks import Locks
from bot.services.scheduler import SWEEP_SECONDS, Alarm, Coalescer
from bot.table import turns
from bot.table.arranging import Verb
from bot.table.sight import Sight, seen_offers, sight
from bot.table.state import Deadline, Table
from bot.table.taps import Played
from cogs.clock import now
from cogs.delivery.chat import Chat
from cogs.delivery.sender import SEND_ERRORS, TOKEN_SECONDS, Private, describe, is_token_dead
from cogs.delivery.strain import Strain
from cogs.request import Request

log = logging.getLogger(__name__)

P = ParamSpec("P")

Draw = Callable[[Panel], Screen]

OLD_PANELS = 10
DOUBLE_TAP_SECONDS = 1.2
_THROW = re.compile(rf":{TableAction.THROW}:\d+:\d+:(?!\.\d+$)")  # and not a place that is only kept
_ARRANGING = "arranging"
PATIENCE = 8  # seconds for a background update, behind which the player's next answer may be waiting


class Shown(NamedTuple):
    """What a panel shows, in as much detail as decides whether to redraw it."""

    controls: object
    scenery: object
    stages: frozenset[object]

    @classmethod
    def of(cls, table: Table, seat: int) -> "Shown":
        hand = table.dealt_hand()
        own_turn = seat == table.mover and table.revision(seat)
        controls = len(table.hands), hand.ended, table.paused, table.ended, table.players[seat].is_away, own_turn
        if table.offers is not None:
            # Of the others, only what they offer may so much as redraw the panel.
            pairs = table.revision(seat), seen_offers(table, seat), seat in table.ready
            return cls((controls, pairs), (table.present, table.vote), _stages(table, seat))
        return cls(
            (controls, table.claimant), (hand.turn, table.ready, table.present, table.vote), _stages(table, seat)
        )


class Need(Enum):
    EDIT = auto()
    NEW = auto()


def _stages(table: Table, seat: int) -> frozenset[object]:
    """What the seat is in the middle of. A panel's controls are live for as long as any of that lasts."""
    is_arranging = table.arrangement(seat).picks is not None and not table.dealt_hand().ended
    return frozenset(filter(None, (_awaited(table, seat), is_arranging and _ARRANGING)))


def _awaited(table: Table, seat: int) -> object | None:
    hand = table.dealt_hand()
    if table.ended or table.paused:
        return None
    if hand.ended or table.offers is not None:
        return None if hand.ended and seat in table.ready else (len(table.hands), table.hands[-1].salt, hand.ended)
    return _turn(table) if seat == table.mover else None


@dataclass(slots=True)
class Window:
    """The bot's private way to one player, which lasts as long as their latest token."""

    token: Request
    panel: Private | None = None
    line: int = 0  # of the chat, when the panel was sent
    hand: int = 0  # in which it was sent
    shown: Shown | None = None
    draw: Draw = panel_screen  # with the question or the refusal that it shows
    scene: object = None  # of its picture
    is_late: bool = False
    tiles_came_at: float = 0  # where there were none: in answer to a click, or with a deal
    is_aside: bool = False  # it shows the rules, or the like
    active_in: tuple[int, int] | None = None  # the hand and turn of their last click
    table_line: int = 0  # where the table stood when they last had a panel
    superseded: list[tuple[Private, frozenset[object]]] = field(default_factory=list)  # with what each shows

    @property
    def live_panel(self) -> Private | None:
        return self.panel if self.panel is not None and self.panel.token.is_alive else None

    @property
    def is_asking(self) -> bool:
        return getattr(self.draw, "func", None) is asking_screen

    def has_picture(self, screen: Screen) -> bool:
        return self.scene is not None and self.scene == getattr(screen.attachment, "scene", None)

    def note(self, shown: Shown, draw: Draw, screen: Screen, is_late: bool) -> None:
        self.shown, self.draw, self.is_late, self.is_aside = shown, draw, is_late, False
        self.scene = getattr(screen.attachment, "scene", None)

    def supersede(self, panel: Private) -> None:
        last = [(self.panel, self.shown.stages if self.shown else frozenset())] if self.panel else []
        self.panel = panel
        self.superseded = [(old, stage) for old, stage in (*self.superseded, *last) if old.id != panel.id][-OLD_PANELS:]

    def outdated(self, stages: frozenset[object]) -> list[Private]:
        """The older panels that may go. One whose controls are live stays, since a thumb may be on its way to it."""
        return [old for old, its_stages in self.superseded if not its_stages & stages]


class Panels:
    def __init__(self, app: Application, chat: Chat, strain: Strain) -> None:
        self._tables, self._preferences, self._play = app.tables, app.preferences, app.play
        self._chat = chat
        self._strain = strain
        self._windows: TTLCache[tuple[int, int], Window] = TTLCache(20_000, TOKEN_SECONDS, timer=now)
        # Held while a panel is drawn and sent, so that an older edit never overwrites a newer one. Never by a move.
        self._locks = Locks()
        # Held from a click until its answer, which spares the background an edit of its own.
        self._gates = Locks()
        self._edits = Coalescer(lambda table_id: self._refresh_all(table_id, may_send=False))
        self._sends = Coalescer(lambda table_id: self._refresh_all(table_id, may_send=True))
        self._warnings: dict[int, int] = {}  # when each table's mover will be short of time
        self.alarm = Alarm(app.clock, self._warn)

    def stop(self) -> None:
        self.alarm.stop()
        self._edits.stop()
        self._sends.stop()

    def table_changed(self, table_id: int) -> None:
        self._edits.kick(table_id)

    def table_published(self, table_id: int) -> None:
        """A new panel is sent only now, so that it lands below the public messages."""
        self._sends.kick(table_id)

    async def show(self, request: Request, table_id: int) -> None:
        await self.answer(request, table_id, self._play.act)

    async def answer(
        self,
        request: Request,
        table_id: int,
        use_case: Callable[Concatenate[Actor, int, P], Awaitable[Played]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Call a use case for the member at that table, and answer with their panel, which also tells a refusal."""
        gate = self._gates[table_id, request.actor.id]
        async with nullcontext() if gate.locked() else gate:
            draw: Draw
            hands = len((await self._tables.get(table_id)).hands)
            try:
                table, question = await use_case(request.actor, table_id, *args, **kwargs)
                draw = partial(asking_screen, question) if question else panel_screen
            except (Refused, Declined) as refusal:
                table = await self._tables.get(table_id)
                if table.hand is None:
                    raise
                is_stale = isinstance(refusal, Declined) and refusal.why is Why.STALE
                is_double = is_stale and self._is_current(request, table_id)
                draw = panel_screen if is_double else partial(refusal_screen, refusal)
            # A later hand's table is about to be posted, and the panel will have to follow it.
            await self._answer(request, table, draw, is_dealt=len(table.hands) > hands > 0)

    async def _answer(self, request: Request, table: Table, draw: Draw, is_dealt: bool) -> None:
        seat = table.seat_of(request.actor.id)
        async with self._locks[table.id, request.actor.id]:
            acted, table = Shown.of(table, seat), await self._tables.get(table.id)
            shown = Shown.of(table, seat)
            draw = draw if shown.controls == acted.controls else panel_screen
            screen, window = (
                await self._screen(table, seat, request, draw, urgent=True),
                self.keep_token(request, table.id),
            )
            keeps_picture = window.has_picture(screen) and self._is_current(request, table.id)
            window.scene = None  # until it is known to have arrived
            message = await request.show(screen, keeps_picture)
            if window.panel is None or window.panel.id != message.id:
                # Of a panel that was clicked but isn't remembered, all that is known is that it is old.
                window.line = 0 if request.is_on_private else self._chat.line(table.channel_id)
                window.hand = 0 if is_dealt else len(table.hands)
            window.supersede(message)
            window.tiles_came_at = now() if _throws(screen) and _moves_tiles_under_thumb(request) else 0
            window.note(shown, draw, screen, self._is_late(table, seat))
            window.active_in = _turn(table) if seat == table.mover and not is_dealt else None
            window.table_line = self._chat.table_line(table.channel_id)

    async def aside(self, request: Request, table_id: int, screen: Screen) -> None:
        """Answer with something else than the panel, in its place if that is what was clicked."""
        async with self._locks[table_id, request.actor.id]:
            message = await request.show(screen)
            window = self.keep_token(request, table_id)
            if window.panel is not None and window.panel.id == message.id:
                window.panel, window.is_aside, window.scene = message, True, None

    async def acknowledge(self, request: Request, table_id: int) -> None:
        """Answer a button that is both on the panel and on a public message."""
        if request.is_on_private:
            await self.show(request, table_id)
        else:
            await request.acknowledge()
            self.keep_token(request, table_id)

    def keep_token(self, request: Request, table_id: int) -> Window:
        """Keep an answered request, through which a panel can be sent later."""
        key = table_id, request.actor.id
        window = self._windows[key] = self._windows.get(key) or Window(request)
        window.token = request
        return window

    def have_tiles_just_come(self, request: Request, table_id: int) -> bool:
        """A chat is anchored at its foot, so a tile may now stand where the button just tapped stood."""
        window = self._windows.get((table_id, request.actor.id))
        return window is not None and now() - window.tiles_came_at < DOUBLE_TAP_SECONDS

    def _is_current(self, request: Request, table_id: int) -> bool:
        """Whether the click came from the panel that is kept current, as the second of a double click does."""
        window, clicked = self._windows.get((table_id, request.actor.id)), request.interaction.message
        return bool(window and window.panel and clicked and window.panel.id == clicked.id)

    async def frame(self, request: Request, seen: Sight, is_late: bool = False) -> Panel:
        """As the member likes it now: the token may be older than their choices."""
        await request.actor.learn_language(self._preferences)
        order = await self._preferences.rack_order(request.actor.id)
        menus = await self._preferences.prefers_menus(request.actor.id)
        return Panel(seen, order, request.language, prefers_menus=menus, is_late=is_late)

    async def _screen(
        self, table: Table, seat: int, request: Request, draw: Draw = panel_screen, *, urgent: bool
    ) -> Screen:
        panel = await self.frame(request, sight(table, seat), self._is_late(table, seat))
        if draw is not panel_screen or panel.is_late or panel.sight.arrangement.picks is not None:
            return draw(panel)
        painted = partial(painted_panel, panel.sight, panel.order, panel.language.code, panel.prefers_menus)
        return await self._strain.elsewhere(painted, can_wait=not urgent) or draw(panel)

    def _is_late(self, table: Table, seat: int) -> bool:
        return seat == table.mover and (at := _warning_at(table)) is not None and at <= self._tables.now()

    async def _warn(self) -> float:
        """A phone doesn't count a timestamp down, so the panel is edited when the turn is about to end."""
        for table_id in [table_id for table_id, at in self._warnings.items() if at <= now()]:
            del self._warnings[table_id]
            self._edits.kick(table_id)
        return min(self._warnings.values(), default=now() + SWEEP_SECONDS)

    async def _refresh_all(self, table_id: int, may_send: bool) -> None:
        table = await self._tables.get(table_id)
        if (at := _warning_at(table)) and at > now():
            self._warnings[table_id] = at
            self.alarm.set(at)
        if table.hand is not None:
            seats, first = list(enumerate(table.players)), table.hand.mover
            await asyncio.gather(
                *(
                    self._refresh(table_id, player.member_id, may_send)
                    for seat, player in seats[first:] + seats[:first]
                    if player.member_id and self._may_lag(table, seat, player.member_id, may_send)
                )
            )

    def _may_lag(self, table: Table, seat: int, member_id: int, may_send: bool) -> bool:
        """A first look, without the locks, which spares most changes a task for each seat."""
        key = table.id, member_id
        if self._gates.is_wanted(key) or self._locks.is_wanted(key) or (may_send and _awaits_ping(table, seat)):
            return True
        window = self._windows.get(key)
        return window is not None and bool(self._need(table, seat, window) or window.outdated(_stages(table, seat)))

    async def _refresh(self, table_id: int, member_id: int, may_send: bool) -> None:
        key = table_id, member_id
        async with self._gates[key]:
            pass
        async with self._locks[key]:
            table = await self._tables.get(table_id)
            seat, window = table.find(member_id), self._windows.get(key)
            if seat is None or table.players[seat].left:
                if window is not None and not window.is_aside:  # which may be the question that they answered
                    await self._take_down(table, window)
                return
            need = window and self._need(table, seat, window)
            # At a deal the table is about to be posted anew, and an edit would leave two panels to play from.
            is_early = window is not None and window.hand != len(table.hands) and table.is_in_play
            if window is not None and need and (may_send or (need is Need.EDIT and not is_early)):
                token = window.token
                try:
                    async with asyncio.timeout(PATIENCE):
                        await self._update(table, seat, window, need)
                except SEND_ERRORS as error:
                    log.info("A panel was lost: %s", describe(error))
                    if is_token_dead(error) and window.token is token is (window.panel or window).token:
                        self._windows.pop(key, None)
                    window.panel = None
            if may_send and not (window and window.live_panel) and _awaits_ping(table, seat):
                await self._tables.change(table_id, lambda t, at: turns.ping(t) if t.mover == seat else t)
            outdated = window.outdated(_stages(table, seat)) if window else []
            if window and outdated:
                window.superseded = [entry for entry in window.superseded if entry[0] not in outdated]
        for old in outdated:
            if old.token.is_alive:
                with suppress(*SEND_ERRORS):
                    await old.delete()

    async def _take_down(self, table: Table, window: Window) -> None:
        """The panel of somebody who has left or was put out says so, or it would say "Your turn" for ever."""
        panel, older, actor = window.live_panel, window.outdated(frozenset()), window.token.actor
        self._windows.pop((table.id, actor.id), None)
        with suppress(*SEND_ERRORS):
            async with asyncio.timeout(PATIENCE):
                try:
                    await self._play.check_seated(actor, table)
                except Declined as declined:
                    if panel is not None:
                        await panel.edit(Screen(decline_words(declined, actor.language)))
                for old in older:
                    if old.token.is_alive:
                        await old.delete()

    def _need(self, table: Table, seat: int, window: Window) -> Need | None:
        panel = window.live_panel
        if _is_called(table, seat, window) and (panel is None or self._chat.has_buried(table.channel_id, window.line)):
            return Need.NEW
        if panel is None:
            return None
        # The table has been lifted past it. It follows, unless its player is reading or in the middle of picking.
        is_left_behind = self._chat.table_line(table.channel_id) > window.table_line
        is_busy = window.is_aside or _ARRANGING in _stages(table, seat) or window.is_asking
        if is_left_behind and not is_busy and table.is_in_play and (seat == table.mover or not self._strain.is_high):
            return Need.NEW
        if self._is_late(table, seat) != window.is_late:
            return Need.EDIT
        if (shown := Shown.of(table, seat)) == window.shown:
            return None
        # A busy bot leaves waiting players' panels as they are until their turn.
        is_idle = not window.is_aside and not self._strain.is_high
        return Need.EDIT if is_idle or window.shown is None or shown.controls != window.shown.controls else None

    async def _update(self, table: Table, seat: int, window: Window, need: Need) -> None:
        shown, is_late = Shown.of(table, seat), self._is_late(table, seat)
        has_same_controls = window.shown is not None and window.shown.controls == shown.controls
        draw = window.draw if has_same_controls else panel_screen  # a question stays while it can be answered
        # Only scenery can wait: behind a busy bot's other pictures, a new rack or a score would never be drawn.
        urgent = seat == table.mover or need is Need.NEW or not has_same_controls
        screen = await self._screen(table, seat, window.token, draw, urgent=urgent)
        keeps_picture, window.scene = window.has_picture(screen), None
        if need is Need.EDIT and window.panel is not None:
            await window.panel.edit(screen, keeps_picture)
            window.hand = len(table.hands) if table.is_in_play else window.hand
        else:
            window.supersede(await window.token.send(screen, urgent=False))
            if window.hand != len(table.hands) and _throws(screen):
                window.tiles_came_at = now()
            window.line, window.hand = self._chat.line(table.channel_id), len(table.hands)
            window.table_line = self._chat.table_line(table.channel_id)
        window.note(shown, draw, screen, is_late)


def _moves_tiles_under_thumb(request: Request) -> bool:
    """A click on a message with no tiles to throw, greyed out or not. Done stands above the tiles, which stay put."""
    message, clicked = request.interaction.message, str(dict(request.interaction.data or {}).get("custom_id"))
    if message is None or clicked.endswith(f":{Verb.DONE}"):
        return False
    rows = message.components
    controls = (getattr(item, "custom_id", None) or "" for row in rows for item in getattr(row, "children", ()))
    return not any(_THROW.search(control) for control in controls)


def _throws(screen: Screen) -> bool:
    return any(button.control.action == TableAction.THROW for button in screen.buttons)


def _is_called(table: Table, seat: int, window: Window) -> bool:
    """Whether their turn has come or a hand has been dealt, and they have yet to click."""
    is_dealt = window.hand != len(table.hands) and table.is_in_play
    return is_dealt or (seat == table.mover and table.players[seat].is_present and window.active_in != _turn(table))


def _warning_at(table: Table) -> int | None:
    is_timed = table.mover is not None and table.players[table.mover].is_present and not table.setup.is_slow
    return table.deadlines[Deadline.TURN] - turns.LATE_SECONDS if is_timed else None


def _awaits_ping(table: Table, seat: int) -> bool:
    return seat == table.mover and Deadline.PING in table.deadlines


def _turn(table: Table) -> tuple[int, int]:
    return len(table.hands), table.dealt_hand().turn

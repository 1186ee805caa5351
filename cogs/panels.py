"""Players' private panels: answering with one, and keeping it current and at hand while they wait."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from cachetools import TTLCache

from bot.app import now
from bot.game.refusals import Refused
from bot.present.declines import decline_words
from bot.present.names import names
from bot.present.panel import Panel, panel_screen
from bot.present.refusals import refusal_words
from bot.present.screens import Screen
from bot.services.locks import Locks
from bot.services.preferences import Preferences
from bot.services.tables import Tables
from bot.table import turns
from bot.table.declines import Declined, Why
from bot.table.sight import sight
from bot.table.state import Deadline, Moment, Table
from cogs.background import Coalescer
from cogs.chat import Chat
from cogs.request import Request
from cogs.sender import SEND_ERRORS, TOKEN_SECONDS, Private, describe

log = logging.getLogger(__name__)

SeatChange = Callable[[Table, int, Moment], Table]

BUSY_BACKLOG = 6  # pictures waiting; beyond it, waiting players' panels are left as they are
OLD_PANELS = 10


class Shown(NamedTuple):
    """What a panel shows, in as much detail as decides whether to redraw it."""

    controls: object
    scenery: object

    @classmethod
    def of(cls, table: Table, seat: int) -> "Shown":
        hand = table.dealt_hand()
        own_turn = seat == table.mover and table.revision(seat)
        controls = len(table.hands), hand.ended, table.paused, table.ended, table.players[seat].is_away, own_turn
        return cls(controls, (hand.turn, table.ready, table.present))


@dataclass(slots=True)
class Window:
    """The bot's private way to one player, which lasts as long as their latest token."""

    token: Request
    panel: Private | None = None
    line: int = 0  # of the chat, when the panel was sent
    hand: int = 0  # in which it was sent
    shown: Shown | None = None
    is_aside: bool = False  # it shows the rules, or the like
    active_in: tuple[int, int] | None = None  # the hand and turn of their last click
    superseded: list[Private] = field(default_factory=list)

    def supersede(self, panel: Private) -> None:
        kept = [old for old in (*self.superseded, self.panel) if old is not None and old.id != panel.id]
        self.panel, self.superseded = panel, kept[-OLD_PANELS:]


class Panels:
    def __init__(self, tables: Tables, preferences: Preferences, chat: Chat) -> None:
        self._tables = tables
        self._preferences = preferences
        self._chat = chat
        self._windows: TTLCache[tuple[int, int], Window] = TTLCache(20_000, TOKEN_SECONDS, timer=now)
        # Held from a move until its answer, so that an older edit never overwrites a newer one.
        self._locks = Locks()
        self._edits = Coalescer(lambda table_id: self._refresh_all(table_id, may_send=False))
        self._sends = Coalescer(lambda table_id: self._refresh_all(table_id, may_send=True))

    def stop(self) -> None:
        self._edits.stop()
        self._sends.stop()

    def table_changed(self, table_id: int) -> None:
        self._edits.kick(table_id)

    def table_published(self, table_id: int) -> None:
        """A new panel is sent only now, so that it lands below the public messages."""
        self._sends.kick(table_id)

    async def act(
        self,
        request: Request,
        table_id: int,
        change: SeatChange = lambda table, seat, at: table,
        *,
        revision: int | None = None,
        draw: Callable[[Panel], Screen] = panel_screen,
    ) -> None:
        """Change the table for the member's seat and answer with their panel. A refusal is told on the panel."""
        member, _ = request.member, request.language

        def checked(table: Table, at: Moment) -> Table:
            seat = table.seat_of(member.id)
            if revision not in (None, table.revision(seat)):
                turns.check_running(table)
                raise Declined(Why.STALE)
            return change(table, seat, at)

        async with self._locks[table_id, member.id]:
            hands = len((await self._tables.get(table_id)).hands)
            refusal: Refused | Declined | None = None
            try:
                table = await self._tables.act(table_id, member, checked)
            except (Refused, Declined) as error:
                table, refusal = await self._tables.get(table_id), error
                if table.hand is None:
                    raise
            seat = table.seat_of(member.id)
            shown = Shown.of(table, seat)
            panel = await self._panel(table, seat, request)
            if refusal is None:
                screen = draw(panel)
            elif isinstance(refusal, Refused):
                screen = panel_screen(panel, refusal_words(refusal, names(panel.sight, _), _))
            else:
                is_double = refusal.why is Why.STALE and self._is_current(request, table_id, shown)
                screen = panel_screen(panel, None if is_double else decline_words(refusal, _))
            message = await request.show(screen)
            window = self.keep_token(request, table_id)
            # A later hand's table is about to be posted, and the panel will have to follow it.
            is_dealt = len(table.hands) > hands > 0
            if window.panel is None or window.panel.id != message.id:
                # Of a panel that was clicked but isn't remembered, all that is known is that it is old.
                window.line = 0 if request.is_on_private else self._chat.line(table.channel_id)
                window.hand = 0 if is_dealt else len(table.hands)
            window.supersede(message)
            window.shown, window.is_aside = shown, False
            window.active_in = _turn(table) if seat == table.mover and not is_dealt else None

    async def aside(self, request: Request, table_id: int, screen: Screen) -> None:
        """Answer with something else than the panel, in its place if that is what was clicked."""
        async with self._locks[table_id, request.member.id]:
            message = await request.show(screen)
            window = self.keep_token(request, table_id)
            if window.panel is not None and window.panel.id == message.id:
                window.panel, window.is_aside = message, True

    def keep_token(self, request: Request, table_id: int) -> Window:
        """Keep an answered request, through which a panel can be sent later."""
        key = table_id, request.member.id
        window = self._windows[key] = self._windows.get(key) or Window(request)
        window.token = request
        return window

    def _is_current(self, request: Request, table_id: int, shown: Shown) -> bool:
        """Whether the clicked panel was redrawn while the click was on its way, as by the first of a double click."""
        window, clicked = self._windows.get((table_id, request.member.id)), request.interaction.message
        return bool(window and window.panel and clicked and (window.panel.id, window.shown) == (clicked.id, shown))

    async def _panel(self, table: Table, seat: int, request: Request) -> Panel:
        return Panel(sight(table, seat), await self._preferences.rack_order(request.member.id), request.language)

    async def _refresh_all(self, table_id: int, may_send: bool) -> None:
        table = await self._tables.get(table_id)
        if table.hand is not None:
            seats = sorted(range(len(table.players)), key=lambda seat: seat != table.mover)
            await asyncio.gather(*(self._refresh(table_id, table.players[s].member_id, may_send) for s in seats))

    async def _refresh(self, table_id: int, member_id: int, may_send: bool) -> None:
        key = table_id, member_id
        async with self._locks[key]:
            table = await self._tables.get(table_id)
            seat, window = table.find(member_id), self._windows.get(key)
            if seat is None or table.players[seat].left:
                return
            if window is not None:
                await self._update(table, seat, window, may_send)
            is_reached = window is not None and window.panel is not None and window.panel.token.is_alive
            if may_send and not is_reached and seat == table.mover and Deadline.PING in table.deadlines:
                await self._tables.change(table_id, lambda t, at: turns.ping(t) if t.mover == seat else t)

    async def _update(self, table: Table, seat: int, window: Window, may_send: bool) -> None:
        shown, turn = Shown.of(table, seat), _turn(table)
        is_called = seat == table.mover and table.players[seat].is_present and window.active_in != turn
        is_dealt = window.hand != len(table.hands) and table.mover is not None
        panel = window.panel if window.panel is not None and window.panel.token.is_alive else None
        needs_new = (is_called or is_dealt) and (panel is None or self._chat.has_buried(table.channel_id, window.line))
        is_idle = not window.is_aside and window.token.painter.backlog < BUSY_BACKLOG
        lags = window.shown is None or shown.controls != window.shown.controls or (is_idle and shown != window.shown)
        try:
            if needs_new and may_send:
                screen = panel_screen(await self._panel(table, seat, window.token))
                window.supersede(await window.token.send(screen, urgent=False))
                window.line, window.hand = self._chat.line(table.channel_id), len(table.hands)
            elif panel is not None and lags and not needs_new:
                await panel.edit(panel_screen(await self._panel(table, seat, window.token)))
            else:
                return
        except SEND_ERRORS as error:
            log.info("Server %d, table %d: a panel was lost: %s", table.guild_id, table.id, describe(error))
            window.panel = None
            return
        window.shown, window.is_aside = shown, False
        if is_called or is_dealt:
            await _delete_superseded(window)


async def _delete_superseded(window: Window) -> None:
    superseded, window.superseded = window.superseded, []
    for old in superseded:
        if old.token.is_alive:
            with suppress(*SEND_ERRORS):
                await old.delete()


def _turn(table: Table) -> tuple[int, int]:
    return len(table.hands), table.dealt_hand().turn

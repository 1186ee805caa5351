"""Opening a table: in this channel, or in a thread of its own."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import discord
from cachetools import LRUCache
from discord import app_commands

from bot.advice.computers.levels import Level
from bot.app import RemiBot
from bot.declines import Declined, Why
from bot.game.match import MAX_HANDS
from bot.game.rules import MAX_SEATS, MIN_SEATS
from bot.present.controls import Control, TableAction
from bot.present.language import N_
from bot.present.lobby.menus import LEVEL_NAMES, changed_setup
from bot.present.lobby.screen import thread_offer
from bot.present.rulebook import PRESET_NAMES, setup_words
from bot.present.screens import Screen
from bot.present.words.names import inert
from bot.table import seating
from bot.table.setup import CLOCKS, SLOW_CLOCKS, TARGETS, Setup
from bot.table.state import Table
from cogs.desk import Desk, handles
from cogs.hall import require_permissions
from cogs.request import Answered, Request
from cogs.threads import open_thread

RULES = [app_commands.Choice(name=name, value=key) for key, name in PRESET_NAMES.items()]
SLOW_NAMES = (
    N_("15 minutes"),
    N_("30 minutes"),
    N_("1 hour"),
    N_("2 hours"),
    N_("4 hours"),
    N_("8 hours"),
    N_("24 hours"),
)
SLOW = [app_commands.Choice(name=name, value=clock) for name, clock in zip(SLOW_NAMES, SLOW_CLOCKS, strict=True)]
REMATCH = "rematch="


class Wanted(NamedTuple):
    setup: Setup
    levels: Sequence[Level]
    invited: tuple[int, ...]


class OpeningCommands(Desk):
    def __init__(self, bot: RemiBot) -> None:
        super().__init__(bot)
        self._offers_taken: LRUCache[int, bool] = LRUCache(1000)  # a double click makes one thread

    @app_commands.command(description=N_("Open a table of remi in this channel"))
    @app_commands.describe(
        rules=N_("The rules to play by (the server's unless you choose)"),
        hands=N_("How many hands to play (3 unless you choose)"),
        target=N_("Play until somebody has this many points, instead of a number of hands"),
        clock=N_("Seconds for a turn (90 unless you choose)"),
        slow=N_("Play across the day, in a thread, with this long for a turn"),
    )
    @app_commands.choices(rules=RULES)
    @app_commands.choices(slow=SLOW)
    async def new(
        self,
        interaction: discord.Interaction,
        rules: str | None = None,
        hands: app_commands.Range[int, 1, MAX_HANDS] | None = None,
        target: app_commands.Range[int, TARGETS.start, TARGETS.stop - 1] | None = None,
        clock: app_commands.Range[int, CLOCKS.start, CLOCKS.stop - 1] | None = None,
        slow: int | None = None,
    ) -> None:
        async with self.answering(interaction) as request:
            if hands is not None and target is not None:
                raise Declined(Why.TWO_LENGTHS)
            if clock is not None and slow is not None:
                raise Declined(Why.TWO_CLOCKS)
            await self._open(request, _wishes(rules=rules, clock=clock or slow, hands=hands, target=target))

    @app_commands.command(description=N_("Play against computers, at once"))
    @app_commands.describe(
        level=N_("How well they play (normal unless you choose)"),
        opponents=N_("How many computers (1 unless you choose)"),
        rules=N_("The rules to play by (the server's unless you choose)"),
        hands=N_("How many hands to play (3 unless you choose)"),
    )
    @app_commands.choices(
        level=[app_commands.Choice(name=name, value=str(level)) for level, name in LEVEL_NAMES.items()], rules=RULES
    )
    async def practice(
        self,
        interaction: discord.Interaction,
        level: str = "normal",
        opponents: app_commands.Range[int, 1, MAX_SEATS - 1] = 1,
        rules: str | None = None,
        hands: app_commands.Range[int, 1, MAX_HANDS] | None = None,
    ) -> None:
        async with self.answering(interaction) as request:
            await self._open(request, _wishes(rules=rules, clock=CLOCKS[-1], hands=hands) + f",add={level}" * opponents)

    @handles(TableAction.REMATCH)
    async def on_rematch(self, request: Request, control: Control) -> None:
        await self._open(request, f"{REMATCH}{control.subject}")

    @handles(TableAction.THREAD)
    async def on_thread(self, request: Request, control: Control) -> None:
        offer, wanted = request.interaction.message, await self._wanted(request, control.detail)
        if offer is None or offer.id in self._offers_taken:
            await request.acknowledge()
            return
        self._offers_taken[offer.id] = True
        try:
            thread = await open_thread(request, self.channels)
        except Answered:
            del self._offers_taken[offer.id]
            raise
        await self._seat_host(request, thread.id, wanted)
        await request.confirm(request.language("Your table is open in {thread}.", thread=thread.mention))

    async def _open(self, request: Request, wishes: str) -> None:
        """`wishes` are short enough to be carried by a button."""
        wanted = await self._wanted(request, wishes)
        if wanted.setup.is_slow and not isinstance(request.interaction.channel, discord.Thread):
            await self._open_slow(request, wanted)
            return
        require_permissions(request)
        async with self.publisher.channel_locks[request.channel_id]:
            try:
                table = await self._seat_host(request, request.channel_id, wanted)
            except Declined as declined:
                if declined.why is not Why.CHANNEL_TAKEN:
                    raise
                occupant = await self.table_for(request)
            else:
                await self.publisher.answer_with_board(request, table.id)
                self.panels.keep_token(request, table.id)
                return
        if request.is_click and not occupant.hands:
            await self.hall.handlers[TableAction.JOIN](request, Control(TableAction.JOIN, occupant.id))
        elif request.is_click and occupant.find(request.member.id) is not None:
            await self.panels.act(request, occupant.id)
        else:
            await request.send(thread_offer(occupant.id, not occupant.hands, wishes, request.language))

    async def _open_slow(self, request: Request, wanted: Wanted) -> None:
        thread = await open_thread(request, self.channels)
        await self._seat_host(request, thread.id, wanted)
        _ = await self.hall.public_language(request.guild_id)
        facts = {"name": inert(request.member.name), "setup": setup_words(wanted.setup, _), "thread": thread.mention}
        if await request.announce(Screen(_("**{name}** opened a table: {setup}. Join in {thread}.", **facts))) is None:
            await request.say(request.language("Your table is open in {thread}.", thread=thread.mention))

    async def _wanted(self, request: Request, wishes: str) -> Wanted:
        await self.require_play_allowed(request)
        await self.hall.limits.check_new_table(request.guild_id)
        await self.hall.limits.check_new_seat(request.member.id)
        if wishes.startswith(REMATCH):
            played = await self.table_for(request, Control("", detail=wishes.removeprefix(REMATCH)).number)
            if played.tournament:
                raise Declined(Why.TOURNAMENT_TABLE)
            invited = tuple(player.member_id for player in played.players if player.member_id and not player.left)
            return Wanted(
                played.setup, played.levels, invited if len(invited) + len(played.levels) >= MIN_SEATS else ()
            )
        setup, levels = changed_setup(Setup((await self.servers.get(request.guild_id)).rules), (), wishes)
        seating.check_seats(setup, 1 + len(levels))
        return Wanted(setup, levels, (request.member.id,) if levels else ())

    async def _seat_host(self, request: Request, channel_id: int, wanted: Wanted) -> Table:
        if (occupant := self.tables.in_channel(channel_id)) is not None:
            for table in await self.tables.readable([occupant]):
                seating.check_may_replace(table, request.member.id)
        blank = await self.hall.blank_table(request.guild_id, channel_id, wanted.setup)
        blank = replace(blank, players=seating.computers(wanted.levels), invited=wanted.invited)
        return await self.tables.open(blank, lambda table, at: seating.join(table, request.member, at))


def _wishes(**given: object) -> str:
    return ",".join(f"{name}={value}" for name, value in given.items() if value is not None)

"""Opening a table: in this channel, or in a thread of its own."""

from collections.abc import Sequence
from functools import cached_property

import discord
from cachetools import LRUCache
from discord import app_commands

from bot.declines import Declined, Why
from bot.game.match import MAX_HANDS
from bot.game.rules import MAX_SEATS
from bot.present.controls import Control, TableAction
from bot.present.language import N_
from bot.present.lobby.controls import LobbyAction
from bot.present.lobby.finding import lobbies_screen
from bot.present.lobby.menus import LEVEL_NAMES
from bot.present.lobby.screen import thread_offer
from bot.present.lobby.setups import suggestions
from bot.present.rulebook import PRESET_NAMES, setup_words
from bot.present.screens import Screen
from bot.present.words.names import inert, player_name
from bot.services.actor import Actor
from bot.services.lobbies import REMATCH, Guest, needs_thread
from bot.table import latecomers, lobby
from bot.table.saved import by_typed
from bot.table.setup import CLOCKS, SLOW_CLOCKS, TARGETS
from bot.table.state import Table
from cogs.desk import Desk, command, handles, suggests
from cogs.request import Request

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


class OpeningDesk(Desk):
    @cached_property
    def _offers_taken(self) -> LRUCache[int, bool]:
        return LRUCache(1000)  # a double click makes one thread

    @command(N_("Open a table of remi in this channel"))
    @app_commands.describe(
        rules=N_("The rules to play by (the server's unless you choose)"),
        hands=N_("How many hands to play (3 unless you choose)"),
        target=N_("Play until somebody has this many points, instead of a number of hands"),
        clock=N_("Seconds for a turn (90 unless you choose)"),
        slow=N_("Play across the day, in a thread, with this long for a turn"),
        setup=N_("Your last set-up, one that you saved, or one of the server's"),
        with_=N_("Invite a member, keep their seat, and let nobody else in"),
        with2=N_("Invite a second member"),
        with3=N_("Invite a third member"),
    )
    @app_commands.rename(with_="with")
    @app_commands.choices(rules=RULES)
    @app_commands.choices(slow=SLOW)
    async def new(
        self,
        request: Request,
        rules: str | None = None,
        hands: app_commands.Range[int, 1, MAX_HANDS] | None = None,
        target: app_commands.Range[int, TARGETS.start, TARGETS.stop - 1] | None = None,
        clock: app_commands.Range[int, CLOCKS.start, CLOCKS.stop - 1] | None = None,
        slow: int | None = None,
        setup: app_commands.Range[str, 1, 100] | None = None,
        with_: discord.User | None = None,
        with2: discord.User | None = None,
        with3: discord.User | None = None,
    ) -> None:
        if hands is not None and target is not None:
            raise Declined(Why.TWO_LENGTHS)
        if clock is not None and slow is not None:
            raise Declined(Why.TWO_CLOCKS)
        key = None if setup is None else by_typed(await self.app.setups.available(request.actor), setup).key
        wishes = _wishes(setup=key, rules=rules, clock=clock or slow, hands=hands, target=target)
        guests = [Guest(user.id, user.bot) for user in (with_, with2, with3) if user]
        table = await self._open(request, wishes, guests)
        if not guests:
            await self._mention_others(request, table)

    @new.autocomplete("setup")
    @suggests
    async def saved_setups(self, actor: Actor, typed: str) -> list[tuple[str, str]]:
        return suggestions(await self.app.setups.available(actor), typed, actor.language)

    @command(N_("Play against computers, at once"))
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
        request: Request,
        level: str = "normal",
        opponents: app_commands.Range[int, 1, MAX_SEATS - 1] = 1,
        rules: str | None = None,
        hands: app_commands.Range[int, 1, MAX_HANDS] | None = None,
    ) -> None:
        await self._open(request, _wishes(rules=rules, clock=CLOCKS[-1], hands=hands) + f",add={level}" * opponents)

    @handles(LobbyAction.OPEN)
    async def on_open(self, request: Request, control: Control) -> None:
        await self._open(request, "")

    @handles(TableAction.REMATCH)
    async def on_rematch(self, request: Request, control: Control) -> None:
        await self._open(request, f"{REMATCH}{control.subject}")

    @handles(TableAction.THREAD)
    async def on_thread(self, request: Request, control: Control) -> None:
        offer, wanted = request.interaction.message, await self.app.lobbies.wanted(request.actor, control.detail)
        if offer is None or offer.id in self._offers_taken:
            await request.acknowledge()
            return
        self._offers_taken[offer.id] = True
        try:
            table = await self.app.lobbies.open(request.actor, wanted, in_thread=True)
        except Declined:
            del self._offers_taken[offer.id]
            raise
        await request.confirm(request.language("Your table is open in {thread}.", thread=f"<#{table.channel_id}>"))

    async def _open(self, request: Request, wishes: str, guests: Sequence[Guest] = ()) -> Table | None:
        """Gives the table, unless the channel's was in its way."""
        wanted = await self.app.lobbies.wanted(request.actor, wishes, guests)
        if not needs_thread(request.actor, wanted.setup):
            async with self.hall.table_posts.channel_locks[request.channel_id]:
                try:
                    table = await self.app.lobbies.open(request.actor, wanted)
                except Declined as declined:
                    if declined.why is not Why.CHANNEL_TAKEN:
                        raise
                else:
                    await self.hall.table_posts.answer_with_table(request, table.id)
                    self.panels.keep_token(request, table.id)
                    return table
            if not guests:  # who has named their company has no use for the table that is here
                await self._offer_occupant(request, wishes)
                return None
        table = await self.app.lobbies.open(request.actor, wanted, in_thread=True)
        await self._announce(request, table)
        return table

    async def _offer_occupant(self, request: Request, wishes: str) -> None:
        occupant, member_id = await self.table_for(request), request.actor.id
        is_open = not occupant.hands and lobby.is_welcome(occupant, member_id)
        if request.is_click and is_open:
            await self.press(request, Control(TableAction.JOIN))
        elif request.is_click and occupant.find(member_id) is not None:
            await self.panels.show(request, occupant.id)
        else:
            is_open = is_open or latecomers.has_seat_for(occupant, member_id)
            await request.send(thread_offer(occupant.id, is_open, wishes, request.language))

    async def _mention_others(self, request: Request, own: Table | None) -> None:
        found = await self.app.finding.elsewhere(request.actor)
        if found := [one for one in found if one.sight.seat is None]:
            headline = request.language("These are waiting for players too:")
            await request.send(lobbies_screen(headline, found, request.language, own.id if own else None))

    async def _announce(self, request: Request, table: Table) -> None:
        _, thread = await self.app.servers.public_language(request.guild_id), f"<#{table.channel_id}>"
        name = player_name(await self.app.names.label(request.guild_id, request.member), _)
        facts = {"name": inert(name), "setup": setup_words(table.setup, _), "thread": thread}
        if await request.announce(Screen(_("**{name}** opened a table: {setup}. Join in {thread}.", **facts))) is None:
            await request.say(request.language("Your table is open in {thread}.", thread=thread))


def _wishes(**given: object) -> str:
    return ",".join(f"{name}={value}" for name, value in given.items() if value is not None)

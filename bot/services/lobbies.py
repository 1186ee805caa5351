"""Opening a table, coming and going, and setting it up."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.advice.computers.levels import Level
from bot.declines import Declined, Why
from bot.game.rules import MIN_SEATS
from bot.present.lobby.screen import thread_name
from bot.present.words.names import mention
from bot.services.actor import Actor
from bot.services.limits import Limits
from bot.services.locks import Locks
from bot.services.moderation.door import Door
from bot.services.play import Play
from bot.services.servers import Servers
from bot.services.setups import Setups
from bot.services.tables import Tables
from bot.services.venue import Failed, Failure, Venue
from bot.table import lobby, lobby_calls, seating
from bot.table.lobby import LobbyWhy
from bot.table.setup import Setup, changed_rules, changed_setup
from bot.table.state import Lobby, Moment, Table
from bot.table.taps import Played

REMATCH = "rematch="
NAMELESS_THREAD = "Remi"  # for when its opener's name is blocked


class Wanted(NamedTuple):
    setup: Setup
    levels: Sequence[Level]
    invited: tuple[int, ...]  # it starts by itself once they all sit
    guests: tuple[int, ...] = ()  # whom the opener invites
    is_locked: bool = False
    removed: tuple[int, ...] = ()  # from the match that it repeats


class Guest(NamedTuple):
    id: int
    is_app: bool = False


class Lobbies:
    def __init__(
        self, tables: Tables, play: Play, servers: Servers, setups: Setups, limits: Limits, venue: Venue
    ) -> None:
        self._tables = tables
        self._play = play
        self._servers = servers
        self._setups = setups
        self._limits = limits
        self._venue = venue
        self._door = Door(tables)
        self._moving = Locks()

    async def wanted(self, actor: Actor, wishes: str = "", guests: Sequence[Guest] = ()) -> Wanted:
        """The table that they may open. `wishes` are changes to the set-up or a rematch, and fit into a button."""
        await self._door.check(actor)
        await self._servers.check_play_allowed(actor)
        await self._limits.check_new_table(actor.guild_id)
        await self._limits.check_new_seat(actor.id)
        if wishes.startswith(REMATCH):
            return await self._rematch(actor, wishes.removeprefix(REMATCH))
        wishes = await self._setups.spell_out(actor, wishes)
        setup, levels = changed_setup(Setup((await self._servers.get(actor.guild_id)).rules), (), wishes)
        asked = await self._invitable(actor, guests)
        seating.check_seats(setup, 1 + len(levels) + len(asked))
        return Wanted(setup, levels, (actor.id,) if levels else (), asked, is_locked=bool(asked))

    async def open(self, actor: Actor, wanted: Wanted, in_thread: bool = False) -> Table:
        """A slow table always gets a thread."""
        in_thread = in_thread or needs_thread(actor, wanted.setup)
        await self._check_can_come(wanted.guests, actor.home_id if in_thread else actor.channel_id)
        if in_thread:
            channel_id = await self._make_thread(actor)
        else:
            actor.check_bot_can_post()
            channel_id = actor.channel_id
        for occupant in await self._tables.readable(filter(None, [self._tables.in_channel(channel_id)])):
            seating.check_may_replace(occupant, actor.id)
        await self._door.check(actor, *wanted.guests)  # again, since a thread can take a while
        setup = replace(wanted.setup, ranked_terms=(await self._servers.get(actor.guild_id)).ranked_terms)
        blank = await self._servers.blank_table(actor.guild_id, channel_id, setup)
        blank = replace(blank, players=seating.computers(wanted.levels), invited=wanted.invited, removed=wanted.removed)
        welcome = (actor.id, *wanted.guests, *wanted.invited) if wanted.is_locked else ()
        blank = replace(blank, lobby=Lobby(wanted.is_locked, welcome, kept=wanted.guests))
        self._limits.check_invitations(actor.id, wanted.guests)
        table = await self._tables.open(blank, lambda t, at: lobby.summon_soon(seating.join(t, actor.member, at), at))
        self._limits.count_invitations(actor.id, wanted.guests)
        return table

    async def join(self, actor: Actor, table_id: int) -> Table:
        before = await self._tables.get(table_id)
        await self._door.check_seat(actor, before)
        if before.find(actor.id) is None:
            await self._limits.check_new_seat(actor.id)
        return await self._tables.act(table_id, actor.member, lambda table, at: seating.join(table, actor.member, at))

    async def leave(self, actor: Actor, table_id: int, from_lobby: bool = False) -> Table:
        def leave(table: Table, at: Moment) -> Table:
            # The lobby's Leave, pressed just as somebody else starts, must not forfeit a match.
            if from_lobby and table.hands:
                raise Declined(Why.STARTED)
            return seating.leave(table, table.seat_of(actor.id), at)

        return await self._tables.act(table_id, actor.member, leave)

    async def start(self, actor: Actor, table_id: int, passes_pairs: bool = False) -> Played:
        return await self._play.act(actor, table_id, partial(seating.go_on, passes_pairs=passes_pairs))

    async def lobby_of(self, actor: Actor, table_id: int) -> Table:
        """If it is theirs to change."""
        table = await self._tables.get(table_id)
        seating.check_lobby(table)
        lobby.check_may_decide(table, actor.id)
        return table

    async def set_up(self, actor: Actor, table_id: int, changes: str) -> Table:
        """A lobby that turns slow moves to a thread."""
        changes = await self._setups.spell_out(actor, changes)

        def set_up(table: Table, at: Moment) -> Table:
            return seating.set_up(table, actor.member, *changed_setup(table.setup, table.levels, changes), at)

        table = await self._tables.get(table_id)
        if not needs_thread(actor, changed_setup(table.setup, table.levels, changes)[0]):
            return await self._tables.act(table_id, actor.member, set_up)
        async with self._moving[table_id]:  # or a second pick would make a second thread
            await self.lobby_of(actor, table_id)
            thread_id = await self._make_thread(actor)
            try:
                return await self._tables.move(
                    table_id,
                    thread_id,
                    lambda table, at: seating.move(table, thread_id),
                    lambda table, at: lobby_calls.for_thread(set_up(table, at)),
                )
            except Declined as declined:  # the lobby has changed meanwhile, and stays where it is
                if declined.why is not Why.CHANNEL_TAKEN:
                    with suppress(Failed):
                        await self._venue.archive(thread_id)
                raise

    async def change_rule(self, actor: Actor, table_id: int, change: str) -> Table:
        def set_up(table: Table, at: Moment) -> Table:
            setup = replace(table.setup, rules=changed_rules(table.setup.rules, change))
            return seating.set_up(table, actor.member, setup, table.levels, at)

        return await self._tables.act(table_id, actor.member, set_up)

    async def _rematch(self, actor: Actor, number: str) -> Wanted:
        if not (number.isascii() and number.isdigit() and len(number) < 16):
            raise Declined(Why.UNKNOWN_CONTROL)
        played = await self._play.table_for(actor, int(number))
        if played.tournament:
            raise Declined(Why.TOURNAMENT_TABLE)
        if actor.id in played.removed:
            raise Declined(Why.REMOVED)
        if played.find(actor.id) is None:
            if played.lobby.is_locked:
                raise Declined(LobbyWhy.LOCKED)
            # An onlooker gets the same terms. The players aren't called to it, nor dealt in on terms that it changes.
            return Wanted(played.setup, played.levels, (), removed=played.removed)
        stayed = (player.member_id or 0 for player in played.players if not player.left)
        invited = tuple(member_id for member_id in stayed if member_id > 0)  # not a forgotten member's stand-in
        invited = await self._door.admitted(actor.guild_id, invited)
        invited = invited if len(invited) + len(played.levels) >= MIN_SEATS else ()
        return Wanted(
            played.setup,
            played.levels,
            invited,
            is_locked=played.lobby.is_locked and bool(invited),
            removed=played.removed,
        )

    async def _invitable(self, actor: Actor, guests: Sequence[Guest]) -> tuple[int, ...]:
        for guest in guests:
            if guest.id == actor.id:
                raise Declined(LobbyWhy.INVITES_SELF)
            if guest.is_app:
                raise Declined(LobbyWhy.INVITES_APP, member=mention(guest.id))
        members = tuple(dict.fromkeys(guest.id for guest in guests))
        await self._door.check(actor, *members)
        self._limits.check_invitations(actor.id, members)
        return members

    async def _check_can_come(self, guests: Sequence[int], channel_id: int) -> None:
        try:
            for member_id in guests:
                if not await self._venue.is_seen_by(member_id, channel_id):
                    raise Declined(LobbyWhy.INVITEE_OUTSIDE, member=mention(member_id))
        except Failed as failed:
            raise Declined(LobbyWhy.INVITEE_UNKNOWN) from failed

    async def _make_thread(self, actor: Actor) -> int:
        if not actor.has_threads:
            raise Declined(Why.NO_THREAD_HERE)
        actor.check_bot_can_post(in_new_thread=True)
        try:
            return await self._name_thread(actor)
        except Failed as failed:
            causes = {Failure.TOO_MANY_THREADS: Why.MANY_THREADS, Failure.COOLDOWN: Why.THREAD_COOLDOWN}
            raise Declined(causes.get(failed.failure, Why.THREAD_REFUSED)) from failed

    async def _name_thread(self, actor: Actor) -> int:
        try:
            return await self._venue.make_thread(actor.home_id, thread_name(actor.name, actor.language))
        except Failed as failed:
            if failed.failure is not Failure.AUTOMOD:
                raise
        return await self._venue.make_thread(actor.home_id, NAMELESS_THREAD)


def needs_thread(actor: Actor, setup: Setup) -> bool:
    return setup.is_slow and actor.parent_id is None

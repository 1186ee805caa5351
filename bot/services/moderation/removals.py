"""Putting a member out: of one table by a moderator's word, or of everything by a ban."""

from contextlib import suppress

from bot.declines import Declined
from bot.league.tournament import forgetting as in_tournament
from bot.present.moderation.bans import Ousted
from bot.present.moderation.declines import ModerationWhy
from bot.present.words.names import mention
from bot.services.actor import Actor
from bot.services.moderation.door import Door
from bot.services.moderation.interests import plays_match, plays_tournament
from bot.services.tournaments.entering import Entering
from bot.services.watch.mirrors import Mirrors
from bot.table import forgetting as at_table
from bot.table import lobby, seating
from bot.table.state import Moment, Table
from data.bans import Ban
from data.privacy import erasures


class Removals:
    def __init__(self, entering: Entering, mirrors: Mirrors) -> None:
        self._entering = entering
        self._tournaments, self._tables = entering.tournaments, entering.tournaments.tables
        self._mirrors = mirrors
        self._door = Door(self._tables)

    async def remove(self, actor: Actor, member_id: int) -> Table:
        """From the table in the actor's channel, which is where their permission holds."""

        def remove(table: Table, at: Moment) -> Table:
            table.check_open()
            if plays_match(actor.id, table):
                raise Declined(ModerationWhy.OWN_MATCH)
            if member_id in table.removed:
                raise Declined(ModerationWhy.ALREADY_REMOVED, member=mention(member_id))
            return seating.remove(table, member_id, at)

        await self._door.check_moderator(actor)
        if member_id == actor.id:
            raise Declined(ModerationWhy.SELF)
        table = await self._table_here(actor, member_id)
        if table.tournament and plays_tournament(actor.id, await self._tournaments.get(table.tournament)):
            raise Declined(ModerationWhy.OWN_TOURNAMENT)
        return await self._tables.change(table.id, remove)

    async def oust(self, ban: Ban) -> Ousted:
        """Take all that a banned member holds, except where the ban's moderator plays. Twice is as good as once."""
        ousted = Ousted()
        spared = await self._oust_from_tournaments(ban, ousted)
        held = await erasures.live_tables(self._tables.database, ban.guild_id, ban.member_id)
        for table in await self._tables.readable(held):
            if table.tournament not in spared:
                await self._oust_from_table(ban, table.id, ousted)
        for mirror in self._mirrors.in_server(ban.guild_id):
            if mirror.member_id == ban.member_id:
                await self._mirrors.stop(mirror)
                ousted.mirrors.append(mirror.channel_id)
        return ousted

    async def _oust_from_tournaments(self, ban: Ban, ousted: Ousted) -> set[int]:
        """They are withdrawn and not removed, so that they can come back once the ban is over. Gives those spared."""
        spared = set()
        for tournament_id in await self._tournaments.live(ban.guild_id):
            tournament = await self._tournaments.get(tournament_id)
            if not in_tournament.is_entered(tournament, ban.member_id):
                continue
            if plays_tournament(ban.moderator_id, tournament):
                spared.add(tournament_id)
                ousted.spared.append(tournament.channel_id)
            else:
                await self._entering.change(tournament, lambda t, _: in_tournament.withdraw(t, ban.member_id))
                ousted.tournaments.append(tournament.channel_id)
        return spared

    async def _oust_from_table(self, ban: Ban, table_id: int, ousted: Ousted) -> None:
        def oust(table: Table, at: Moment) -> Table:
            is_playing = not table.ended and table.playing(ban.member_id) is not None
            if is_playing and plays_match(ban.moderator_id, table):
                ousted.spared.append(table.channel_id)
                return table
            if is_playing and not table.tournament:
                ousted.tables.append(table.channel_id)
            # It is the ban that keeps them from coming back, so the seat is theirs again if it is lifted in time.
            return at_table.withdraw(table, ban.member_id, at)

        with suppress(Declined):  # it has gone meanwhile
            await self._tables.change(table_id, oust)

    async def _table_here(self, actor: Actor, member_id: int) -> Table:
        for table in await self._tables.readable(filter(None, [self._tables.in_channel(actor.channel_id)])):
            if lobby.expects(table, member_id):
                return table
        seated = [table for table in await self._tables.with_member(member_id) if table.guild_id == actor.guild_id]
        for table in seated:
            if table.channel_id == actor.channel_id:
                return table
        elsewhere = [f"<#{table.channel_id}>" for table in seated if await actor.can_see(table.channel_id)]
        why = ModerationWhy.SEATED_ELSEWHERE if elsewhere else ModerationWhy.NOT_SEATED
        raise Declined(why, member=mention(member_id), channels=", ".join(elsewhere))

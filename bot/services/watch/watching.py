"""Finding a game to watch, and starting and stopping its mirrors."""

import asyncio
from dataclasses import replace
from itertools import compress

from bot.declines import Declined, Why
from bot.folding import folded
from bot.league.tournament.state import Stage, Tournament
from bot.present.watch.live_tables import Live, in_order, table_label
from bot.present.watch.story import Story
from bot.present.watch.tournament import pairing_title
from bot.services.actor import Actor
from bot.services.events import MirrorChanged, ServerDeleted, TableChanged
from bot.services.moderation.door import Door
from bot.services.scheduler import Coalescer
from bot.services.servers import Servers
from bot.services.tournaments.registry import Tournaments
from bot.services.venue import Venue
from bot.services.watch.frames import Frames, is_new, pairing_at
from bot.services.watch.mirrors import Mirror, Mirrors
from bot.table.server import ChancesShown, Server
from bot.table.sight import Sight, sight
from bot.table.state import Table
from data.tournaments import needing_attention


class Watching:
    def __init__(
        self, tournaments: Tournaments, mirrors: Mirrors, frames: Frames, servers: Servers, venue: Venue
    ) -> None:
        self.finals = Coalescer(self._mirror_final)
        self._tables = tournaments.tables
        self._tournaments = tournaments
        self._mirrors = mirrors
        self._frames = frames
        self._servers = servers
        self._venue = venue
        self._door = Door(self._tables)

    async def live(self, actor: Actor, typed: str = "") -> list[Live]:
        """The tables whose channels they can see: by a channel's id or mention, or else by any part of the names."""
        tables = await self._tables.in_server(actor.guild_id)
        tables = list(compress(tables, await asyncio.gather(*(actor.can_see(table.channel_id) for table in tables))))
        hosts = {host: await self._tournaments.get(host) for host in {t.tournament for t in tables} if host}
        live = []
        for table in tables:
            link, title = table.channel_id, ""
            if table.tournament is not None:
                host, pairing = hosts[table.tournament], pairing_at(hosts[table.tournament], table.id)
                link, title = (
                    self._frames.watched_in(host, pairing, table),
                    pairing_title(host, pairing, actor.language),
                )
            name, can_mirror = await self._venue.channel_name(table.channel_id), await self._can_mirror(actor, table)
            live.append(Live(sight(table), table.channel_id, name, can_mirror, link, title))
        live, words = in_order(live), folded(typed).strip(" <#>")
        by_channel = [found for found in live if str(found.channel_id) == words]
        return by_channel or [found for found in live if words in folded(table_label(found, actor.language))]

    async def mirror_table(self, actor: Actor, typed: str) -> list[Live] | None:
        """Unless just one table is meant, nothing is started, and those to choose from come back."""
        await self._door.check(actor)
        found = await self.live(actor, typed)
        found = [live for live in found if live.can_mirror] or found
        if typed and not found:
            raise Declined(Why.NO_SUCH_TABLE)  # the same for a table that the member can't see as for none
        if len(found) != 1:
            return found
        table = await self._tables.get(found[0].sight.table_id)
        if why := await self._why_not(actor, table):
            raise Declined(why, channel=f"<#{table.channel_id}>")
        await self._start(actor, Mirror(actor.guild_id, actor.channel_id, actor.id, table.id))
        return None

    async def follow(self, actor: Actor, tournament: Tournament, whole_hall: bool = False) -> None:
        if tournament.is_over:
            raise Declined(Why.TOURNAMENT_OVER, channel=f"<#{tournament.channel_id}>")
        if tournament.stage is Stage.SIGN_UP:
            raise Declined(Why.TOURNAMENT_TO_COME)
        if not await self._frames.may_follow(tournament, actor.channel_id):
            raise Declined(Why.PRIVATE_TOURNAMENT, channel=f"<#{tournament.channel_id}>")
        wanted = Mirror(actor.guild_id, actor.channel_id, actor.id, tournament_id=tournament.id, is_hall=whole_hall)
        await self._start(actor, wanted)

    async def round_in_play(self, tournament: Tournament) -> dict[int, Sight]:
        if not tournament.round:
            raise Declined(Why.TOURNAMENT_TO_COME)
        return {table.id: sight(table) for table in (await self._tournaments.tables_in_play(tournament)).values()}

    async def stop(self, actor: Actor) -> None:
        if (mirror := self._mirrors.in_channel(actor.channel_id)) is None:
            raise Declined(Why.NO_MIRROR)
        if not actor.is_moderator and actor.id != mirror.member_id:
            if mirror.table_id and (await self._tables.get(mirror.table_id)).find(actor.id) is None:
                raise Declined(Why.OTHERS_TABLE)
            if mirror.tournament_id and (await self._tournaments.get(mirror.tournament_id)).organiser != actor.id:
                raise Declined(Why.OTHERS_TOURNAMENT)
        await self._mirrors.stop(mirror)

    async def mirrored(self, actor: Actor, table_id: int) -> Sight:
        return sight(await self._mirrored_table(actor, table_id))

    async def look_up(self, actor: Actor, table_id: int) -> tuple[Sight, Story]:
        table = await self._mirrored_table(actor, table_id)
        return sight(table), (await self._frames.stories.of(table, None))()

    async def show_chances(self, actor: Actor, when: ChancesShown) -> Server:
        """The mirrors that are up follow at once."""
        server = await self._servers.manage(actor, lambda server: replace(server, chances=when))
        for mirror in self._mirrors.in_server(actor.guild_id):
            self._tables.events.publish(MirrorChanged(mirror.channel_id))
        return server

    async def _mirrored_table(self, actor: Actor, table_id: int) -> Table:
        """Whatever this channel's mirror shows, and so no other table."""
        mirror = self._mirrors.in_channel(actor.channel_id)
        frame = await self._frames.of(mirror) if mirror else None
        if frame is None or frame.table is None or frame.table.id != table_id:
            raise Declined(Why.NOT_MIRRORED)
        return frame.table

    async def mirror_missed_finals(self) -> None:
        """One may have opened just before a crash."""
        for tournament_id in await needing_attention(self._tables.database, self._tournaments.now()):
            self.finals.kick(tournament_id)

    def table_changed(self, changed: TableChanged) -> None:
        table = changed.table
        is_news = table.tournament is not None and self._frames.concerns_followers(table)
        for mirror in self._mirrors.in_server(table.guild_id):
            follows = (is_news or mirror.is_hall) and mirror.tournament_id == table.tournament
            if mirror.table_id == table.id or follows:
                self._tables.events.publish(MirrorChanged(mirror.channel_id))
        if table.tournament is not None and is_new(table):
            self.finals.kick(table.tournament)

    async def server_deleted(self, deleted: ServerDeleted) -> None:
        for mirror in self._mirrors.in_server(deleted.guild_id):
            await self._mirrors.stop(mirror, take_down=False)

    async def _can_mirror(self, actor: Actor, table: Table) -> bool:
        try:
            await self._check_channel(actor)
            self._mirrors.check_room(Mirror(actor.guild_id, actor.channel_id, actor.id, table.id))
        except Declined:
            return False
        return not await self._why_not(actor, table)

    async def _why_not(self, actor: Actor, table: Table) -> Why | None:
        if table.channel_id == actor.channel_id:
            return Why.PLAYED_HERE
        if not table.setup.mirrors:
            return Why.MIRRORS_OFF
        if table.hand is None:
            return Why.STILL_IN_LOBBY
        return None if await self._frames.may_show(table, actor.id) else Why.PRIVATE_TABLE

    async def _check_channel(self, actor: Actor) -> None:
        await self._door.check(actor)
        if self._tables.in_channel(actor.channel_id) is not None:
            raise Declined(Why.WOULD_BURY)
        if not actor.is_moderator:
            await self._servers.check_play_allowed(actor)
        actor.check_bot_can_post()

    async def _start(self, actor: Actor, wanted: Mirror) -> None:
        await self._check_channel(actor)
        try:
            await self._mirrors.start(wanted)
        except Declined as declined:
            others = self._mirrors.of_same_game(wanted) if declined.why is Why.GAME_MIRRORED else []
            if seen := [f"<#{other.channel_id}>" for other in others if await actor.can_see(other.channel_id)]:
                raise Declined(Why.MIRRORED_ELSEWHERE, channels=", ".join(seen)) from declined
            raise

    async def _mirror_final(self, tournament_id: int) -> None:
        tournament = await self._tournaments.get(tournament_id)
        finals = [pairing for pairing in tournament.unfinished if pairing.round == tournament.final_round]
        if not tournament.is_over and any(pairing.table_id for pairing in finals):
            await self._mirrors.start_final(tournament.guild_id, tournament.channel_id, tournament.id)

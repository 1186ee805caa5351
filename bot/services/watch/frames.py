"""What a mirror should be showing now."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache

from bot.league.tournament.ranking import ranking, top_pairing
from bot.league.tournament.state import Pairing, Tournament
from bot.present.language import language
from bot.present.screens import Screen
from bot.present.watch.crowd import with_crowd
from bot.present.watch.hall import hall_heading, hall_screen, has_hall
from bot.present.watch.mirror import mirror_screen, table_heading
from bot.present.watch.story import Hosted
from bot.present.watch.tournament import tournament_heading
from bot.services.servers import Servers
from bot.services.tournaments.registry import Tournaments
from bot.services.venue import Failed, Venue
from bot.services.watch.mirrors import Mirror, Mirrors
from bot.services.watch.stories import Stories
from bot.table.posts import posts, table_post
from bot.table.sight import sight
from bot.table.state import Table
from data import predictions

LINGER_SECONDS = 20  # on a top table's result, before the next table


class Frame(NamedTuple):
    mark: str  # changes when the message should
    screen: Callable[[], Screen]
    table: Table | None
    is_last: bool
    expires: float | None = None  # if it will change with no news of a table or its tournament
    hall: tuple[Table, ...] | None = None  # the tables in play, where it shows them all

    @property
    def tables(self) -> tuple[Table, ...]:
        return (self.table,) if self.table else self.hall or ()

    @property
    def is_lively(self) -> bool:
        return any(table.is_in_play and not table.setup.is_slow for table in self.tables)


class Followed(NamedTuple):
    table_id: int | None
    lingers_until: float = 0


class Frames:
    def __init__(self, tournaments: Tournaments, mirrors: Mirrors, servers: Servers, venue: Venue) -> None:
        self._tournaments = tournaments
        self._tables = tournaments.tables
        self._servers = servers
        self._venue = venue
        self._mirrors = mirrors
        self.stories = Stories(tournaments.database, servers)
        self._followed: LRUCache[int, Followed] = LRUCache(2000)

    async def of(self, mirror: Mirror) -> Frame | None:
        """None if it may no longer be shown."""
        if mirror.table_id is not None:
            table = await self._tables.get(mirror.table_id)
            return await self.of_table(table) if await self.may_show(table, mirror.member_id) else None
        assert mirror.tournament_id is not None
        tournament = await self._tournaments.get(mirror.tournament_id)
        if not await self.may_follow(tournament, mirror.channel_id):
            return None
        if mirror.is_hall and has_hall(tournament):
            return await self._of_hall(tournament)
        return await self._of_tournament(tournament, mirror)

    async def may_show(self, table: Table, member_id: int | None) -> bool:
        plays = member_id is not None and table.find(member_id) is not None
        return plays or await self._venue.is_public(table.channel_id)

    async def may_follow(self, tournament: Tournament, channel_id: int) -> bool:
        """Nobody plays at every top table, so a private tournament stays in its channel."""
        return channel_id == tournament.channel_id or await self._venue.is_public(tournament.channel_id)

    def watched_in(self, tournament: Tournament, pairing: Pairing, table: Table) -> int:
        """Spectators of a final are sent to its mirror, so that their chat doesn't bury the finalists."""
        mirror = self._mirrors.in_channel(tournament.channel_id)
        is_mirrored = mirror is not None and mirror.tournament_id == tournament.id
        return tournament.channel_id if is_mirrored and pairing.round == tournament.final_round else table.channel_id

    def concerns_followers(self, table: Table) -> bool:
        """Told of each change at a tournament's table. Only one that opens or ends can change which is on top."""
        assert table.tournament is not None
        followed = self._followed.get(table.tournament, Followed(None))
        if followed.table_id == table.id and table.ended and not followed.lingers_until:
            self._followed[table.tournament] = Followed(table.id, self._tables.clock() + LINGER_SECONDS)
        return followed.table_id == table.id or is_new(table) or bool(table.ended)

    async def of_table(self, table: Table) -> Frame:
        link, hosted = table.channel_id, None
        if table.tournament is not None:
            tournament = await self._tournaments.get(table.tournament)
            hosted = tournament, pairing_at(tournament, table.id)
            link = self.watched_in(*hosted, table)
        heading = table_heading(link, bool(table.ended), language(table.locale))
        return await self._frame(heading, table, hosted, bool(table.ended))

    async def _of_hall(self, tournament: Tournament) -> Frame:
        _ = await self._servers.public_language(tournament.guild_id)
        tables = await self._tournaments.tables_in_play(tournament)
        turns = [posts(table)[table_post(table)] for table in tables.values()]
        mark = _digest(hall_heading(tournament, _), tournament.entrants, tournament.pairings, turns)

        def screen() -> Screen:
            return hall_screen(tournament, {table.id: sight(table) for table in tables.values()}, _)

        return Frame(mark, screen, None, False, hall=tuple(tables.values()))

    async def _of_tournament(self, tournament: Tournament, mirror: Mirror) -> Frame:
        _ = await self._servers.public_language(tournament.guild_id)
        began, pairing = self._tables.clock(), self._on_show(tournament)
        if pairing is None or pairing.table_id is None:
            heading = tournament_heading(tournament, None, None, _)
            return Frame(_digest(heading), lambda: Screen(heading), None, tournament.is_over)
        table = await self._tables.get(pairing.table_id)
        link = self.watched_in(tournament, pairing, table)
        heading = tournament_heading(tournament, pairing, None if link == mirror.channel_id else link, _)
        frame = await self._frame(heading, table, (tournament, pairing), tournament.is_over)
        until = self._followed.get(tournament.id, Followed(None)).lingers_until
        return frame._replace(expires=until if until > began else None)

    async def _frame(self, heading: str, table: Table, hosted: Hosted | None, is_last: bool) -> Frame:
        # A replay is for those who can see the table's channel, so a private table's mirror offers none.
        offers_replay = False
        with suppress(Failed):
            offers_replay = bool(table.match.sheets) and await self._venue.is_public(table.channel_id)
        story, shown = await self.stories.of(table, hosted), await self.stories.shows_chances(table)
        # The board's mark moves once a turn, and never with a draft, a swap or a hidden tile.
        mark, _ = (
            _digest(heading, table.id, posts(table)[table_post(table)], table.ruling, shown),
            language(table.locale),
        )
        # The crowd's picks aren't in the mark, so however many there are, they wait for the next turn's edit.
        picks = await predictions.of_table(self._tables.database, table.id)

        def screen() -> Screen:
            seen = sight(table)
            return with_crowd(mirror_screen(heading, seen, story(), offers_replay, _), seen, picks, _)

        return Frame(mark, screen, table, is_last)

    def _on_show(self, tournament: Tournament) -> Pairing | None:
        """The top table in play; between rounds, the leader's last."""
        followed = self._followed.get(tournament.id, Followed(None))
        if tournament.cancelled:
            return None
        if followed.table_id is not None and followed.lingers_until > self._tables.clock():
            return pairing_at(tournament, followed.table_id)
        if top := top_pairing(tournament):
            self._followed[tournament.id] = Followed(top.table_id)
            return top
        latest = {player: pairing for pairing in tournament.pairings if pairing.results for player in pairing.players}
        return next((latest[line.entrant.id] for line in ranking(tournament) if line.entrant.id in latest), None)


def is_new(table: Table) -> bool:
    """Whether a tournament's table may have just opened. A league's is dealt as it opens."""
    return not table.turns if table.fixture else not table.hands


def pairing_at(tournament: Tournament, table_id: int) -> Pairing:
    return next(pairing for pairing in tournament.pairings if pairing.table_id == table_id)


def _digest(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:32]

"""One server's league at one moment: what its members read, and what its managers do."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import tzinfo

from bot.league import ratings
from bot.league.feats import Feats
from bot.present.seasons.facts import PAGE_AMENDMENTS, PAGE_HONOURS, PAGE_LINES, Career, Honour, Listing, Page
from bot.services.league import books
from bot.services.league import seasons as calendar
from bot.services.tournaments.results import record_void
from bot.table.state import Member
from data import bans
from data.database import Database, Transaction
from data.league import boards, careers, crowns, leagues, results, rulings, seasons, totals, trophies
from data.league.boards import Board, Line
from data.league.results import Amendment, Placing, Result, Status
from data.league.seasons import Season
from data.league.trophies import Trophy

PODIUM_PLACES = 3


@dataclass(frozen=True, slots=True)
class League:
    database: Database
    guild_id: int
    zone: tzinfo
    now: int

    async def seasons(self) -> list[Season]:
        """The newest first, brought up to date with the calendar."""
        running = await seasons.running(self.database, self.guild_id)
        is_behind = running is None or calendar.is_overdue(running, self.now, self.zone)
        if is_behind and await leagues.is_monthly(self.database, self.guild_id):
            async with self.database.transaction() as transaction:
                await calendar.current(transaction, self.guild_id, self.now, self.zone)
        return await seasons.of_server(self.database, self.guild_id)

    async def season_of_post(self, channel_id: int, message_id: int) -> int | None:
        return await rulings.season_of_post(self.database, channel_id, message_id)

    async def listing(self, season: Season | None, page: int, asker: int) -> Listing:
        """A page of a season's standings, or with None of the rating board. Past the end, it is the first."""
        positions = range(page * PAGE_LINES, (page + 1) * PAGE_LINES)
        if season is None:
            since, settled = ratings.active_since(self.now), ratings.PROVISIONAL_MATCHES
            board = await boards.ratings(self.database, self.guild_id, positions, asker, since, settled)
        else:
            board = await boards.standings(self.database, season.id, positions, asker)
        if page and positions.start >= board.size:
            return await self.listing(season, 0, asker)
        due_at = calendar.due_at(season, self.zone) if season else None
        return Listing(season, due_at, Page(board.lines, page, board.size), asker, await self._is_banned(asker))

    async def all_standings(self, season: Season) -> Board:
        return await boards.standings(self.database, season.id, range(sys.maxsize), None)

    async def podium(self, season: Season) -> list[Line]:
        count = await boards.count_placed(self.database, season.id, PODIUM_PLACES)
        return (await boards.standings(self.database, season.id, range(count), None)).lines

    async def leaves_out(self, season: Season) -> bool:
        """Whether a ban keeps somebody off its standings."""
        return await boards.leaves_out(self.database, season.id)

    async def history(self, page: int) -> Page[Honour]:
        """Finished tournaments, and seasons in which somebody played, the latest first."""
        past = [season for season in await self.seasons() if season.ended_at is not None and season.was_played]
        events: list[Season | Trophy] = [*past, *await trophies.of_server(self.database, self.guild_id)]
        shown = Page.of(sorted(events, key=lambda event: event.ended_at or 0, reverse=True), page, PAGE_HONOURS)
        honours = []
        for event in shown.items:
            if isinstance(event, Season):
                podium = [(1, name) for name in await boards.champions(self.database, event.id)]
            else:
                podium = await trophies.podium(self.database, event.id)
            honours.append(Honour(event, podium))
        return Page(honours, shown.number, shown.total, shown.size)

    async def career(self, member_id: int, asker: int) -> Career | None:
        """None until a match of theirs has counted, or they have won something."""
        if (found := await careers.player(self.database, self.guild_id, member_id)) is None:
            return None
        rating, known = await totals.ratings(self.database, [found.id]), await self.seasons()
        won = await self._trophies(found.id, known)
        if not (rating or won) or not known:
            return None
        places, feats = await careers.career(self.database, found.id)
        rival = None if asker == member_id else await careers.player(self.database, self.guild_id, asker)
        rivalry = await careers.rivalry(self.database, found.id, rival.id) if rival else None
        season = known[0]
        standing = await boards.standing(self.database, season.id, found.id)
        rated, is_banned = ratings.Rating(*rating.get(found.id, ())), await self._is_banned(member_id)
        career = Career(member_id, found.name, rated, places, Feats(*feats), rivalry, season, standing, is_banned)
        return career._replace(trophies=won, reigns=bool(await crowns.among(self.database, self.guild_id, [member_id])))

    async def latest_matches(self, count: int) -> list[tuple[Result, list[Placing]]]:
        """Those that count."""
        tables = await results.latest_tables(self.database, self.guild_id, count)
        found = [await results.of_table(self.database, table_id) for table_id in tables]
        return [(result, await results.placings(self.database, result.table_id)) for result in found if result]

    async def amendments(self, page: int) -> Page[Amendment]:
        return Page.of(await results.amendments(self.database, self.guild_id), page, PAGE_AMENDMENTS)

    async def void(self, table_id: int, by: Member, reason: str) -> Result | None:
        """Returns the result as it was, if this server has it. Only one that counted is voided."""
        async with self.database.transaction() as transaction:
            return await self._void(transaction, table_id, by, reason)

    async def void_all(self, table_ids: Iterable[int], by: Member, reason: str) -> list[Result | None]:
        async with self.database.transaction() as transaction:
            return [await self._void(transaction, table_id, by, reason) for table_id in table_ids]

    async def start_season(self, name: str, channel_id: int) -> Season:
        async with self.database.transaction() as transaction:
            return await calendar.start(transaction, self.guild_id, name, channel_id, self.now, self.zone)

    async def end_season(self, channel_id: int) -> Season | None:
        async with self.database.transaction() as transaction:
            if season := await calendar.current(transaction, self.guild_id, self.now, self.zone):
                await calendar.end(transaction, season, channel_id, self.now)
            return season

    async def reopen_season(self, channel_id: int) -> Season:
        async with self.database.transaction() as transaction:
            return await calendar.reopen(transaction, self.guild_id, channel_id, self.now, self.zone)

    async def rename_season(self, name: str) -> Season | None:
        async with self.database.transaction() as transaction:
            season = await calendar.current(transaction, self.guild_id, self.now, self.zone)
            return await calendar.rename(transaction, season, name) if season else None

    async def make_monthly(self, channel_id: int | None = None) -> Season:
        async with self.database.transaction() as transaction:
            return await calendar.make_monthly(transaction, self.guild_id, channel_id, self.now, self.zone)

    async def roll_over(self) -> int | None:
        """End the season if its month is over. Otherwise, say when it will be."""
        season = await seasons.running(self.database, self.guild_id)
        if season is not None and calendar.is_overdue(season, self.now, self.zone):
            async with self.database.transaction() as transaction:
                season = await calendar.end_if_overdue(transaction, self.guild_id, self.now, self.zone)
        return calendar.due_at(season, self.zone) if season else None

    async def _void(self, transaction: Transaction, table_id: int, by: Member, reason: str) -> Result | None:
        result = await results.of_table(transaction, table_id)
        if result is None or result.guild_id != self.guild_id:
            return None
        if result.status is Status.COUNTED:
            await books.void_match(transaction, result, by, reason, self.now)
            await record_void(transaction, self.guild_id, table_id, self.now)
        return result

    async def _trophies(self, player_id: int, known: Iterable[Season]) -> list[Season | Trophy]:
        ids = await crowns.seasons_won(self.database, player_id)
        won: list[Season | Trophy] = [
            *(s for s in known if s.id in ids),
            *await trophies.won_by(self.database, player_id),
        ]
        return sorted(won, key=lambda event: (event.ended_at or 0, event.id), reverse=True)

    async def _is_banned(self, member_id: int) -> bool:
        return await bans.of_member(self.database, self.guild_id, member_id) is not None

"""Creating, finding and changing tournaments."""

from bot.declines import Declined
from bot.league.tournament import course
from bot.league.tournament.corrections import Amend, correct
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.ranking import top_pairing
from bot.league.tournament.state import Tournament
from bot.league.tournament.terms import Terms
from bot.services.tables import Tables
from bot.services.tournaments import season, store
from bot.services.tournaments.store import Change
from bot.table.state import Member, Table
from data import tournaments as rows
from data.tournaments import Listed

MAX_LIVE = 10  # in one server
DRAFT_SECONDS = 24 * 60 * 60


class Tournaments:
    """It remembers nothing, so anybody may make one."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.database = tables.database

    def now(self) -> int:
        return int(self.tables.clock())

    async def get(self, tournament_id: int) -> Tournament:
        return await store.load(self.database, tournament_id)

    async def of_server(self, guild_id: int) -> list[Listed]:
        return await rows.of_server(self.database, guild_id)

    async def live(self, guild_id: int) -> list[int]:
        return [row.id for row in await self.of_server(guild_id) if row.is_live]

    async def tables_in_play(self, tournament: Tournament) -> dict[int, Table]:
        return {t.id: t for t in await self.tables.readable(p.table_id for p in tournament.unfinished if p.table_id)}

    async def top_table(self, tournament_id: int) -> int | None:
        """The table to watch: of those in play, the one with the best-placed player."""
        pairing = top_pairing(await self.get(tournament_id))
        return pairing.table_id if pairing else None

    async def draft(self, guild_id: int, channel_id: int, organiser: int, terms: Terms) -> Tournament:
        course.check_terms(terms)
        async with self.database.transaction() as transaction:
            await rows.delete_drafts(transaction, self.now() - DRAFT_SECONDS)
            draft = Tournament(0, guild_id, channel_id, organiser, terms, seed=self.tables.chance.getrandbits(48))
            return await store.insert(transaction, draft, self.now())

    async def announce(self, draft: Tournament) -> Tournament:
        async with self.database.transaction() as transaction:
            live = [row.id for row in await rows.of_server(transaction, draft.guild_id) if row.is_live]
            if len(live) >= MAX_LIVE and draft.id not in live:
                raise Declined(TournamentWhy.TOO_MANY, count=MAX_LIVE)
            return await store.change(transaction, draft.id, course.announce, self.now())

    async def change(self, tournament_id: int, change: Change) -> Tournament:
        async with self.database.transaction() as transaction:
            return await store.change(transaction, tournament_id, change, self.now())

    async def correct(self, tournament_id: int, amend: Amend, by: Member, in_season: bool) -> Tournament:
        """With `in_season`, the match's places change in the season and the ratings too."""
        async with self.database.transaction() as transaction:
            tournament = await store.change(
                transaction, tournament_id, lambda old, now: correct(old, amend, by.id, now), self.now()
            )
            if in_season:
                await season.enter_correction(transaction, tournament, by)
        return tournament

"""What any member can do with a tournament: find it, enter it and leave it."""

from typing import NamedTuple

from bot.declines import Declined
from bot.folding import folded
from bot.league.tournament import entries
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.state import Stage, Tournament
from bot.services.actor import Actor
from bot.services.moderation.door import Door
from bot.services.tournaments.director import Director
from bot.services.tournaments.registry import Tournaments
from bot.services.tournaments.store import Change
from data import series
from data.tournaments import Listed


class AskFirst(NamedTuple):
    """Nothing has changed yet: the member has to say that they are sure."""

    tournament: Tournament


class Entering:
    def __init__(self, tournaments: Tournaments, director: Director) -> None:
        self.tournaments = tournaments
        self.director = director
        self.door = Door(tournaments.tables)

    async def is_barred(self, actor: Actor, tournament: Tournament) -> bool:
        try:
            await self.door.check_entry(actor, tournament)
        except Declined:
            return True
        return False

    async def like(self, actor: Actor, typed: str) -> list[Listed]:
        """Those that they can see: by the number that a suggestion begins with, by the name, or by a part of it."""
        typed, rows = folded(typed), await self.tournaments.of_server(actor.guild_id)
        rows = [row for row in rows if not actor.is_shut_out_of(row.channel_id)]
        numbered = [row for row in rows if typed.partition(" ")[0] == f"#{row.id}"]
        named = [row for row in rows if typed == folded(row.name)]
        return numbered or named or [row for row in rows if typed in folded(row.name)]

    async def meant(self, actor: Actor, typed: str | None) -> Tournament:
        """The one that is named; otherwise the open one, this channel's, or the member's own; otherwise the latest."""
        if not (rows := await self.like(actor, typed or "")):
            raise Declined(TournamentWhy.NO_TOURNAMENT)
        live = [row for row in rows if row.is_live]
        rows = [row for row in live or rows if row.channel_id == actor.home_id] or live or rows
        found = [await self.tournaments.get(row.id) for row in (rows if live else rows[:1])]
        own = [t for t in found if t.organiser == actor.id or t.find(actor.id)]
        if len(own or found) > 1:
            raise Declined(TournamentWhy.WHICH_TOURNAMENT)
        return (own or found)[0]

    async def meant_to_correct(self, actor: Actor, typed: str | None) -> int:
        """A series always has an edition open, but it is the one just played that has results."""
        meant = await self.meant(actor, typed)
        if typed or meant.edition is None or meant.has_results:
            return meant.id
        return await series.last_played(self.tournaments.database, meant.edition.series_id) or meant.id

    async def get(self, actor: Actor, tournament_id: int) -> Tournament:
        tournament = await self.tournaments.get(tournament_id)
        is_hidden = tournament.stage is Stage.DRAFT or actor.is_shut_out_of(tournament.channel_id)
        if tournament.guild_id != actor.guild_id or is_hidden:
            raise Declined(TournamentWhy.NO_TOURNAMENT)
        return tournament

    async def join(self, actor: Actor, tournament_id: int) -> Tournament:
        tournament = await self.get(actor, tournament_id)
        await self.door.check_entry(actor, tournament)
        return await self.change(tournament, lambda t, _: entries.join(t, *actor.member))

    async def leave(
        self, actor: Actor, tournament_id: int, is_sure: bool = False, is_tap: bool = False, was_join: bool = False
    ) -> Tournament | AskFirst:
        """Once play has begun it asks first. So does a tap that gives a place away, or lands where Join just was."""
        tournament = await self.get(actor, tournament_id)
        asks = tournament.has_started or was_join or (is_tap and entries.is_full(tournament))
        if asks and not tournament.is_over and actor.id in tournament.entered and not is_sure:
            return AskFirst(tournament)
        return await self.change(tournament, lambda t, _: entries.leave(t, actor.id))

    async def last_with_results(self, actor: Actor) -> Tournament | None:
        for row in await self.like(actor, ""):
            if (tournament := await self.tournaments.get(row.id)).has_results:
                return tournament
        return None

    async def change(self, tournament: Tournament, change: Change) -> Tournament:
        try:
            return await self.tournaments.change(tournament.id, change)
        finally:
            self.director.kick(tournament.id)

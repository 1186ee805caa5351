"""Creating a tournament, and what its organiser or a moderator can do."""

from dataclasses import replace
from typing import Any
from zoneinfo import ZoneInfo

from bot.declines import Declined
from bot.league.series import editions
from bot.league.series.declines import SeriesWhy
from bot.league.series.recurrence import Repeat
from bot.league.series.typed import read_dates, says_repeat
from bot.league.tournament import course, entries, rounds
from bot.league.tournament.corrections import Amend, InSeason, correct
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.formats import SYSTEMS
from bot.league.tournament.start_times import read_start
from bot.league.tournament.state import Cause, Stage, Status, Tournament
from bot.league.tournament.terms import Format, Terms
from bot.present.moderation.declines import ModerationWhy
from bot.present.tournaments.controls import step
from bot.present.watch.crowd import CrowdWhy
from bot.present.words.names import one_line
from bot.services.actor import Actor
from bot.services.league.leagues import Leagues
from bot.services.moderation.interests import plays_tournament
from bot.services.outbox import Outbox
from bot.services.servers import Servers
from bot.services.tournaments import season, store
from bot.services.tournaments.entering import AskFirst, Entering
from bot.services.venue import Venue
from data import series
from data import tournaments as rows
from data.database import Transaction
from data.league import rulings

MAX_LIVE = 10  # in one server
DRAFT_SECONDS = 24 * 60 * 60


def organises(actor: Actor, tournament: Tournament) -> bool:
    """A moderator counts as one in the tournament's own channel."""
    return actor.id == tournament.organiser or actor.moderates(tournament.channel_id)


class Organising:
    def __init__(self, entering: Entering, servers: Servers, leagues: Leagues, outbox: Outbox, venue: Venue) -> None:
        self._entering = entering
        self._tournaments, self._database = entering.tournaments, entering.tournaments.database
        self._change = entering.change
        self._servers = servers
        self._leagues = leagues
        self._outbox = outbox
        self._venue = venue

    async def draft(
        self,
        actor: Actor,
        start: str | None = None,
        copy: str | None = None,
        repeat: Repeat | None = None,
        **given: Any,
    ) -> Tournament:
        """`given` are fields of `Terms`. The others come from the tournament to copy, or from the server."""
        server = await self._servers.get(actor.guild_id)
        usual = SYSTEMS[given.get("format") or Format.ROUNDS].usual(Terms("", rules=server.rules))
        base = _copied(await self._entering.meant(actor, copy)) if copy else usual
        starts_at, recurrence = read_dates(start, repeat, self._tournaments.now(), server.zone)
        terms = _with(replace(base, ranked_terms=server.ranked_terms), given, starts_at)
        if terms.role_id and not self._venue.has_role(actor.guild_id, terms.role_id):
            terms = replace(terms, role_id=None)  # the copied role has been deleted
        check_call(terms, given)
        await self.check_may_create(actor, terms)
        course.check_terms(terms)
        seed, now = self._tournaments.tables.chance.getrandbits(48), self._tournaments.now()
        draft = Tournament(0, actor.guild_id, actor.channel_id, actor.id, terms, seed)
        draft = editions.first(draft, recurrence) if recurrence else draft
        async with self._database.transaction() as transaction:
            await rows.delete_drafts(transaction, now - DRAFT_SECONDS)
            return await store.insert(transaction, draft, now)

    async def announce(self, actor: Actor, tournament_id: int) -> Tournament:
        draft = await self._tournaments.get(tournament_id)
        if (draft.channel_id, draft.organiser) != (actor.channel_id, actor.id):
            raise Declined(TournamentWhy.NO_TOURNAMENT)
        await self.check_may_create(actor, draft.terms)
        async with self._database.transaction() as transaction:
            await check_room(transaction, draft)
            tournament = await store.change(transaction, draft.id, course.announce, self._tournaments.now())
        self._entering.director.kick(tournament_id)
        return tournament

    async def edit(self, actor: Actor, tournament_id: int, start: str | None = None, **given: Any) -> Tournament:
        tournament = await self.organised(actor, tournament_id)
        zone = ZoneInfo((await self._servers.get(actor.guild_id)).zone)
        if start and says_repeat(start):
            raise Declined(SeriesWhy.ONE_START_ONLY)

        def edit(old: Tournament, now: int) -> Tournament:
            starts_at = read_start(start, now, zone) if start else old.terms.starts_at
            return course.edit(old, _with(old.terms, given, starts_at), now)

        return await self._change(tournament, edit)

    async def start(
        self, actor: Actor, tournament_id: int, at: str = "", is_sure: bool = False
    ) -> Tournament | AskFirst:
        """`at` is the step that the organiser saw, so that a double click moves on by one only."""

        def start(tournament: Tournament, now: int) -> Tournament:
            if at not in ("", step(tournament)):
                raise Declined(TournamentWhy.MOVED_ON)
            return course.start(tournament, now)

        tournament = await self.organised(actor, tournament_id)
        is_early = tournament.stage is Stage.SIGN_UP and tournament.terms.starts_at is not None
        # Only a button gives `at`, and Start now comes in the very place of Start.
        leaves_out = at and tournament.stage is Stage.CHECK_IN and entries.not_checked_in(tournament)
        deals_at_once = at and tournament.stage is Stage.SIGN_UP and not tournament.terms.system.gathers
        # A league's break may last for days, on which its players count.
        is_early |= tournament.stage is Stage.BREAK and not tournament.terms.system.gathers
        if (is_early or leaves_out or deals_at_once) and not is_sure:
            start(tournament, self._tournaments.now())  # so as not to ask about what would be declined
            return AskFirst(tournament)
        return await self._change(tournament, start)

    async def pause(self, actor: Actor, tournament_id: int) -> Tournament:
        tournament = await self.organised(actor, tournament_id)
        return await self._change(tournament, lambda old, now: course.pause(old, Cause.ORGANISER, now))

    async def resume(self, actor: Actor, tournament_id: int) -> Tournament:
        tournament = await self.organised(actor, tournament_id)
        if actor.channel_id == tournament.channel_id:
            _check_bot_can_host(actor)
        for table in filter(self._outbox.is_blocked, (await self._tournaments.tables_in_play(tournament)).values()):
            await self._outbox.unblock(table.id)
        return await self._change(tournament, course.resume)

    async def cancel(self, actor: Actor, tournament_id: int, is_sure: bool = False) -> Tournament | AskFirst:
        tournament = await self.organised(actor, tournament_id)
        tournament.check_open()
        if not is_sure:
            return AskFirst(tournament)
        return await self._change(tournament, lambda old, _: rounds.cancel(old, Cause.ORGANISER))

    async def remove(self, actor: Actor, tournament_id: int, player: int) -> Tournament:
        """Gives the tournament as it was. Asked again, it changes nothing, and so leads back to the undoing."""
        tournament = await self.organised(actor, tournament_id)
        tournament.check_open()
        if actor.moderates(tournament.channel_id) and plays_tournament(actor.id, tournament):
            raise Declined(ModerationWhy.OWN_TOURNAMENT)
        if player not in tournament.having(Status.REMOVED):
            await self._change(tournament, lambda old, _: entries.remove(old, player))
        return tournament

    async def readmit(self, actor: Actor, tournament_id: int, player: int, was_entered: bool) -> Tournament:
        tournament = await self.organised(actor, tournament_id)
        await self._entering.door.check(actor, player)
        return await self._change(tournament, lambda old, _: entries.readmit(old, player, was_entered))

    async def correct(self, actor: Actor, tournament_id: int, amend: Amend) -> tuple[Tournament, InSeason]:
        """Anybody can be an organiser, so it takes a manager's word for the season to follow."""
        old = await self.organised(actor, tournament_id)
        tables = self._tournaments.tables
        theirs = [p.table_id for p in old.pairings if p.table_id and amend.player in p.players]
        async with tables.amending(theirs), self._database.transaction() as transaction:
            new = await store.change(
                transaction, tournament_id, lambda t, now: correct(t, amend, actor.id, now), self._tournaments.now()
            )
            in_season = await season.enter_correction(transaction, new, actor.member, actor.is_manager)
            table_id = next(
                p.table_id or 0 for p in new.matches(new.corrections[-1].round) if amend.player in p.players
            )
            await rulings.want_posts(transaction, table_id)
        await tables.tell_of(table_id)
        self._entering.director.kick(tournament_id)
        self._leagues.recomputer.set()
        is_same = all(set(a.results) == set(b.results) for a, b in zip(old.pairings, new.pairings, strict=False))
        if is_same and in_season is not InSeason.NEEDS_MANAGER:
            return new, InSeason.CAUGHT_UP if in_season is InSeason.CORRECTED else InSeason.NOTHING_NEW
        return new, in_season

    async def organised(self, actor: Actor, tournament_id: int) -> Tournament:
        tournament = await self._entering.get(actor, tournament_id)
        if not organises(actor, tournament):
            raise Declined(TournamentWhy.NOT_ORGANISER)
        await self._entering.door.check(actor)
        return tournament

    async def check_may_create(self, actor: Actor, terms: Terms) -> None:
        await self._entering.door.check(actor)
        if actor.parent_id or not actor.has_threads:
            raise Declined(TournamentWhy.NO_THREADS_HERE)
        await self._servers.check_play_allowed(actor)
        needed = (await self._servers.get(actor.guild_id)).organiser_role
        if needed and not actor.has_role(needed) and not actor.is_manager:
            raise Declined(TournamentWhy.NEEDS_ROLE, role=f"<@&{needed}>")
        _check_bot_can_host(actor)
        if terms.role_id:
            actor.check_can_ping(terms.role_id)


async def check_room(transaction: Transaction, tournament: Tournament) -> None:
    """A series keeps its place from one edition to the next."""
    live = [row.id for row in await rows.of_server(transaction, tournament.guild_id) if row.is_live]
    between = await series.between_editions(transaction, tournament.guild_id)
    if len(live) + between >= MAX_LIVE and tournament.id not in live:
        raise Declined(TournamentWhy.TOO_MANY, count=MAX_LIVE)


def _copied(tournament: Tournament) -> Terms:
    """An edition's number stays behind."""
    return replace(tournament.terms, name=tournament.edition.terms.name) if tournament.edition else tournament.terms


def _with(terms: Terms, given: dict[str, Any], starts_at: int | None) -> Terms:
    given = {field: value for field, value in given.items() if value is not None}
    terms = replace(terms, **given)
    terms.system.check_options(given)
    return replace(terms, name=one_line(terms.name), starts_at=starts_at)


def check_call(terms: Terms, given: dict[str, Any]) -> None:
    if given.get("calls_crowd") and not (terms.role_id and terms.has_final):
        raise Declined(CrowdWhy.NOBODY_TO_CALL)


def _check_bot_can_host(actor: Actor) -> None:
    """The overview is in the channel, and the tables are in its threads."""
    actor.check_bot_can_post()
    actor.check_bot_can_post(in_new_thread=True)

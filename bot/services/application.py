"""Every service, built and wired in one place."""

from random import Random

from bot.services import clocks
from bot.services.champions.champions import Champions
from bot.services.errands import Errands
from bot.services.events import (
    ClocksResumed,
    Events,
    MatchVoided,
    SeasonsChecked,
    ServerChanged,
    ServerDeleted,
    StandingChanged,
    TableChanged,
    TournamentChanged,
)
from bot.services.exercises import Exercises
from bot.services.exports import Exports
from bot.services.finding import Finding
from bot.services.hosts import Hosts
from bot.services.league.leagues import Leagues
from bot.services.limits import Limits
from bot.services.lobbies import Lobbies
from bot.services.moderation.bans import Bans
from bot.services.moderation.pairs import PairWatch
from bot.services.moderation.removals import Removals
from bot.services.names import Names
from bot.services.outbox import Outbox
from bot.services.play import Play
from bot.services.preferences import Preferences
from bot.services.privacy.departures import Departures
from bot.services.privacy.members import Privacy
from bot.services.puzzles.mornings import Mornings
from bot.services.puzzles.tries import Puzzles
from bot.services.replays import Replays
from bot.services.scheduler import Clock
from bot.services.series.announcer import Announcer
from bot.services.series.following import Following
from bot.services.series.planning import Planning
from bot.services.servers import Servers
from bot.services.setups import Setups
from bot.services.summons import Summons
from bot.services.tables import Tables
from bot.services.timekeeper import Timekeeper
from bot.services.tournaments.director import Director
from bot.services.tournaments.entering import Entering
from bot.services.tournaments.hosting import Hosting
from bot.services.tournaments.listings import Listings
from bot.services.tournaments.organising import Organising
from bot.services.tournaments.registry import Tournaments
from bot.services.venue import Venue
from bot.services.votes import Votes
from bot.services.watch.frames import Frames
from bot.services.watch.highlights import Highlights
from bot.services.watch.mirrors import Mirrors
from bot.services.watch.predictions import Predictions
from bot.services.watch.watching import Watching
from bot.services.workers import QUICK_SECONDS, YIELDING, Worker
from bot.settings import Settings
from data.database import Database

SEATER_IDLE_SECONDS = 10  # seatings are rare, and an idle process holds memory


class Application:
    """`open` it, `start` it once members can reach it, and `stop` it. The database is its caller's to close."""

    def __init__(
        self,
        database: Database,
        settings: Settings,
        venue: Venue,
        clock: Clock | None = None,
        chance: Random | None = None,
    ) -> None:
        clock = self.clock = clock or Clock()
        events = self.events = Events()
        self.thinker = Worker(job_seconds=QUICK_SECONDS)  # computers, hints and a busy bot's pictures
        self.worker = Worker(nice=YIELDING)  # long jobs, one at a time
        self.seater = Worker(SEATER_IDLE_SECONDS)  # a round's seating, which must never wait behind those
        errands = Errands(self.worker)
        tables = self.tables = Tables(database, clock, settings.auto_move_seconds, chance, events)
        tables.solo_move_seconds = settings.solo_move_seconds
        self.outbox = Outbox(tables)
        self.preferences = Preferences(database)
        self.servers = Servers(tables, venue)
        self.limits = Limits(tables, settings)
        self.summons = Summons(tables, self.servers, venue)
        self.timekeeper = Timekeeper(tables, self.thinker, self.summons, venue, clock)
        self.play = Play(tables, self.outbox, self.thinker)
        self.exercises = Exercises(self.preferences)
        self.puzzles = Puzzles(tables, self.servers)
        self.mornings = Mornings(tables, self.servers, venue)
        self.votes = Votes(tables)
        self.setups = Setups(database)
        self.lobbies = Lobbies(tables, self.play, self.servers, self.setups, self.limits, venue)
        self.hosts = Hosts(tables, self.play)
        self.finding = Finding(tables, self.lobbies, venue)
        self.replays = Replays(tables, errands)
        self.leagues = Leagues(tables, self.servers, self.worker, clock)
        self.tournaments = Tournaments(tables)
        self.director = Director(self.tournaments, Hosting(self.tournaments, self.seater), self.servers, venue, clock)
        self.names = Names(tables, self.outbox, self.director)
        self.entering = Entering(self.tournaments, self.director)
        self.organising = Organising(self.entering, self.servers, self.leagues, self.outbox, venue)
        self.listings = Listings(database)
        self.following = Following(self.tournaments, venue)
        self.announcer = Announcer(self.tournaments, self.director, self.servers, venue, clock)
        self.planning = Planning(self.following, self.announcer, self.entering, self.organising, self.servers)
        self.champions = Champions(tables, self.outbox, venue, clock)
        self.mirrors = Mirrors(database, events)
        self.frames = Frames(self.tournaments, self.mirrors, self.servers, venue)
        self.watching = Watching(self.tournaments, self.mirrors, self.frames, self.servers, venue)
        self.predictions = Predictions(tables, self.watching)
        self.highlights = Highlights(self.tournaments, self.servers, errands)
        self.removals = Removals(self.entering, self.mirrors)
        self.bans = Bans(tables, self.removals, clock)
        self.pairs = PairWatch(tables, self.leagues)
        self.privacy = Privacy(tables, self.preferences, self.director, clock)
        self.exports = Exports(self.privacy, self.leagues, errands)
        self.departures = Departures(tables, venue, clock)
        self._alarms = [service.alarm for service in (self.timekeeper, self.director, self.privacy, self.departures)]
        self._alarms += [self.leagues.calendar, self.leagues.recomputer, self.bans.alarm]
        self._alarms += [self.announcer.alarm, self.champions.alarm]

        tables.recorders.append(self.highlights.record)
        database.listeners.append(self.timekeeper.write_failed)
        for service in (self.timekeeper, self.leagues, self.director, self.watching, self.mirrors):
            events.on(TableChanged, service.table_changed)
        events.on(ServerChanged, self.director.server_changed, lambda _: self.leagues.calendar.set())
        events.on(ServerDeleted, self.watching.server_deleted, lambda gone: self.servers.drop(gone.guild_id))
        events.on(MatchVoided, lambda _: self.director.alarm.set())
        events.on(ClocksResumed, lambda _: self.director.alarm.set(), lambda _: self.departures.alarm.set())
        for kind in (TournamentChanged, ClocksResumed):
            events.on(kind, lambda _: self.announcer.alarm.set())
        for news in (TournamentChanged, SeasonsChecked, StandingChanged):
            events.on(news, lambda _: self.champions.alarm.set())

    async def open(self) -> None:
        """Read what was in play. The clocks stand still until `start`."""
        await self.names.open()
        await clocks.recover(self.tables)
        await self.mirrors.load()

    async def start(self) -> None:
        await self.timekeeper.start()
        for alarm in self._alarms:
            alarm.start()
        await self.watching.mirror_missed_finals()

    def stop(self) -> None:
        self.events.clear()
        for alarm in self._alarms:
            alarm.stop()
        for work in (self.timekeeper.serving, self.director.directing, self.watching.finals):
            work.stop()
        self.thinker.close()
        self.worker.close()
        self.seater.close()

"""A month of a league, in virtual time."""

from collections import Counter
from datetime import datetime
from itertools import pairwise
from zoneinfo import ZoneInfo

from bot.game.match import Length
from bot.league.tournament.corrections import Amend
from bot.league.tournament.ranking import ranking
from bot.league.tournament.state import Call, News, Stage, Status
from bot.league.tournament.terms import Format
from bot.present.language import ENGLISH
from bot.present.table.sheets import result_screen
from bot.services.events import TableChanged
from bot.table.night import daytime, is_night
from bot.table.pairs import Deed
from bot.table.sight import sight
from bot.table.state import Halt, Motion, Occasion
from tests.game.player import plan_turn
from tests.services.headless import SERVER, headless

HOUR, DAY, ZONE = 3600, 24 * 3600, "Europe/Bucharest"
SILENT, STALLER, LATE = 8, 9, 10


class Season:
    """Every hour of the day, whoever a table waits for plays. The staller first lets 11 of a turn's 12 hours pass."""

    def __init__(self, world, league_id):
        self.world, self.id = world, league_id
        self.calls, self.drawn = {}, {}
        self.listen()

    def listen(self):
        self.world.app.tables.events.on(TableChanged, self.hear)

    def hear(self, changed):
        table, now = changed.table, self.world.clock.now
        self.drawn.setdefault(table.id, now)
        for call in table.calls:
            for seat in () if call.is_held else call.seats:
                self.calls.setdefault((table.id, call.number, call.occasion, table.players[seat].member_id), now)

    def called(self, occasion):
        return Counter(member for *_, why, member in self.calls if why is occasion)

    async def league(self):
        return await self.world.app.tournaments.get(self.id)

    async def tables(self):
        return list((await self.world.app.tournaments.tables_in_play(await self.league())).values())

    async def restart(self, down_for):
        await self.world.restart(down_for)
        self.listen()

    async def live_for(self, hours):
        for _ in range(hours):
            await self.world.wait(HOUR)
            for table in () if is_night(self.world.clock.now, ZONE) else await self.tables():
                for seat in table.fixture.awaited:
                    await self.visit(table, seat)

    async def live_until_round(self, number):
        while not (league := await self.league()).is_over and league.round < number:
            await self.live_for(1)

    async def visit(self, table, seat):
        member, waited = table.players[seat].member_id, daytime(table.fixture.since, self.world.clock.now, ZONE)
        if member != SILENT and (member != STALLER or table.fixture.spent + waited >= 11 * HOUR):
            await self.play(table, seat)

    async def play(self, table, seat):
        app, actor = self.world.app, self.world.actor(table.players[seat].member_id, table.channel_id)
        if table.offers is not None:
            await app.play.trade(actor, table.id, Deed("ready"))
        while table.mover == seat:
            await app.play.move(actor, table.id, plan_turn(sight(table, seat).view))
            table = await app.tables.get(table.id)


async def play_live_tomorrow(season):
    world = season.world
    table = next(table for table in await season.tables() if table.find(STALLER) is None)
    first, *others = (world.actor(player.member_id, table.channel_id) for player in table.players)
    await world.app.votes.propose_time(first, table.id, "tomorrow 20:00")
    vote = (await world.app.tables.get(table.id)).vote
    for other in others:
        await world.app.votes.cast(other, table.id, vote.number, aye=True)
    await season.restart(down_for=2 * HOUR)
    await season.live_for((vote.time - world.clock.now) // HOUR)
    await world.wait(vote.time - world.clock.now)
    assert vote.motion is Motion.LIVE and (await world.app.tables.get(table.id)).setup.clock == 60
    while True:
        await world.wait(20)
        if (table := await world.app.tables.get(table.id)).ended:
            return table, vote.time
        for seat in table.present if table.offers is not None else [table.mover]:
            await season.play(table, seat)


async def test_four_weeks_of_ten_players_with_a_silent_one_a_staller_a_live_table_a_late_entry_and_restarts(tmp_path):
    async with headless(tmp_path / "remi.db") as world:
        organiser = world.actor(1, is_manager=True)
        draft = await world.app.organising.draft(organiser, "monday 19:00", name="Liga", format=Format.LEAGUE)
        await world.app.organising.announce(organiser, draft.id)
        for member in range(1, LATE):
            await world.app.entering.join(world.actor(member), draft.id)
        season = Season(world, draft.id)
        await world.wait(draft.terms.starts_at - world.clock.now)
        assert [bool(table.hand) for table in await season.tables()] == [True] * 3, "all are dealt, with no check-in"

        await season.live_for(50)
        await season.restart(down_for=30)
        await world.app.entering.join(world.actor(LATE), draft.id)
        await season.live_until_round(2)
        assert (await season.league()).having(Status.ABSENT) == (SILENT,)

        live, agreed = await play_live_tomorrow(season)
        assert live.ended is Halt.FINISHED and not live.forfeits and world.clock.now < agreed + HOUR
        assert max(live.fixture.used) <= HOUR, "the wait for the agreed time is charged to nobody"
        reminded = {(key[3], at) for key, at in season.calls.items() if key[2] is Occasion.SOON}
        assert reminded == {(player.member_id, agreed - HOUR // 2) for player in live.players}

        await season.live_until_round(3)
        await world.app.entering.join(world.actor(SILENT), draft.id)  # and is silent again in the last round
        last = (await season.league()).matches(1)
        wronged = next(p for p in last if SILENT not in p.players and STALLER not in p.players).results[-1].player
        await world.app.organising.correct(organiser, draft.id, Amend(wronged, 1, "Miscounted", round=1))
        await season.live_for(30)
        await season.restart(down_for=20 * HOUR)
        await season.live_until_round(5)

        league = await season.league()
        tables = {p: await world.app.tables.get(p.table_id) for p in league.matches()}
        assert Counter(player for p in tables for player in p.players) == {
            **dict.fromkeys(range(1, 10), 4),
            SILENT: 2,
            LATE: 3,
        }
        assert all(table.ended is Halt.FINISHED for table in tables.values())
        assert next(p for p in league.matches(1) if wronged in p.players).result_of(wronged).place == 1

        # A round lasts a week, and gets the bot's downtime back.
        drawn = [season.drawn[next(league.matches(number)).table_id] for number in range(1, 5)]
        extra = [(later - earlier - 7 * DAY) / HOUR for earlier, later in pairwise(drawn)]
        assert all(down - 0.25 <= hours <= down + 1.25 for hours, down in zip(extra, (0, 2, 20), strict=True)), extra
        assert f"{datetime.fromtimestamp(drawn[0], ZoneInfo(ZONE)):%a %H:%M}" == "Mon 19:00"

        cut_short = [p for p in tables if p.call is not Call.PLAY]
        assert cut_short and all(STALLER in p.players for p in cut_short)
        for pairing in tables:
            at_fault = {SILENT, STALLER} if pairing in cut_short else {SILENT}
            assert {r.player for r in pairing.results if r.forfeit} == at_fault & set(pairing.players)
            assert all(result.hands == 1 for result in pairing.results)
        assert ranking(league)[-1].entrant.id in (SILENT, STALLER) and league.notices[-1].news is News.PODIUM

        assert set(season.called(Occasion.REMINDER)) == {SILENT, STALLER}
        assert season.called(Occasion.LAST_DAY)[STALLER] >= len(cut_short)
        assert not any(is_night(at, ZONE) for at in season.calls.values())
        assert len(await (await world.app.leagues.of(SERVER)).latest_matches(100)) == len(tables) == 12


async def small_league(world, **terms):
    draft = await world.app.organising.draft(world.actor(1), "monday 19:00", name="Liga", format=Format.LEAGUE, **terms)
    await world.app.organising.announce(world.actor(1), draft.id)
    for member in (1, 2, 3):
        await world.app.entering.join(world.actor(member), draft.id)
    season = Season(world, draft.id)
    await world.wait(draft.terms.starts_at - world.clock.now)
    return season


async def test_a_table_where_nobody_plays_waits_for_the_deadline_and_gives_no_title(tmp_path):
    async with headless(tmp_path / "remi.db") as world:
        season = await small_league(world, days=1, length=Length(2))
        await world.wait(DAY - 60)
        assert [table.paused for table in await season.tables()] == [Halt.DESERTED]
        await world.wait(HOUR)
        league = await season.league()
        assert league.stage is Stage.CANCELLED and all(result.forfeit for result in league.pairings[0].results)
        table = await world.app.tables.get(league.pairings[0].table_id)
        assert result_screen(sight(table), ENGLISH).text.startswith("**The match is over.**")
        assert len(table.hands) == 1, "nobody is left for whom to deal another"


async def test_a_match_too_long_for_its_round_has_no_forfeit_but_that_of_a_deleted_member(tmp_path):
    async with headless(tmp_path / "remi.db") as world:
        season = await small_league(world, days=1, rounds=1, length=Length(2))
        await season.live_for(3)
        await world.app.privacy.delete(world.actor(3))
        await season.live_until_round(2)
        league = await season.league()
        results = league.pairings[0].results
        table = await world.app.tables.get(league.pairings[0].table_id)
        assert league.stage is Stage.FINISHED and table.ended is Halt.FINISHED
        assert all(result.hands == 2 for result in results)
        assert {result.player for result in results if not result.forfeit} == {1, 2} and results[-1].player < 0

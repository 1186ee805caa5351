"""One of every kind of screen, from an evening that made-up members play in a scratch database."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.advice.computers.decide import decide
from bot.advice.computers.levels import Level
from bot.game.match import Length
from bot.league.series.recurrence import Repeat
from bot.league.tournament.state import Tournament
from bot.present.language import LANGUAGE_NAMES, Language, language
from bot.present.learning.guide import guide_screen
from bot.present.learning.help import help_screen
from bot.present.learning.lesson import Lesson, LessonPanel
from bot.present.member.privacy import holdings_screen
from bot.present.moderation.pairs import pairs_screen
from bot.present.panel.frame import Panel
from bot.present.panel.turn import panel_screen
from bot.present.puzzle.panel import PuzzlePanel
from bot.present.replay.buttons import Mark
from bot.present.replay.records import record_screen
from bot.present.replay.stepping import gif_screen, replay_screen
from bot.present.review.pages import review_screen
from bot.present.screens import Screen
from bot.present.seasons.card import card_screen
from bot.present.seasons.controls import Mode
from bot.present.seasons.history import podium_screen
from bot.present.seasons.standings import listing_screen
from bot.present.series.screen import series_screen
from bot.present.settings import settings_screen
from bot.present.table.posts import post_screen
from bot.present.tournaments.export import export_screen
from bot.present.tournaments.notices import notice_screen
from bot.present.tournaments.overview import overview_screen
from bot.present.watch.hall import hall_screen, has_hall
from bot.present.watch.highlights import highlight_screens, make_highlights
from bot.present.watch.mirror import mirror_screen, table_heading
from bot.present.watch.tournament import pairing_title
from bot.rehearsal.stage import CHANNEL, SERVER, HandClock, Stage
from bot.services.actor import Actor
from bot.table.arranging import Order
from bot.table.posts import Kind, Post, table_post
from bot.table.puzzle import Attempt
from bot.table.sight import sight
from bot.table.state import Motion, Table

NAMES = "Ana", "Bogdan", "Ioana", "Ștefan", "Mara", "Radu"
TABLE, TABLE_AT_THE_END = "table", "table at the end"

Screens = dict[str, Screen]  # by kind


async def sample_screens() -> dict[str, Screens]:
    """By language."""
    with TemporaryDirectory() as folder:
        async with Evening.open(Path(folder) / "evening.db", clock=HandClock(time.time())) as evening:
            evening.screens = {code: {} for code in LANGUAGE_NAMES}
            await evening.look_back(await evening.match())
            await evening.cup()
            await evening.read_the_books()
            await evening.look_around()
            return evening.screens


class Evening(Stage):
    screens: dict[str, Screens]

    async def match(self) -> Table:
        app, ana = self.app, _member(1)
        table = await app.lobbies.open(ana, await app.lobbies.wanted(ana, "hands=1"))
        for number in (2, 3):
            table = await app.lobbies.join(_member(number), table.id)
        self._keep_post("lobby", table, table_post(table))
        await app.lobbies.start(ana, table.id)
        table = await self._play(table.id, until_opened=True)
        self._keep_post(TABLE, table, table_post(table))
        own, public = sight(table, table.mover), sight(table)
        picking = replace(own, arrangement=replace(own.arrangement, picks=()))
        self._keep("panel", lambda _: panel_screen(Panel(own, Order.GROUPS, _)))
        self._keep("panel with menus", lambda _: panel_screen(Panel(own, Order.GROUPS, _, prefers_menus=True)))
        self._keep("arranging", lambda _: panel_screen(Panel(picking, Order.GROUPS, _)))
        story = (await app.frames.stories.of(table, None))()
        self._keep("mirror", lambda _: mirror_screen(table_heading(CHANNEL, False, _), public, story, False, _))
        voting = await app.votes.propose(ana, table.id, Motion.PAUSE)
        self._keep_post("vote", voting, (Kind.VOTE, 0))
        table = await self._play(table.id)
        self._keep_post(TABLE_AT_THE_END, table, table_post(table))
        self._keep_post("score sheet", table, (Kind.SHEET, 1))
        self._keep_post("result", table, (Kind.RESULT, 0))
        return table

    async def look_back(self, table: Table) -> None:
        replays, mark = self.app.replays, Mark(table.id, 1)
        self._keep("replay", partial(replay_screen, table, mark._replace(page=10), True))
        self._keep("record", partial(record_screen, table, 1))
        self._keep("review", partial(review_screen, *await replays.review(_member(1), table.id, 1, _wait), mark))
        for code, screens in self.screens.items():
            viewer = replace(_member(1), language=language(code))
            screens["GIF"] = gif_screen(*await replays.gif(viewer, table.id, 1, _wait), viewer.language)

    async def cup(self) -> None:
        app, ana = self.app, _member(1)
        cup = await app.organising.draft(ana, "in 1h", name="Cupa", rounds=1, length=Length(1), repeat=Repeat.WEEKLY)
        await app.organising.announce(ana, cup.id)
        for minutes in (55, 5):  # they sign up, and then check in
            for number in range(1, len(NAMES) + 1):
                await app.entering.join(_member(number), cup.id)
            self._keep("sign-up", partial(overview_screen, await app.tournaments.get(cup.id), False))
            await self.wait(minutes * 60)
        cup = await app.tournaments.get(cup.id)
        self._keep("tournament", partial(overview_screen, cup, False))
        while not (cup := await app.tournaments.get(cup.id)).is_over:
            await self._round(cup)
            await self.wait(130)
        self._keep("tournament's podium", partial(notice_screen, cup, cup.notices[-1]))
        self._keep("spreadsheet", partial(export_screen, cup))
        outlook = await app.following.outlook(ana, await app.following.meant(ana, None))
        self._keep("series", partial(series_screen, outlook))
        final = cup.pairings[-1]
        for code, screens in self.screens.items():
            _, table = language(code), await app.tables.get(final.table_id or 0)
            reel = highlight_screens(pairing_title(cup, final, _), make_highlights(table, code), _)
            screens |= {f"highlights {number}": screen for number, screen in enumerate(reel, 1)}

    async def _round(self, cup: Tournament) -> None:
        sights = {}
        for pairing in cup.unfinished:
            assert pairing.table_id and pairing.thread_id
            for player in pairing.players:
                await self.app.lobbies.join(_member(player, pairing.thread_id), pairing.table_id)
            sights[pairing.table_id] = sight(await self._play(pairing.table_id, until_opened=True))
        if has_hall(cup):
            self._keep("hall", partial(hall_screen, cup, sights))
        for table_id in sights:
            await self._play(table_id)

    async def read_the_books(self) -> None:
        league = await self.app.leagues.of(SERVER)
        season, career = (await league.seasons())[0], await league.career(1, 1)
        assert career is not None
        self._keep("standings", partial(listing_screen, await league.listing(season, 0, 1), Mode.PICTURE))
        self._keep("season's podium", partial(podium_screen, season, await league.podium(season)))
        self._keep("player's card", partial(card_screen, career, NAMES[0], Mode.PICTURE, league.zone))

    async def look_around(self) -> None:
        app, ana = self.app, replace(_member(1), is_moderator=True)
        server, lesson = await app.servers.get(SERVER), Lesson.begin(1, ana.member)
        self._keep("help", help_screen)
        self._keep("rules", partial(guide_screen, server.rules, "melds", False))
        self._keep("lesson", lambda _: panel_screen(LessonPanel.of(lesson, Order.GROUPS, _)))
        puzzle = Attempt.begin(await app.puzzles.today(SERVER), ana.member)
        self._keep("puzzle", lambda _: panel_screen(PuzzlePanel.of(puzzle, Order.GROUPS, _)))
        self._keep("settings", partial(settings_screen, server))
        self._keep("moderation", partial(pairs_screen, await app.pairs.listing(ana), False))
        self._keep("privacy", partial(holdings_screen, await app.privacy.holdings(ana)))

    async def _play(self, table_id: int, until_opened: bool = False) -> Table:
        while not (table := await self.app.tables.get(table_id)).ended:
            if table.hand is None or table.mover is None:
                await self.wait(10)
            elif until_opened and table.hand.melds:
                break
            else:
                decision = decide(sight(table, table.mover).view, Level.NORMAL)
                assert decision is not None
                mover = _member(table.players[table.mover].member_id or 0, table.channel_id)
                await self.app.play.move(mover, table_id, decision.moves)
        return table

    def _keep(self, kind: str, screen: Callable[[Language], Screen]) -> None:
        for code, screens in self.screens.items():
            screens[kind] = screen(language(code))

    def _keep_post(self, kind: str, table: Table, post: Post) -> None:
        self._keep(kind, lambda _: post_screen(replace(table, locale=_.code), post))


def _member(number: int, channel_id: int = CHANNEL) -> Actor:
    return Actor(number, NAMES[number - 1], SERVER, channel_id)


async def _wait() -> None:
    """Nobody is there to be told that it will take a moment."""

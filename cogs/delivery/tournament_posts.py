"""Keeps a tournament's overview in step with it, and sends each of its notices once."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.league.tournament.state import Tournament
from bot.present.language import Language
from bot.present.screens import Screen
from bot.present.tournaments.notices import notice_screen
from bot.present.tournaments.overview import overview_screen
from bot.present.tournaments.terms import unnamed
from bot.services.application import Application
from bot.services.scheduler import Coalescer
from bot.services.venue import Failed, Failure
from cogs.delivery.poster import Post, Poster
from data.tournaments import Progress

log = logging.getLogger(__name__)


class TournamentPosts:
    def __init__(self, app: Application, poster: Poster) -> None:
        self.work = Coalescer(partial(app.director.attempt, self._publish))
        self._app, self._outbox = app, app.director.outbox
        self._poster = poster

    async def hear_deletion(self, guild_id: int, message_id: int) -> None:
        if (tournament_id := await self._outbox.with_overview(guild_id, message_id)) is not None:
            await self._app.director.redraw(tournament_id)

    async def _publish(self, tournament_id: int) -> None:
        # The row is read first: the overview may then be newer than its row says, but never older.
        progress = await self._outbox.progress(tournament_id)
        if progress is None or progress.shown >= progress.revision:
            return
        tournament = await self._app.tournaments.get(tournament_id)
        _ = await self._app.servers.public_language(tournament.guild_id)
        try:
            try:
                progress = await self._show_overview(tournament, progress, _)
            finally:
                # One of the notices may say why the overview can't be shown.
                progress = await self._tell(tournament, progress, _)
        except Failed as failed:
            # Nobody will resume a tournament that is over, so what it can't send is given up.
            if failed.failure is Failure.PASSING or not tournament.is_over:
                raise
        else:
            if progress.told < len(tournament.notices):
                return  # the rest wait for the morning
        await self._outbox.caught_up(tournament_id, progress.revision)

    async def _show_overview(self, tournament: Tournament, progress: Progress, _: Language) -> Progress:
        channel_id, old = tournament.channel_id, progress.board_id
        new = await self._show(tournament, "overview", lambda t: overview_screen(t, old is None, _), old)
        if new == old:
            return progress
        progress = await self._outbox.reach(tournament.id, progress._replace(board_id=new))
        # A channel has room for only so many pins. Without one, the notices' buttons still lead to the standings.
        for retired in await self._outbox.retire_overviews(tournament.guild_id, channel_id) if old is None else ():
            with suppress(Failed):
                await self._poster.channels.unpin(channel_id, retired)
        with suppress(Failed):
            await self._poster.channels.pin(channel_id, new)
        if old is not None:
            await self._poster.remove(channel_id, old)
        return progress

    async def _tell(self, tournament: Tournament, progress: Progress, _: Language) -> Progress:
        for number, notice in list(enumerate(tournament.notices))[progress.told :]:
            if notice.members and await self._app.director.holds_pings(tournament):
                break
            try:
                await self._show(tournament, f"notice {number}", partial(notice_screen, notice=notice, _=_))
            except Failed as failed:
                # One that Discord will never take must not hold up the rest.
                if failed.failure not in (Failure.AUTOMOD, Failure.REJECTED):
                    raise
                log.error("Tournament %d, notice %s: %s", tournament.id, notice.news, failed)
            progress = await self._outbox.reach(tournament.id, progress._replace(told=number + 1))
        return progress

    async def _show(
        self, tournament: Tournament, what: str, draw: Callable[[Tournament], Screen], message_id: int | None = None
    ) -> int:
        post = Post(tournament.channel_id, f"tournament {tournament.id} {what}", draw(tournament), message_id)
        return await self._poster.show(post._replace(nameless=lambda: draw(unnamed(tournament)), needs_picture=False))

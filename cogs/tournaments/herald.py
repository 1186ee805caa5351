"""Keeps a tournament's board in step with it, and sends each of its notices once."""

import hashlib
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.league.tournament.state import Tournament
from bot.present.language import Language
from bot.present.screens import Screen
from bot.present.tournaments.notices import notice_screen
from bot.present.tournaments.overview import overview_screen
from bot.present.tournaments.terms import unnamed
from bot.services.tournaments.outbox import Outbox
from bot.services.tournaments.registry import Tournaments
from cogs.hall import Hall
from cogs.sender import SEND_ERRORS, Failure, describe, failure_of
from data.tournaments import Progress

log = logging.getLogger(__name__)


class Herald:
    def __init__(self, hall: Hall, tournaments: Tournaments, outbox: Outbox) -> None:
        self._hall = hall
        self._channels = hall.channels
        self._tournaments = tournaments
        self._outbox = outbox

    async def publish(self, tournament_id: int) -> None:
        # The row is read first: the board may then be newer than its row says, but never older.
        progress = await self._outbox.progress(tournament_id)
        if progress is None or progress.shown >= progress.revision:
            return
        tournament = await self._tournaments.get(tournament_id)
        _ = await self._hall.public_language(tournament.guild_id)
        try:
            try:
                progress = await self._show_board(tournament, progress, _)
            finally:
                # One of the notices may say why the board can't be shown.
                progress = await self._tell(tournament, progress, _)
        except SEND_ERRORS as error:
            # Nobody will resume a tournament that is over, so what it can't send is given up.
            if failure_of(error) is Failure.PASSING or not tournament.is_over:
                raise
        await self._outbox.caught_up(tournament_id, progress.revision)

    async def _show_board(self, tournament: Tournament, progress: Progress, _: Language) -> Progress:
        old = progress.board_id
        new = await _in_some_form(
            tournament, lambda t: overview_screen(t, old is None, _), partial(self._edit_or_send, tournament, old)
        )
        if new != old:
            progress = await self._outbox.reach(tournament.id, progress._replace(board_id=new))
            await self._replace_pin(tournament, old, new)
        return progress

    async def _edit_or_send(self, tournament: Tournament, board_id: int | None, screen: Screen) -> int:
        if board_id is not None:
            try:
                await self._channels.edit(tournament.channel_id, board_id, screen)
            except discord.HTTPException as error:
                if failure_of(error) is not Failure.NEEDS_REPOST:
                    raise
            else:
                return board_id
        return await self._channels.send(tournament.channel_id, screen, _nonce(tournament, f"board {board_id}"))

    async def _replace_pin(self, tournament: Tournament, old: int | None, new: int) -> None:
        """A channel has room for only so many pins. Without one, the notices' buttons still lead to the standings."""
        channel_id = tournament.channel_id
        for retired in await self._outbox.retire_boards(tournament.guild_id, channel_id) if old is None else ():
            with suppress(*SEND_ERRORS):
                await self._channels.unpin(channel_id, retired)
        with suppress(*SEND_ERRORS):
            await self._channels.pin(channel_id, new)
        if old is not None:
            with suppress(*SEND_ERRORS):
                await self._channels.delete(channel_id, old)

    async def _tell(self, tournament: Tournament, progress: Progress, _: Language) -> Progress:
        for number, notice in list(enumerate(tournament.notices))[progress.told :]:
            send = partial(self._channels.send, tournament.channel_id, nonce=_nonce(tournament, f"notice {number}"))
            try:
                await _in_some_form(tournament, partial(notice_screen, notice=notice, _=_), send)
            except discord.HTTPException as error:
                # One that Discord will never take must not hold up the rest.
                if failure_of(error) not in (Failure.AUTOMOD, Failure.REJECTED):
                    raise
                log.error("Tournament %d, notice %s: %s", tournament.id, notice.news, describe(error))
            progress = await self._outbox.reach(tournament.id, progress._replace(told=number + 1))
        return progress


async def _in_some_form(
    tournament: Tournament, word: Callable[[Tournament], Screen], send: Callable[[Screen], Awaitable[int]]
) -> int:
    """Without members' own text if AutoMod objects, and without its picture if files are not allowed."""
    screen = word(tournament)
    try:
        return await send(screen)
    except discord.HTTPException as error:
        if failure_of(error) is Failure.AUTOMOD:
            return await send(word(unnamed(tournament)))
        if failure_of(error) is Failure.NO_ACCESS and screen.attachment:
            return await send(replace(screen, attachment=None))
        raise


def _nonce(tournament: Tournament, what: str) -> str:
    return hashlib.sha256(f"{tournament.channel_id} tournament {tournament.id} {what}".encode()).hexdigest()[:24]

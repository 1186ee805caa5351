"""Keeps a tournament's board in step with it, and sends each of its notices once."""

import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.league.tournament.state import Tournament
from bot.present.language import Language
from bot.present.tournaments.board import board_screen
from bot.present.tournaments.notices import notice_screen
from bot.present.tournaments.terms import unnamed
from bot.services.tournaments.outbox import Outbox
from bot.services.tournaments.registry import Tournaments
from cogs.hall import Hall
from cogs.sender import SEND_ERRORS, Failure, failure_of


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
            board_id = await _past_automod(partial(self._show_board, progress.board_id, _), tournament)
            if board_id != progress.board_id:
                old, progress = (
                    progress.board_id,
                    await self._outbox.reach(tournament_id, progress._replace(board_id=board_id)),
                )
                await self._replace_pin(tournament.channel_id, old, board_id)
            for number in range(progress.told, len(tournament.notices)):
                await _past_automod(partial(self._tell, number, _), tournament)
                progress = await self._outbox.reach(tournament_id, progress._replace(told=number + 1))
        except SEND_ERRORS as error:
            # Nobody will resume a tournament that is over, so what it can't send is given up.
            if failure_of(error) is Failure.PASSING or not tournament.is_over:
                raise
        await self._outbox.reach(tournament_id, progress._replace(shown=progress.revision))

    async def _show_board(self, board_id: int | None, _: Language, tournament: Tournament) -> int:
        screen = board_screen(tournament, board_id is None, _)
        if board_id is not None:
            try:
                await self._channels.edit(tournament.channel_id, board_id, screen)
            except discord.HTTPException as error:
                if failure_of(error) is not Failure.NEEDS_REPOST:
                    raise
            else:
                return board_id
        return await self._channels.send(tournament.channel_id, screen, _nonce(tournament, f"board {board_id}"))

    async def _replace_pin(self, channel_id: int, old: int | None, new: int) -> None:
        """Without the permission to pin, the notices' buttons still lead to the standings."""
        with suppress(*SEND_ERRORS):
            await self._channels.pin(channel_id, new)
        if old is not None:
            with suppress(*SEND_ERRORS):
                await self._channels.delete(channel_id, old)

    async def _tell(self, number: int, _: Language, tournament: Tournament) -> int:
        screen = notice_screen(tournament, tournament.notices[number], _)
        return await self._channels.send(tournament.channel_id, screen, _nonce(tournament, f"notice {number}"))


async def _past_automod(send: Callable[[Tournament], Awaitable[int]], tournament: Tournament) -> int:
    try:
        return await send(tournament)
    except discord.HTTPException as error:
        if failure_of(error) is not Failure.AUTOMOD:
            raise
        return await send(unnamed(tournament))


def _nonce(tournament: Tournament, what: str) -> str:
    return hashlib.sha256(f"{tournament.channel_id} tournament {tournament.id} {what}".encode()).hexdigest()[:24]

"""`/remi history`: finding earlier matches."""

import re

import discord
from discord import app_commands

from bot.declines import Declined, Why
from bot.present.controls import Control
from bot.present.language import N_
from bot.present.replay.buttons import ReplayAction
from bot.present.replay.history import history_screen
from cogs.access import can_see
from cogs.desk import handles
from cogs.replays import ReplayCommands
from cogs.request import Request
from data import history as history_rows

PAGE = 6
LOOKED_AT = 24  # matches for one page; a channel may cost a request to Discord


class HistoryCommands(ReplayCommands):
    @app_commands.command(description=N_("Find earlier matches, and replay them"))
    @app_commands.describe(player=N_("Whose matches; yours and this channel's unless you choose"))
    async def history(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self.answering(interaction) as request:
            await self._show_history(request, player.id if player else None, before=None)

    @handles(ReplayAction.HISTORY)
    async def on_history(self, request: Request, control: Control) -> None:
        found = re.fullmatch(r"([0-9]{1,19})\.([0-9]{1,15})", control.detail)
        if found is None or int(found[1]).bit_length() > 63:
            raise Declined(Why.UNKNOWN_CONTROL)
        await self._show_history(request, int(found[1]) or None, int(found[2]) or None)

    async def _show_history(self, request: Request, player: int | None, before: int | None) -> None:
        asker, channel = request.member.id, None if player else request.channel_id
        found = await history_rows.matches(
            self.tables.database, request.guild_id, player or asker, channel, before, LOOKED_AT + 1
        )
        shown: list[history_rows.PastMatch] = []
        visible: dict[int, bool] = {}
        older = None
        for count, match in enumerate(found):
            if len(shown) == PAGE or count == LOOKED_AT:
                older = found[count - 1].id
                break
            is_own = any(seat.member_id == asker for seat in match.seats)
            if not is_own and match.channel_id not in visible:
                visible[match.channel_id] = await can_see(request, match.channel_id)
            if is_own or visible[match.channel_id]:
                shown.append(match)
        await request.show(history_screen(shown, player, before is None, older, request.language))

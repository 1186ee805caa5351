"""Following a tournament's top table."""

from typing import cast

import discord
from discord import app_commands

from bot.league.tournament.state import Stage
from bot.present.language import N_
from bot.services.mirrors import Mirror
from cogs.request import Answered
from cogs.tournaments.desk import WHICH, TournamentDesk, suggestions
from cogs.watch.desk import WatchDesk


class FollowingCommands(WatchDesk):
    @app_commands.command(description=N_("Mirror a tournament's top table in this channel, round after round"))
    @app_commands.describe(tournament=WHICH)
    @app_commands.autocomplete(tournament=suggestions)
    async def tournament(
        self, interaction: discord.Interaction, tournament: app_commands.Range[str, 1, 100] | None = None
    ) -> None:
        desk = cast(TournamentDesk, self.hall.bot.cogs["TournamentCommands"])
        async with desk.asking(interaction) as request:
            meant = await desk.meant(request, tournament)
            _, channel = request.language, f"<#{meant.channel_id}>"
            if meant.is_over:
                raise Answered(_("That tournament is over. Its results are in {channel}.", channel=channel))
            if meant.stage is Stage.SIGN_UP:
                raise Answered(_("That tournament hasn't begun. It can be followed once its check-in opens."))
            if not await self.frames.may_follow(meant, request.channel_id):
                raise Answered(
                    _("{channel} is private, so its tournament can be followed only there.", channel=channel)
                )
            await self.start_mirror(
                request, Mirror(request.guild_id, request.channel_id, request.member.id, tournament_id=meant.id)
            )

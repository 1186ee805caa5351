"""`/remi profile`."""

from functools import partial

import discord
from discord import app_commands

from bot.declines import Declined, Why
from bot.present.controls import Control
from bot.present.language import N_
from bot.present.seasons.card import card_screen, unranked_card_screen
from bot.present.seasons.controls import Look, Mode, SeasonAction
from bot.present.words.names import inert, player_name
from bot.table.state import Member
from cogs.desk import Desk, command, handles
from cogs.request import Request


class ProfileDesk(Desk):
    @command(N_("Show a player's card: rating, places and best hands"))
    @app_commands.describe(member=N_("Whose card (yours if you leave it out)"))
    async def profile(self, request: Request, member: discord.User | None = None) -> None:
        whose = member or request.interaction.user
        await self.app.names.hear(request.guild_id, Member(whose.id, whose.display_name))
        await self._show_card(request, Look(SeasonAction.CARD, whose.id), whose.display_name)

    @handles(SeasonAction.CARD)
    async def on_card(self, request: Request, control: Control) -> None:
        await self._show_card(request, Look.of(control), "")

    async def _show_card(self, request: Request, look: Look, name: str) -> None:
        _, league = request.language, await self.app.leagues.of(request.guild_id)
        career = await league.career(look.subject, request.actor.id)
        streak = await self.app.puzzles.streak(request.actor, look.subject)
        if career is None and streak is not None:
            label = await self.app.names.label(request.guild_id, Member(look.subject, name))
            await request.show(unranked_card_screen(label, streak, _))
            return
        if career is None:
            raise Declined(Why.NO_CAREER, name=inert(player_name(name, _)))
        asker = await self.app.names.label(request.guild_id, request.member)
        screen = partial(card_screen, career, asker, look.mode, league.zone, streak=streak)
        await (self.tell_everybody(request, screen) if look.mode is Mode.PUBLIC else request.show(screen(_)))

"""The `/moderate` group: bans, removals, and the pairs in which one keeps losing."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.declines import Declined
from bot.present.controls import Control
from bot.present.language import N_
from bot.present.moderation.bans import (
    MOST_DAYS,
    REASON_LENGTH,
    banned_screen,
    bans_screen,
    lifted_words,
    removed_screen,
)
from bot.present.moderation.controls import Couple, ModerationAction, read_id
from bot.present.moderation.declines import ModerationWhy
from bot.present.moderation.pairs import pairs_screen, reason_form, void_question
from bot.present.screens import Screen
from bot.present.seasons.history import void_screen
from bot.present.words.names import one_line
from bot.table.sight import sight
from bot.table.state import Member
from cogs.desk import Desk, command, handles
from cogs.request import Request


class ModeratingDesk(Desk):
    @command(N_("Keep a member out of this server's games, and off its boards"))
    @app_commands.describe(
        member=N_("The member"),
        days=N_("For how many days (until you lift it, unless you choose)"),
        reason=N_("Why; the member and the moderators can read it"),
    )
    async def ban(
        self,
        request: Request,
        member: discord.User,
        days: Range[int, 1, MOST_DAYS] | None = None,
        reason: Range[str, 1, REASON_LENGTH] = "",
    ) -> None:
        ban, ousted = await self.app.bans.ban(request.actor, _person(member), days, reason)
        await request.send(banned_screen(ban, ousted, request.language))

    @command(N_("Let a banned member play again"))
    @app_commands.describe(member=N_("The member"))
    async def unban(self, request: Request, member: discord.User) -> None:
        await request.say(lifted_words(await self.app.bans.unban(request.actor, member.id), request.language))

    @command(N_("List who is banned, why and until when"))
    async def bans(self, request: Request) -> None:
        await self.on_bans(request, Control(ModerationAction.BANS))

    @command(N_("Take a player out of this channel's lobby or match; the others play on"))
    @app_commands.describe(member=N_("The member"))
    async def remove(self, request: Request, member: discord.User) -> None:
        table = await self.app.removals.remove(request.actor, _person(member).id)
        name, by = [await self.app.names.label(request.guild_id, who) for who in (_person(member), request.member)]
        had_seat = table.find(member.id) is not None
        await self.tell_everybody(request, partial(removed_screen, sight(table), name, by, had_seat))

    @command(N_("Show who keeps losing to whom this season"))
    async def pairs(self, request: Request) -> None:
        await self.on_pairs(request, Control(ModerationAction.PAIRS))

    @handles(ModerationAction.BANS)
    async def on_bans(self, request: Request, control: Control) -> None:
        await request.show(bans_screen(await self.app.bans.listing(request.actor, control.revision), request.language))

    @handles(ModerationAction.UNBAN)
    async def on_unban(self, request: Request, control: Control) -> None:
        _, ban = request.language, await self.app.bans.unban(request.actor, _picked_id(request, control))
        if request.values:
            page = await self.app.bans.listing(request.actor, control.revision)
            await request.show(bans_screen(page, _, lifted_words(ban, _)))
        else:
            await request.show(Screen(lifted_words(ban, _)))

    @handles(ModerationAction.PAIRS)
    async def on_pairs(self, request: Request, control: Control) -> None:
        pairs = await self.app.pairs.listing(request.actor, control.subject, control.revision)
        await request.show(pairs_screen(pairs, request.actor.is_manager, request.language))

    @handles(ModerationAction.ASK_VOID)
    async def on_ask_void(self, request: Request, control: Control) -> None:
        meetings = await self.app.pairs.meetings(request.actor, control.subject, Couple.parse("".join(request.values)))
        await request.show(void_question(meetings, request.language))

    @handles(ModerationAction.VOID)
    async def on_void(self, request: Request, control: Control) -> None:
        actor, couple = request.actor, Couple.parse(control.detail)
        if request.interaction.type is not discord.InteractionType.modal_submit:
            await self.app.pairs.meetings(actor, control.subject, couple)
            await request.open_form(reason_form(control, request.language))
            return
        meetings, is_void = await self.app.pairs.void(actor, control.subject, couple, control.revision, request.typed)
        if not is_void:
            await request.show(void_question(meetings, request.language, has_changed=True))
            return
        by = await self.app.names.label(request.guild_id, request.member)
        account = partial(void_screen, meetings.tables, by, one_line(request.typed), between=meetings.names)
        await self.tell_everybody(request, account)


def _person(user: discord.User) -> Member:
    if user.bot:
        raise Declined(ModerationWhy.BOT)
    return Member(user.id, user.display_name)


def _picked_id(request: Request, control: Control) -> int:
    return read_id("".join(request.values) or control.detail)

"""A desk is a few related commands and controls. Each reads a request, calls a use case and shows the answer."""

from collections.abc import Awaitable, Callable, Iterable
from functools import wraps
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.present.controls import Control, TableAction
from bot.present.language import Language
from bot.present.screens import MENU_OPTIONS, Screen, clip
from cogs.actor import DiscordActor
from cogs.hall import Handler
from cogs.request import Request

if TYPE_CHECKING:
    from bot.app import RemiBot

T = TypeVar("T")
Command = app_commands.Command[Any, ..., None]


def command(description: str, name: str = discord.utils.MISSING) -> Callable[[Any], Command]:
    """Make a method a slash command, which is given a `Request` and its options."""

    def declare(method: Callable[..., Awaitable[None]]) -> Command:
        @wraps(method)
        async def answer(desk: "Desk", interaction: discord.Interaction, **options: object) -> None:
            async with desk.answering(interaction) as request:
                await method(desk, request, **options)

        answer.__qualname__ = f"Desk.{method.__name__}"  # by which discord.py knows a method
        return app_commands.command(name=name, description=description)(answer)

    return declare


def pressing(name: str, description: str, action: TableAction, detail: str = "") -> Command:
    """A command that takes the road of a button at the channel's table."""

    async def press(desk: "Desk", request: Request) -> None:
        await desk.press(request, Control(action, detail=detail))

    return command(description, name)(press)


def suggests(method: Callable[..., Awaitable[Iterable[tuple[str, str | int]]]]) -> Any:
    """Make a method an autocompletion, which is given the actor and what they typed, and gives labels with values."""

    @wraps(method)
    async def answer(desk: "Desk", interaction: discord.Interaction, typed: object) -> list[app_commands.Choice[Any]]:
        actor = DiscordActor(interaction, desk.hall.venue)
        await actor.learn_language(desk.preferences)
        found = islice(await method(desk, actor, str(typed)), MENU_OPTIONS)
        return [app_commands.Choice(name=clip(label, 100), value=value) for label, value in found]

    return answer


def handles(*actions: str) -> Callable[[T], T]:
    """Make a method the one that answers these controls."""

    def mark(method: T) -> T:
        vars(method)["handles"] = actions
        return method

    return mark


class Desk(commands.Cog):
    def __init__(self, bot: "RemiBot") -> None:
        self.app, self.hall = bot.app, bot.hall
        self.tables, self.servers, self.preferences = bot.app.tables, bot.app.servers, bot.app.preferences
        self.panels, self.answering, self.table_for = bot.hall.panels, bot.hall.answering, bot.hall.table_for

    def handlers(self) -> dict[str, Handler]:
        members = ((name, getattr(type(self), name, None)) for name in dir(type(self)))
        return {action: getattr(self, name) for name, member in members for action in getattr(member, "handles", ())}

    async def press(self, request: Request, control: Control) -> None:
        await self.hall.handlers[control.action](request, control._replace(subject=(await self.table_for(request)).id))

    async def tell_everybody(self, request: Request, screen: Callable[[Language], Screen]) -> None:
        public = screen(await self.app.servers.public_language(request.guild_id))
        if await request.announce(public) is None:
            await request.send(public)

"""A screen as discord.py's objects."""

import asyncio
import re
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any, NamedTuple

import discord

from bot.game.tiles import Tile
from bot.present.language import LANGUAGE_NAMES, language
from bot.present.screens import (
    MENU_OPTIONS,
    Button,
    ChannelMenu,
    Document,
    Form,
    Links,
    Menu,
    Picture,
    Row,
    Screen,
    clip,
)
from bot.present.words.icons import first_icon, with_icons, without_briefs, without_icons
from cogs.delivery.strain import Strain

CONTENT_LENGTH = 2000
BUSY_BACKLOG = 4  # pictures waiting to be drawn
PLAY_CHANNELS = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.forum,
    discord.ChannelType.voice,
]


# discord.py's own two classes refer to themselves, so every picture and button that was ever sent would wait for a
# full garbage collection, which stops a busy bot for a quarter of a second.


class Upload(discord.File):
    def close(self) -> None:
        vars(self.fp).pop("close", None)


class Rows(discord.ui.View):
    """Layout only: discord.py keeps no view that has been stopped."""

    def __init__(self, rows: Iterable[list[discord.ui.Item[discord.ui.View]]]) -> None:
        super().__init__(timeout=None)
        self.controls = [[item.to_component_dict() for item in row] for row in rows if row]
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": discord.ComponentType.action_row.value, "components": row} for row in self.controls]


class Layout(NamedTuple):
    content: str
    files: list[discord.File]
    view: Rows
    mentions: discord.AllowedMentions


class Painter:
    """Pictures for clicks go ahead of background ones.

    Unless a busy bot sends them to its worker, quick ones are painted on the event loop, those of the background one
    at each of its turns: in a thread, each of a picture's hundreds of pastes would wait for the GIL.
    """

    def __init__(self, emojis: Mapping[Tile, str], strain: Strain) -> None:
        self._strain = strain
        self._emojis = emojis
        self._threads = {urgent: ThreadPoolExecutor(1, "painter") for urgent in (True, False)}
        self._queue = asyncio.Lock()
        self.backlog = 0
        self._mentions: dict[str, str] = {}

    @property
    def is_busy(self) -> bool:
        return self.backlog >= BUSY_BACKLOG

    def learn_commands(self, groups: Iterable[discord.app_commands.AppCommand]) -> None:
        """From now on `/remi new` in a text can be tapped, and shows under the name that the reader's Discord has."""
        self._mentions = {
            language(code).command(command.qualified_name): command.mention
            for group in groups
            for command in group.options
            if isinstance(command, discord.app_commands.AppCommandGroup)
            for code in LANGUAGE_NAMES
        }

    async def lay_out(self, screen: Screen, urgent: bool) -> Layout:
        files: list[discord.File] = []
        match screen.attachment:
            case Picture(name, alt=alt) as picture:
                png = await self._paint(picture, urgent)
                files.append(Upload(BytesIO(png), name, description=clip(alt, 1024)))
            case Document(name, content, alt):
                files.append(Upload(BytesIO(content), name, description=clip(alt, 1024)))
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(member) for member in screen.pings if member > 0] or False
        mentions.roles = [discord.Object(role) for role in screen.role_pings] or False
        view = Rows(_items(row, self._emojis) for row in screen.rows)
        text = re.sub(r"`/[\w ]+`", lambda named: self._mentions.get(named[0], named[0]), screen.text)
        text = with_icons(text, self._emojis)
        if clip(text, CONTENT_LENGTH) != text:
            text = clip(without_icons(screen.text), CONTENT_LENGTH)
        return Layout(text, files, view, mentions)

    def close(self) -> None:
        for thread in self._threads.values():
            thread.shutdown(wait=False, cancel_futures=True)

    async def _paint(self, picture: Picture, urgent: bool) -> bytes:
        self.backlog += 1
        try:
            if png := await self._strain.elsewhere(picture.paint, can_wait=not urgent and not picture.is_quick):
                return png
            if not picture.is_quick:
                return await asyncio.get_running_loop().run_in_executor(self._threads[urgent], picture.paint)
            if not urgent:
                async with self._queue:
                    await asyncio.sleep(0)
            return picture.paint()
        finally:
            self.backlog -= 1


def modal(form: Form) -> discord.ui.Modal:
    dialog = discord.ui.Modal(title=clip(form.title, 45), custom_id=str(form.control))
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="text", default=form.value or None, max_length=form.longest
    )
    dialog.add_item(discord.ui.Label(text=clip(form.label, 45), component=field))
    dialog.stop()
    return dialog


def _items(row: Row, emojis: Mapping[Tile, str]) -> list[discord.ui.Item[discord.ui.View]]:
    def face(label: str, limit: int) -> dict[str, Any]:
        """A label can't hold an emoji, but one can stand before it."""
        tile = first_icon(label)
        emoji = tile and emojis.get(tile)
        return {"label": clip(without_icons(without_briefs(label) if emoji else label), limit), "emoji": emoji}

    def button(wanted: Button) -> discord.ui.Button[discord.ui.View]:
        shown = face(wanted.label, 80)
        return discord.ui.Button(
            label=shown["label"] or None,
            emoji=wanted.emoji or shown["emoji"],
            custom_id=str(wanted.control),
            style=discord.ButtonStyle[wanted.style],
            disabled=wanted.is_disabled,
        )

    if isinstance(row, ChannelMenu):
        return [
            discord.ui.ChannelSelect(
                custom_id=str(row.control),
                placeholder=row.placeholder,
                channel_types=PLAY_CHANNELS,
                default_values=[discord.Object(channel) for channel in row.chosen],
                min_values=0,
                required=False,
                max_values=MENU_OPTIONS,
            )
        ]
    if isinstance(row, Links):
        return [discord.ui.Button(label=link.label, url=link.url) for link in row.links]
    if not isinstance(row, Menu):
        return [button(wanted) for wanted in row]
    options = [
        discord.SelectOption(
            **face(option.label, 100),
            value=option.value,
            description=clip(without_icons(option.description), 100) or None,
            default=option.chosen,
        )
        for option in row.options
    ]
    return [
        discord.ui.Select(
            custom_id=str(row.control),
            placeholder=clip(without_icons(row.placeholder), 150),
            options=options,
            min_values=row.fewest,
            required=row.fewest > 0,
            max_values=row.most,
        )
    ]

"""A screen as discord.py's objects."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any, NamedTuple

import discord

from bot.game.tiles import Tile
from bot.present.icons import first_icon, with_icons, without_icons
from bot.present.screens import Document, Menu, Picture, Row, Scene, Screen, clip
from cogs.emojis import TileEmojis
from render.panel import draw_panel
from render.scenes import PanelScene, TableScene
from render.sheet import draw_sheet
from render.table import draw_table

CONTENT_LENGTH = 2000


class Layout(NamedTuple):
    content: str
    files: list[discord.File]
    view: discord.ui.View
    mentions: discord.AllowedMentions


class Painter:
    """Pictures for clicks have a thread of their own, so that they never queue behind background ones."""

    def __init__(self, emojis: TileEmojis) -> None:
        self._emojis = emojis
        self._threads = {urgent: ThreadPoolExecutor(1, "painter") for urgent in (True, False)}
        self.backlog = 0

    async def lay_out(self, screen: Screen, urgent: bool) -> Layout:
        files = []
        match screen.attachment:
            case Picture(scene, alt):
                name, png = await self._paint(scene, urgent)
                files.append(discord.File(BytesIO(png), name, description=clip(alt, 1024)))
            case Document(name, text, alt):
                files.append(discord.File(BytesIO(text.encode()), name, description=alt))
        mentions = discord.AllowedMentions.none()
        if screen.pings is not None:
            mentions.users = [discord.Object(screen.pings)]
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(screen.rows):
            for item in _items(row, number, self._emojis.markup):
                view.add_item(item)
        # The view is layout only; a stopped one is not kept by discord.py.
        view.stop()
        text = with_icons(screen.text, self._emojis.markup)
        if clip(text, CONTENT_LENGTH) != text:
            text = clip(without_icons(screen.text), CONTENT_LENGTH)
        return Layout(text, files, view, mentions)

    def close(self) -> None:
        for thread in self._threads.values():
            thread.shutdown(wait=False, cancel_futures=True)

    async def _paint(self, scene: Scene, urgent: bool) -> tuple[str, bytes]:
        self.backlog += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads[urgent], _draw, scene)
        finally:
            self.backlog -= 1


def _draw(scene: Scene) -> tuple[str, bytes]:
    if isinstance(scene, PanelScene):
        return "rack.png", draw_panel(scene)
    if isinstance(scene, TableScene):
        return "table.png", draw_table(scene)
    return "scores.png", draw_sheet(scene)


def _items(row: Row, number: int, emojis: Mapping[Tile, str]) -> list[discord.ui.Item[discord.ui.View]]:
    def face(label: str, limit: int) -> dict[str, Any]:
        """A label can't hold an emoji, but one can stand before it."""
        tile = first_icon(label)
        return {"label": clip(without_icons(label), limit), "emoji": tile and emojis.get(tile)}

    if not isinstance(row, Menu):
        return [
            discord.ui.Button(**face(label, 80), custom_id=str(control), style=discord.ButtonStyle[style], row=number)
            for label, control, style in row
        ]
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
            max_values=row.most,
            row=number,
        )
    ]

"""The tiles as the application's emojis. Discord keeps them, so each is uploaded only once."""

import asyncio
import logging
from collections.abc import Mapping

import discord
from discord.ext import tasks

from bot.game.tiles import FACES, Tile
from bot.present.table.scene import face
from bot.services.venue import Failed
from cogs.delivery import sender
from cogs.odd_events import oddity
from render.icons import ARTWORK_VERSION, draw_icon

log = logging.getLogger(__name__)

RETRY_HOURS = 1


def emoji_name(tile: Tile) -> str:
    """Notifications and screen readers give the name in place of the picture."""
    word = "spent_joker" if tile.spent else "joker" if tile.is_joker else str(tile)
    return f"{word}_v{ARTWORK_VERSION}"


class TileEmojis:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._markup: dict[Tile, str] = {}
        self._loop = tasks.loop(hours=RETRY_HOURS)(self._attempt)

    @property
    def markup(self) -> Mapping[Tile, str]:
        """`<:name:id>` for every face, or for none: half a rack in pictures would be worse than plain text."""
        return self._markup

    def start(self) -> None:
        self._loop.start()

    def stop(self) -> None:
        self._loop.cancel()

    async def _attempt(self) -> None:
        try:
            self._markup.update(await self._upload_missing())
        except Exception as error:  # an odd reply can fail in any way
            cause = error if isinstance(error, Failed) else f"an odd reply: {oddity(error)}"
            log.warning("The tile emojis could not be uploaded (%.80s). Tiles are plain text until the next try", cause)
        else:
            self._loop.stop()

    async def _upload_missing(self) -> dict[Tile, str]:
        known = {emoji.name: emoji for emoji in await sender.emojis(self._client)}
        missing = [tile for tile in FACES if emoji_name(tile) not in known]
        if missing:
            icons = await asyncio.to_thread(lambda: {emoji_name(tile): draw_icon(face(tile)) for tile in missing})
            for name, icon in icons.items():
                known[name] = await sender.create_emoji(self._client, name=name, image=icon)
            log.info("Uploaded %d tile emojis", len(missing))
        return {tile: str(known[emoji_name(tile)]) for tile in FACES}

"""A server with one channel, the unmodified bot and one visitor, who is dealt in."""

import base64
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from simcord import ChannelHandle, Env
from simcord.backend.cdn import CDN_BASE

from bot.app import create_bot
from bot.demo.simulator import Assets, Page
from bot.game.tiles import JOKER
from bot.present.language import ENGLISH
from bot.present.table.scene import face
from bot.settings import Settings
from render.icons import draw_icon

_ = ENGLISH

# simcord waits for the bot after each click, and a slow machine may take long to start the computers' process.
_PATIENCE_SECONDS = 60


@asynccontextmanager
async def sitting(hosts: Settings, port: int, chance: Random | None = None) -> AsyncIterator[Page]:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="remi-demo-")))
        # Constructed, not read: the host's token, database and proxy stay out of it.
        pace = hosts.model_dump(include={"auto_move_seconds"}, exclude_unset=True)
        settings = Settings.model_construct(db=folder / "remi.db", **pace)
        bot = create_bot(settings, chance=chance)
        env = Env(bot, settle_timeout=_PATIENCE_SECONDS)
        env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
        env.backend.bot_user.name, env.backend.bot_user.avatar = "Remi", "joker"
        stack.push_async_callback(env.shutdown)
        stack.push_async_callback(bot.close)
        await env.start()

        guild = env.create_guild("Remi")
        another_game = _("For another game, type /remi end and then /remi practice.")
        channel = guild.create_text_channel("remi", topic=another_game)
        _answer_threads(env, channel, _("The demo can't show threads.") + " " + another_game)
        visitor = guild.add_member(env.create_user("guest", global_name=_("Guest")))
        await env.settle()
        await visitor.slash(channel, "remi practice")
        page = Page(env, channel, visitor, _assets(env), port)
        async with page:
            yield page


def _answer_threads(env: Env, channel: ChannelHandle, notice: str) -> None:
    """The bot offers a thread for a second table, but simcord's page shows only the one channel."""
    author = env.create_user("Demo", system=True)

    def hear(event: str, payload: object) -> None:
        if event == "THREAD_CREATE":
            env.backend.create_message(channel.id, author.id, notice)

    env.backend.subscribers.append(hear)


def _assets(env: Env) -> Assets:
    """The bot's avatar, and the emojis as it uploaded them: simcord keeps only their names."""
    uploads = [request.json for request in env.http_requests if request.path.endswith("/emojis") and request.json]
    images = {upload["name"]: base64.b64decode(upload["image"].partition(",")[2]) for upload in uploads}
    files = {f"emojis/{emoji.id}": images[emoji.name] for emoji in env.backend.application_emojis.values()}
    files[f"avatars/{env.backend.bot_user.id}/{env.backend.bot_user.avatar}"] = draw_icon(face(JOKER))
    return {f"{CDN_BASE}/{path}.png": ("tile.png", image) for path, image in files.items()}

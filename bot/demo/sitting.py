"""A server with a few channels and members, the unmodified bot, and a visitor who is dealt in."""

import base64
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from discord import Permissions
from simcord import ChannelHandle, Env, GuildHandle, MemberActor
from simcord.backend.cdn import CDN_BASE

from bot.app import create_bot
from bot.demo.members import Members
from bot.demo.server_page import Hint, ServerPage
from bot.demo.simulator import Assets
from bot.game.tiles import JOKER
from bot.present.language import ENGLISH
from bot.present.table.scene import face
from bot.settings import Settings
from render.icons import draw_icon

_ = ENGLISH

# simcord waits for the bot after each click, and a slow machine may take long to start the computers' process.
_PATIENCE_SECONDS = 60


@asynccontextmanager
async def sitting(hosts: Settings, port: int, chance: Random | None = None) -> AsyncIterator[ServerPage]:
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

        guild, people = _server(env)
        practice = guild.create_text_channel("practice", topic=_("For another game: /remi end, then /remi practice"))
        tables, cups = guild.create_text_channel("tables"), guild.create_text_channel("cups")
        guild.create_text_channel("lounge", topic=_("To follow a match from here: /watch list"))
        await env.settle()
        everybody = list(people.values())
        await everybody[0].slash(practice, "remi practice")
        members = Members(env, bot.app, everybody)
        async with (page := ServerPage(env, practice, people, members, _hints(tables, cups), _assets(env), port)):
            yield page


def _server(env: Env) -> tuple[GuildHandle, dict[str, MemberActor]]:
    """Six besides the visitor, who make two tables and a final."""
    guest, manager, *others = _("Guest"), "Mara", "Ana", "Dan", "Ilie", "Radu", "Sanda"
    users = {name: env.create_user(name.lower(), global_name=name) for name in (guest, manager, *others)}
    guild = env.create_guild("Remi")
    staff = guild.create_role("Managers", permissions=Permissions(administrator=True))
    guild.create_role("Players", mentionable=True)
    return guild, {
        _("{name} (manager)", name=name) if name == manager else name: guild.add_member(
            user, roles=[staff] if name == manager else []
        )
        for name, user in users.items()
    }


def _hints(tables: ChannelHandle, cups: ChannelHandle) -> list[Hint]:
    return [
        Hint(_("Challenge Ana"), tables, "/remi new with:@Ana hands:1", _("Press Start when she has accepted.")),
        Hint(
            _("Run a cup"),
            cups,
            "/tournament create name:Cup format:knockout hands:1",
            _("Press Announce it, then Start. Its tables appear as threads. Press Join first if you want to play."),
        ),
        Hint(_("Watch its final"), cups, "/tournament start", _("This skips the break. The final shows in #cups.")),
    ]


def _assets(env: Env) -> Assets:
    """The bot's avatar, and the emojis as it uploaded them: simcord keeps only their names."""
    uploads = [request.json for request in env.http_requests if request.path.endswith("/emojis") and request.json]
    images = {upload["name"]: base64.b64decode(upload["image"].partition(",")[2]) for upload in uploads}
    files = {f"emojis/{emoji.id}": images[emoji.name] for emoji in env.backend.application_emojis.values()}
    files[f"avatars/{env.backend.bot_user.id}/{env.backend.bot_user.avatar}"] = draw_icon(face(JOKER))
    return {f"{CDN_BASE}/{path}.png": ("tile.png", image) for path, image in files.items()}

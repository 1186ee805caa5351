"""`remi doctor --rehearse`: connect to Discord, and run the rehearsal in one channel."""

import asyncio
import platform
from collections.abc import Mapping
from importlib.metadata import version

import discord

from bot.app import INTENTS
from bot.cli.serve import on_stop_signal
from bot.link import LOGIN_SECONDS
from bot.present.language import ENGLISH
from bot.rehearsal.evening import Screens
from bot.rehearsal.findings import Finding, Grade
from bot.rehearsal.trial import Tell, Trial
from bot.services.venue import Failed
from bot.settings import Settings
from bot.startup import route_requests, use_origin
from cogs.delivery import sender

_ = ENGLISH


class Listener(discord.Client):
    trial: Trial | None = None

    async def on_message(self, message: discord.Message) -> None:
        if self.trial is not None:
            self.trial.hear(message)


async def rehearse(settings: Settings, channel_id: int, screens: Mapping[str, Screens], tell: Tell) -> None:
    versions = f"remi {version('remi-bot')}, discord.py {discord.__version__}, Python {platform.python_version()}"
    tell("versions", Finding(Grade.OK, f"{versions}, {platform.system()}"))
    route_requests(settings.discord_url)
    async with Listener(intents=INTENTS, shard_count=settings.shard_count, max_messages=None) as client:
        await asyncio.wait_for(client.login(settings.token.get_secret_value()), LOGIN_SECONDS)
        await use_origin(client, settings.discord_url)
        try:
            found = await sender.channel(client, channel_id)
        except Failed as failed:
            tell("channel", Finding(Grade.FAULT, _("The bot can't see it. Is it invited? {error}", error=failed)))
            return
        if not isinstance(found, discord.TextChannel):
            tell("channel", Finding(Grade.FAULT, _("It is not a server's text channel. Choose one that is.")))
            return
        client.shard_id = (found.guild.id >> 22) % settings.shard_count
        session = asyncio.create_task(client.connect(reconnect=False))
        try:
            await _until_ready(client, session)
            tell("gateway", Finding(Grade.OK, _("Connected as shard {number}.", number=client.shard_id)))
            channel = client.get_channel(channel_id)
            if not isinstance(channel, discord.TextChannel):
                tell("channel", Finding(Grade.FAULT, _("Discord says that its server is unavailable. Try later.")))
                return
            trial = client.trial = Trial(client, channel, tell)

            def stop() -> None:
                tell("stopped", Finding(Grade.FAULT, _("The rest was not tried. Clearing up…")))
                trial.stop()

            on_stop_signal(stop)
            await trial.run(screens)
        finally:
            await client.close()
            await asyncio.gather(session, return_exceptions=True)


async def _until_ready(client: discord.Client, session: "asyncio.Task[None]") -> None:
    ready = asyncio.create_task(client.wait_until_ready())
    await asyncio.wait([ready, session], timeout=LOGIN_SECONDS, return_when=asyncio.FIRST_COMPLETED)
    if ready.cancel():
        raise (session.exception() if session.done() else None) or TimeoutError("The gateway did not answer")

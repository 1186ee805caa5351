"""Meeting Discord: where it is, which commands it should know, and how the bot is invited."""

import hashlib
import json
import logging
from typing import Any

import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import INTERNAL_API_VERSION, Route

from cogs.delivery import sender

log = logging.getLogger(__name__)

# Editing and deleting its own messages, and archiving its own threads, need no further permission.
INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    pin_messages=True,
)


def invite_url(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=INVITE_PERMISSIONS, scopes=("bot", "applications.commands")
    )


def silence_voice_warnings() -> None:
    """Call before constructing a client, which otherwise warns that the voice libraries are missing."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def route_requests(url: str | None) -> None:
    """Send this process's HTTP requests to the origin `url`, if there is one.

    Call it in `create_bot`: logging in makes two requests before `setup_hook` runs.
    """
    if url:
        Route.BASE = f"{url}/api/v{INTERNAL_API_VERSION}"


async def use_origin(bot: discord.Client, url: str | None) -> None:
    """Make the gateway of the origin `url`, if there is one, the default. Await it in `setup_hook`.

    It needs the token, and `route_requests` before it. Without it, an explicit shard count or an invalidated session
    would dial Discord's own gateway.
    """
    if url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL((await sender.gateway(bot))["url"])


async def sync_commands(tree: app_commands.CommandTree[Any], known: str | None) -> str:
    """Register the commands unless their fingerprint is `known`, and return the fingerprint for the caller to store.

    Await it in `setup_hook`, after the cogs and any translator are loaded. Discord allows 200 creations a day.
    """
    commands = [
        await command.get_translated_payload(tree, tree.translator) if tree.translator else command.to_dict(tree)
        for command in sorted(tree.get_commands(), key=lambda command: command.name)
    ]
    # It covers the application too: a database may outlive the bot account that it was first used with.
    described = json.dumps([tree.client.application_id, commands], sort_keys=True)
    fingerprint = hashlib.sha256(described.encode()).hexdigest()
    if fingerprint != known:
        await sender.register_commands(tree.client, commands)
        log.info("Registered the slash commands")
    return fingerprint

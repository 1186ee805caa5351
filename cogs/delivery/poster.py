"""Keeping one public message in step. Tables, tournaments, mirrors and seasons all post through this."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import discord

from bot.present.screens import Screen
from bot.services.venue import Failed, Failure
from cogs.clock import now
from cogs.delivery.sender import Channels

OLD_SECONDS = 55 * 60  # Discord allows few edits after an hour
REPOST_SECONDS = 30  # between reposts of a message that chat keeps burying


class Post(NamedTuple):
    channel_id: int
    name: str  # with the message's id it makes the nonce, by which a resend after a crash isn't doubled
    screen: Screen
    message_id: int | None = None
    nameless: Callable[[], Screen] | None = None  # without members' own text, for when AutoMod objects
    needs_picture: bool = True
    stays_deleted: bool = False


def age(message_id: int) -> float:
    return now() - discord.utils.snowflake_time(message_id).timestamp()


class Poster:
    def __init__(self, channels: Channels) -> None:
        self.channels = channels

    async def show(self, post: Post, afresh: bool = False) -> int:
        """Edit it or send it, and give its message. If that is a new one, the caller owes the old one a `remove`."""
        try:
            return await self._edit_or_send(post, afresh)
        except Failed as failed:
            if failed.failure is Failure.AUTOMOD and post.nameless:
                return await self.show(post._replace(screen=post.nameless(), nameless=None), afresh)
            if failed.failure is Failure.NO_ACCESS and post.screen.attachment and not post.needs_picture:
                return await self.show(post._replace(screen=replace(post.screen, attachment=None)), afresh)
            raise

    async def remove(self, channel_id: int, message_id: int) -> bool:
        """False if it must be tried again; otherwise it is done, or never can be."""
        try:
            await self.channels.delete(channel_id, message_id)
        except Failed as failed:
            failed.log("A message was not deleted")
            return failed.failure is not Failure.PASSING
        return True

    async def _edit_or_send(self, post: Post, afresh: bool) -> int:
        if post.message_id is not None and not afresh:
            try:
                await self.channels.edit(post.channel_id, post.message_id, post.screen)
                return post.message_id
            except Failed as failed:
                is_gone = failed.failure is Failure.MESSAGE_GONE and not post.stays_deleted
                if not is_gone and failed.failure is not Failure.TOO_OLD:
                    raise
        nonce = hashlib.sha256(f"{post.channel_id} {post.name} {post.message_id}".encode()).hexdigest()[:24]
        return await self.channels.send(post.channel_id, post.screen, nonce)

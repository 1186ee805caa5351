"""Every request that the bot makes to Discord, and what Discord's errors mean."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

import aiohttp
import discord
from discord import app_commands

from bot.link import LOGIN_SECONDS, Link
from bot.present.screens import Form, Screen
from bot.present.tournaments.listing import Listing
from bot.services.scheduler import let_finish
from bot.services.venue import THREAD_SECONDS, Failed, Failure
from cogs.clock import now
from cogs.delivery.layout import Layout, Painter, modal

log = logging.getLogger(__name__)

DEFER_AFTER = 2.0  # of Discord's 3 seconds
DEFER_SOONEST = 0.5  # whatever the host's clock says of an interaction's age
SLOW_SECONDS = 1.5  # for an answer; beyond it, a picture's upload might miss the deadline
TOKEN_SECONDS = 14.5 * 60  # of its 15 minutes

SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)


P = ParamSpec("P")
T = TypeVar("T")

_UNKNOWN_MESSAGE, _ALREADY_ANSWERED = 10008, 40060
_ENTRY_POINT = 4  # the type of the command that Discord adds once the host enables Activities
_FAILURES = {
    10008: Failure.MESSAGE_GONE,
    30046: Failure.TOO_OLD,
    50083: Failure.MESSAGE_GONE,  # the thread is archived, and sending reopens it
    10003: Failure.CHANNEL_GONE,
    10004: Failure.CHANNEL_GONE,
    10007: Failure.MEMBER_GONE,
    10011: Failure.NO_ACCESS,  # the role has been deleted
    10070: Failure.EVENT_GONE,
    180000: Failure.EVENT_GONE,  # it is over
    30038: Failure.NO_ACCESS,  # the server has as many events as it may
    50001: Failure.NO_ACCESS,
    50013: Failure.NO_ACCESS,
    160005: Failure.NO_ACCESS,  # the thread is locked
    160006: Failure.TOO_MANY_THREADS,
    160007: Failure.TOO_MANY_THREADS,  # in an announcement channel
    200000: Failure.AUTOMOD,
    200001: Failure.AUTOMOD,  # a thread's name
    20031: Failure.AUTOMOD,  # words that Discord itself allows in no name
}
# What a refused token could not send is still owed once the host has replaced it.
_BY_STATUS = {401: Failure.PASSING, 403: Failure.NO_ACCESS, 429: Failure.PASSING}


def failure_of(error: Exception) -> Failure:
    if isinstance(error, Failed):
        return error.failure
    if not isinstance(error, discord.HTTPException) or error.status >= 500:
        return Failure.PASSING
    return _FAILURES.get(error.code) or _BY_STATUS.get(error.status, Failure.REJECTED)


def is_token_dead(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.code in (10015, 50027)


def describe(error: Exception) -> str:
    """For the log. A network error's own text may hold an address with a token in it."""
    return str(error) if isinstance(error, discord.HTTPException | Failed) else type(error).__name__


def _failing_plainly(request: Callable[P, Awaitable[T]]) -> Callable[P, Awaitable[T]]:
    """Whatever goes wrong on the way becomes `Failed`."""

    @wraps(request)
    async def attempt(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return await request(*args, **kwargs)
        except SEND_ERRORS as error:
            raise Failed(failure_of(error), describe(error)) from None

    return attempt


@dataclass(frozen=True, slots=True)
class Private:
    """An ephemeral message, which only an interaction's token can reach."""

    token: "Reply"
    id: int
    is_followup: bool

    async def edit(self, screen: Screen, keeps_picture: bool = False) -> None:
        edit = await _private_edit(self.token.painter, screen, keeps_picture, urgent=False)
        if self.is_followup:
            await self.token.interaction.followup.edit_message(self.id, **edit)
        else:
            await self.token.interaction.edit_original_response(**edit)

    async def delete(self) -> None:
        if self.is_followup:
            await self.token.interaction.followup.delete_message(self.id)
        else:
            await self.token.interaction.delete_original_response()


class Reply:
    """The answer to one interaction: a single request if it is ready in time, and otherwise a deferral first."""

    def __init__(self, interaction: discord.Interaction, painter: Painter, link: Link) -> None:
        self.interaction = interaction
        self.painter = painter
        self._received = now()
        self._answering = asyncio.Lock()
        self._deferral: asyncio.Task[None] | None = None
        self._is_thinking = False  # Discord shows a placeholder, which the answer has to replace
        self._link = link
        spent = max(0, self._received - interaction.created_at.timestamp()) + self._link.lag
        self._timer = asyncio.get_running_loop().call_later(max(DEFER_SOONEST, DEFER_AFTER - spent), self._defer_soon)
        if task := asyncio.current_task():
            let_finish(task).add_done_callback(self._keep_only_token)

    @property
    def is_alive(self) -> bool:
        return now() - self._received < TOKEN_SECONDS

    @property
    def is_click(self) -> bool:
        return self.interaction.message is not None

    @property
    def is_on_private(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    async def show(self, screen: Screen, keeps_picture: bool = False) -> Private:
        """Answer in private: in place of a private message that was clicked, and otherwise in a new one.

        With `keeps_picture`, that message has the screen's picture already, and nothing is uploaded.
        """
        if self.interaction.message is None or not self.is_on_private:
            return await self.send(screen)
        if not keeps_picture:
            await self._defer_upload(screen)
        edit = await _private_edit(self.painter, screen, keeps_picture, urgent=True)
        try:
            async with self._answering:
                self._timer.cancel()
                if self.interaction.response.is_done():
                    await self.interaction.edit_original_response(**edit)
                else:
                    await self.interaction.response.edit_message(**edit)
        except discord.NotFound as error:
            if error.code != _UNKNOWN_MESSAGE:
                raise
            return await self._answer_for_vanished(screen)
        return Private(self, self.interaction.message.id, is_followup=False)

    async def send(self, screen: Screen, urgent: bool = True) -> Private:
        """A new private message: the answer, or a follow-up to it."""
        await self._defer_upload(screen)
        layout = await self.painter.lay_out(screen, urgent)
        async with self._answering:
            self._timer.cancel()
            if self._is_thinking:
                message = await self.interaction.edit_original_response(**_edit(layout))
                self._is_thinking = False
                return Private(self, message.id, is_followup=False)
            if self.interaction.response.is_done():
                return await self._follow_up(layout)
            answer = await self.interaction.response.send_message(**_new(layout), ephemeral=True)
        return Private(self, answer.message_id or 0, is_followup=False)

    async def announce(self, screen: Screen) -> int | None:
        """Answer in public and give the message's id, unless the answer has been deferred as a private one."""
        message = _new(await self.painter.lay_out(screen, urgent=True))
        async with self._answering:
            self._timer.cancel()
            if self.interaction.response.is_done():
                return None
            return (await self.interaction.response.send_message(**message)).message_id

    async def ask(self, form: Form) -> bool:
        """Whether it was in time: a dialog has to be the first answer."""
        async with self._answering:
            self._timer.cancel()
            if self.interaction.response.is_done():
                return False
            await self.interaction.response.send_modal(modal(form))
            return True

    async def acknowledge(self) -> None:
        async with self._answering:
            self._timer.cancel()
            if not self.interaction.response.is_done():
                await self.interaction.response.defer(ephemeral=True, thinking=not self.is_click)
                self._is_thinking = not self.is_click

    async def _answer_for_vanished(self, screen: Screen) -> Private:
        """The message went while its click was on the way. The failed edit may have used up the first answer."""
        try:
            return await self.send(screen)
        except discord.HTTPException as error:
            if error.code != _ALREADY_ANSWERED:
                raise
            return await self._follow_up(await self.painter.lay_out(screen, urgent=True))

    async def _follow_up(self, layout: Layout) -> Private:
        sent = await self.interaction.followup.send(**_new(layout), ephemeral=True, wait=True)
        return Private(self, sent.id, is_followup=True)

    async def _defer_upload(self, screen: Screen) -> None:
        if screen.attachment is not None and self._link.lag > SLOW_SECONDS:
            await self.acknowledge()

    def _keep_only_token(self, _handling: object) -> None:
        """A reply may be kept for its token's 15 minutes, and the message that was clicked is most of its weight."""
        self.interaction.message = self.interaction.data = None

    def _defer_soon(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        try:
            await self.acknowledge()
        except SEND_ERRORS as error:
            log.warning("An interaction could not be deferred: %s", describe(error))


class Channels:
    """Public messages. They need no cached channel, so an archived thread is reached too."""

    def __init__(self, client: discord.Client, painter: Painter) -> None:
        self._client = client
        self._painter = painter

    @_failing_plainly
    async def send(self, channel_id: int, screen: Screen, nonce: str) -> int:
        """Sent again with the same nonce, as after a crash, a message is not doubled."""
        message = _new(await self._painter.lay_out(screen, urgent=False))
        sent = await self._client.get_partial_messageable(channel_id).send(**message, nonce=nonce)
        if sent.content.split() != message["content"].split():  # Discord has answered with the earlier one
            await self.edit(channel_id, sent.id, screen)
        return int(sent.id)

    @_failing_plainly
    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        await self._message(channel_id, message_id).edit(**_edit(await self._painter.lay_out(screen, urgent=False)))

    @_failing_plainly
    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._message(channel_id, message_id).delete()

    @_failing_plainly
    async def pin(self, channel_id: int, message_id: int) -> None:
        await self._message(channel_id, message_id).pin()

    @_failing_plainly
    async def unpin(self, channel_id: int, message_id: int) -> None:
        await self._message(channel_id, message_id).unpin()

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)


channel = _failing_plainly(discord.Client.fetch_channel)
member = _failing_plainly(discord.Guild.fetch_member)
thread_member = _failing_plainly(discord.Thread.fetch_member)
events = _failing_plainly(discord.Guild.fetch_scheduled_events)
emojis = _failing_plainly(discord.Client.fetch_application_emojis)
create_emoji = _failing_plainly(discord.Client.create_application_emoji)
probe = _failing_plainly(discord.Client.application_info)


@_failing_plainly
async def active_threads(client: discord.Client, channel_id: int) -> list[discord.Thread]:
    """Of the channel's whole server."""
    return await cast(discord.TextChannel, await client.fetch_channel(channel_id)).guild.active_threads()


@_failing_plainly
async def create_thread(parent: discord.TextChannel, name: str) -> int:
    kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    try:
        async with asyncio.timeout(THREAD_SECONDS):  # discord.py would sleep through a cooldown of any length
            return (await parent.create_thread(name=name, type=kind)).id
    except TimeoutError:
        raise Failed(Failure.COOLDOWN, "No thread was made in time") from None
    except discord.HTTPException as error:
        if error.status == 429 and failure_of(error) is Failure.PASSING:
            raise Failed(Failure.COOLDOWN, describe(error)) from None
        raise


@_failing_plainly
async def archive(client: discord.Client, thread_id: int) -> None:
    await client.http.edit_channel(thread_id, archived=True)


@_failing_plainly
async def delete_thread(client: discord.Client, thread_id: int) -> None:
    await client.http.delete_channel(thread_id)


@_failing_plainly
async def give_role(client: discord.Client, guild_id: int, member_id: int, role_id: int) -> None:
    await client.http.add_role(guild_id, member_id, role_id, reason="Remi: champion")


@_failing_plainly
async def take_role(client: discord.Client, guild_id: int, member_id: int, role_id: int) -> None:
    await client.http.remove_role(guild_id, member_id, role_id, reason="Remi: no longer champion")


@_failing_plainly
async def create_event(client: discord.Client, guild_id: int, listing: Listing) -> int:
    made = await client.http.create_guild_scheduled_event(
        guild_id,
        entity_type=discord.EntityType.external.value,
        privacy_level=discord.PrivacyLevel.guild_only.value,
        entity_metadata={"location": listing.location},
        **_event(listing, with_times=True),
    )
    return int(made["id"])


@_failing_plainly
async def edit_event(client: discord.Client, guild_id: int, event_id: int, listing: Listing, moves: bool) -> None:
    await client.http.edit_scheduled_event(guild_id, event_id, **_event(listing, with_times=moves))


@_failing_plainly
async def delete_event(client: discord.Client, guild_id: int, event_id: int) -> None:
    await client.http.delete_scheduled_event(guild_id, event_id)


@_failing_plainly
async def registered_commands(tree: app_commands.CommandTree[Any]) -> list[app_commands.AppCommand]:
    return [command for command in await tree.fetch_commands() if command.type.value != _ENTRY_POINT]


# At start-up and in `remi doctor`, the host is told discord.py's own error.


async def register_commands(client: discord.Client, commands: list[Any]) -> None:
    """Discord refuses a list that leaves out the Entry Point command, so that is sent back as it is."""
    application = client.application or await client.application_info()
    kept = [
        {field: value for field, value in command.items() if field not in ("application_id", "version")}
        for command in await _commands(client, application.id)
        if command["type"] == _ENTRY_POINT
    ]
    await client.http.bulk_upsert_global_commands(application.id, [*commands, *kept])


async def gateway(client: discord.Client) -> Any:
    return await client.http.request(discord.http.Route("GET", "/gateway/bot"))


async def log_in(client: discord.Client, token: str) -> Any:
    """Only as far as the account, without what `Client.login` would set going."""
    return await asyncio.wait_for(client.http.static_login(token), LOGIN_SECONDS)


async def raw_commands(client: discord.Client) -> list[Any]:
    application = await client.application_info()
    return [command for command in await _commands(client, application.id) if command["type"] != _ENTRY_POINT]


async def _commands(client: discord.Client, application_id: int) -> Any:
    route = discord.http.Route("GET", "/applications/{application_id}/commands", application_id=application_id)
    return await client.http.request(route, params={"with_localizations": "true"})


async def _private_edit(painter: Painter, screen: Screen, keeps_picture: bool, urgent: bool) -> dict[str, Any]:
    """An edit that doesn't speak of attachments leaves them as they are."""
    edit = _edit(await painter.lay_out(replace(screen, attachment=None) if keeps_picture else screen, urgent))
    return {field: value for field, value in edit.items() if not (keeps_picture and field == "attachments")}


def _event(listing: Listing, with_times: bool) -> dict[str, Any]:
    start, end = (datetime.fromtimestamp(at, UTC).isoformat() for at in (listing.starts_at, listing.ends_at))
    times = {"scheduled_start_time": start, "scheduled_end_time": end} if with_times else {}
    return {"name": listing.name, "description": listing.description, **times}


def _new(layout: Layout) -> dict[str, Any]:
    return {"content": layout.content, "view": layout.view, "allowed_mentions": layout.mentions} | (
        {"files": layout.files} if layout.files else {}
    )


def _edit(layout: Layout) -> dict[str, Any]:
    return {
        "content": layout.content,
        "view": layout.view,
        "allowed_mentions": layout.mentions,
        "attachments": layout.files,
    }

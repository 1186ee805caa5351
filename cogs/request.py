"""One member's command or click, and the one place where its failures become an answer."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.declines import Declined, Why
from bot.present.language import Language, language
from bot.present.screens import Form, Screen
from bot.present.words.declines import decline_words
from bot.services.preferences import Preferences
from bot.table.state import Member
from cogs.layout import Painter
from cogs.sender import SEND_ERRORS, Failure, Reply, describe, failure_of, is_token_dead
from data.database import StorageError

log = logging.getLogger(__name__)

_TOO_LATE = (10062, 40060, 10008)


class Request(Reply):
    def __init__(self, interaction: discord.Interaction, painter: Painter) -> None:
        super().__init__(interaction, painter)
        self.member = Member(interaction.user.id, interaction.user.display_name)
        self.guild_id = interaction.guild_id or 0
        self.channel_id = interaction.channel_id or 0
        self.language = language(interaction.locale.value)

    @property
    def values(self) -> list[str]:
        """What was picked in a menu."""
        values = dict(self.interaction.data or {}).get("values")
        return [str(value) for value in values] if isinstance(values, list) else []

    @property
    def typed(self) -> str:
        """What was written in a form."""
        match self.interaction.data:
            case {"components": [{"component": {"value": str(text)}} | {"components": [{"value": str(text)}]}]}:
                return text
        return ""

    def require_manager(self) -> None:
        if not (self.interaction.permissions.manage_guild or self.interaction.permissions.administrator):
            raise Declined(Why.NOT_MANAGER)

    @property
    def moderates(self) -> bool:
        permissions = self.interaction.permissions
        return permissions.manage_messages or permissions.manage_guild or permissions.administrator

    def missing_permissions(self, for_new_thread: bool = False) -> list[str]:
        """What the bot lacks to run a table here."""
        in_thread = for_new_thread or isinstance(self.interaction.channel, discord.Thread)
        needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages", "attach_files"]
        needed += ["create_public_threads"] if for_new_thread else []
        granted = self.interaction.app_permissions
        return [name for name in needed if not (granted.administrator or getattr(granted, name))]

    async def say(self, text: str) -> None:
        await self.send(Screen(text))

    async def open_form(self, form: Form) -> None:
        if not await self.ask(form):
            await self.say(self.language("That took me too long. Please try again."))

    async def confirm(self, text: str) -> None:
        """Words for whoever won't see the effect on the public message that they pressed."""
        if self.is_click and not self.is_on_private:
            await self.acknowledge()
        else:
            await self.show(Screen(text))


class Answered(Exception):
    """Ends a request early, with these words for its answer."""


async def private_language(interaction: discord.Interaction, preferences: Preferences) -> Language:
    return language(await preferences.language(interaction.user.id) or interaction.locale.value)


@asynccontextmanager
async def answering(
    interaction: discord.Interaction, painter: Painter, preferences: Preferences
) -> AsyncIterator[Request]:
    request = Request(interaction, painter)
    with suppress(StorageError):
        request.language = await private_language(interaction, preferences)
    _ = request.language
    try:
        yield request
    except Answered as answer:
        words = str(answer)
    except Declined as declined:
        words = decline_words(declined, _)
    except StorageError:
        log.exception("The database failed in server %s", interaction.guild_id)
        words = _("That could not be saved, so nothing has changed. Try again in a moment.")
    except Exception as error:
        if _is_lost_answer(error):
            log.warning("An answer was lost in server %s: %s", interaction.guild_id, describe(error))
            return
        log.exception("An interaction failed in server %s", interaction.guild_id)
        words = _("Something went wrong on my side. Your game is safe: `/remi rack` shows it.")
    else:
        return
    with suppress(*SEND_ERRORS):
        await request.say(words)


def _is_lost_answer(error: Exception) -> bool:
    """The move stands all the same, and the ordinary path brings its messages up to date."""
    if is_token_dead(error) or (isinstance(error, discord.HTTPException) and error.code in _TOO_LATE):
        return True
    return isinstance(error, SEND_ERRORS) and failure_of(error) is Failure.PASSING

"""One member's command or click, and the one place where its failures become an answer."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.declines import Declined
from bot.link import Link
from bot.present.language import Language
from bot.present.screens import Form, Screen
from bot.present.typed.lines import unreadable_words
from bot.present.typed.vocabulary import Unreadable
from bot.present.words.declines import decline_words
from bot.present.words.names import inert
from bot.services.names import Names
from bot.services.preferences import Preferences
from bot.services.venue import Failed, Failure
from cogs.actor import DiscordActor
from cogs.delivery.layout import Painter
from cogs.delivery.sender import SEND_ERRORS, Reply, describe, failure_of, is_token_dead
from data.database import StorageError

log = logging.getLogger(__name__)

_TOO_LATE = (10062, 40060, 10008)


class Request(Reply):
    def __init__(self, interaction: discord.Interaction, painter: Painter, link: Link, actor: DiscordActor) -> None:
        super().__init__(interaction, painter, link)
        self.actor = actor
        self.member, self.guild_id, self.channel_id = actor.member, actor.guild_id, actor.channel_id

    @property
    def language(self) -> Language:
        return self.actor.language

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


@asynccontextmanager
async def answering(request: Request, preferences: Preferences, names: Names) -> AsyncIterator[Request]:
    with suppress(StorageError):
        await request.actor.learn_language(preferences)
        await names.hear(request.guild_id, request.member)
    _ = request.language
    await request.actor.learn_access()
    try:
        yield request
    except Unreadable as error:
        words = inert(unreadable_words(error, _))
    except Declined as declined:
        words = decline_words(declined, _)
    except StorageError:
        log.exception("The database failed in server %s", request.guild_id)
        words = _("That could not be saved, so nothing has changed. Try again in a moment.")
    except Exception as error:
        if _is_lost_answer(error):
            log.warning("An answer was lost in server %s: %s", request.guild_id, describe(error))
            return
        log.exception("An interaction failed in server %s", request.guild_id)
        words = _("Something went wrong on my side. Your game is safe: `/remi rack` shows it.")
    else:
        return
    with suppress(*SEND_ERRORS):
        await request.say(words)


def _is_lost_answer(error: Exception) -> bool:
    """The move stands all the same, and the ordinary path brings its messages up to date."""
    if is_token_dead(error) or (isinstance(error, discord.HTTPException) and error.code in _TOO_LATE):
        return True
    return isinstance(error, (Failed, *SEND_ERRORS)) and failure_of(error) in (Failure.PASSING, Failure.CHANNEL_GONE)

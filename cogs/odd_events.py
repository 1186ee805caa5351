"""An event that discord.py can't read would end its connection, and with it the process."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

import discord

log = logging.getLogger(__name__)

VITAL = ("READY", "RESUMED")  # without these the bot would wait for ever, so a restart is better


def drop_odd_events(client: discord.Client) -> None:
    parsers = client._connection.parsers
    for event in parsers.keys() - VITAL:
        parsers[event] = partial(_read, event, parsers[event])


def oddity(error: Exception) -> str:
    """For the log. The name of a field is safe there, but its value may be a member's text."""
    return f"it lacks {error}" if isinstance(error, KeyError) else type(error).__name__


def _read(event: str, parse: Callable[[Any], None], payload: Any) -> None:
    try:
        parse(payload)
    except Exception as error:
        log.exception("A %s event could not be read, and was dropped: %s", event, oddity(error))

"""What has happened, for whoever has to act on it or redraw it. Each event is published after its commit."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from inspect import iscoroutine
from typing import Any, NamedTuple, TypeVar

from bot.services.scheduler import let_finish, logged
from bot.table.state import Table

E = TypeVar("E")


class TableChanged(NamedTuple):
    table: Table


class TournamentChanged(NamedTuple):
    tournament_id: int


class MatchVoided(NamedTuple):
    table_id: int


class MirrorChanged(NamedTuple):
    channel_id: int


class ServerChanged(NamedTuple):
    guild_id: int


class ServerDeleted(NamedTuple):
    guild_id: int


class SeasonsChecked:
    """One may have ended."""


class StandingChanged:
    """Somebody has been banned or forgotten, and may have held a title."""


class RolesSettled:
    """Champions' roles have been passed on, as far as they could be."""


class ClocksResumed:
    """Downtime is over, and has been added to every deadline."""


class Events:
    def __init__(self) -> None:
        self._listeners: defaultdict[type, list[Callable[[Any], object]]] = defaultdict(list)

    def on(self, kind: type[E], *listeners: Callable[[E], object]) -> None:
        self._listeners[kind] += listeners

    def publish(self, event: object) -> None:
        """An async listener runs in the background."""
        for listener in self._listeners[type(event)]:
            if iscoroutine(work := listener(event)):
                let_finish(asyncio.create_task(logged(work)))

    def clear(self) -> None:
        self._listeners.clear()

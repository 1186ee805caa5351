"""Playing an exercise: a lesson, a turn tried again, or a puzzle."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, cast

from cachetools import TTLCache

from bot.present.controls import TableAction
from bot.present.panel.exercise import E, Press
from bot.present.panel.taps import read_tap
from bot.services.actor import Actor
from bot.services.preferences import Preferences
from bot.table.arranging import Arrange, Order
from bot.table.exercise import Answer, Exercise
from bot.table.taps import Place


class _Kept(NamedTuple):
    start: Exercise
    latest: Exercise


class Exercises:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        # What each message has come to, so that a tap counts even before the last one has been answered.
        self._kept: TTLCache[tuple[int, int], _Kept] = TTLCache(5_000, 3600)

    async def press(
        self, actor: Actor, message_id: int, start: E, press: Press, values: Sequence[str] = ()
    ) -> tuple[E, Answer]:
        """A move is made on the position that its control showed, so a double tap makes it once.

        What is arranged or picked is never out of date, and goes with the newest position.
        """
        tap = None if press.control.action == TableAction.RACK else read_tap(press.control, values)
        if press.control.action == TableAction.SORT:
            await self._preferences.set_rack_order(actor.id, press.control.choice(Order))
        order = await self._preferences.rack_order(actor.id)
        kept = self._kept.get((actor.id, message_id))
        latest = cast(E, kept.latest) if message_id and kept and kept.start == start else None
        if latest and (isinstance(tap, Arrange) or tap == Place() or press.played in (None, latest.played)):
            exercise = latest
        else:
            exercise = start.resumed(press.played or ())
            if latest and not latest.is_over:
                exercise = replace(exercise, table=replace(exercise.table, arrangements=latest.table.arrangements))
        is_lost = latest is None and press.played is None  # in a restart, so the turn begins again
        exercise, answer = (
            (exercise, None) if tap is None or is_lost or exercise.is_over else exercise.respond(tap, order)
        )
        self._kept[actor.id, message_id] = _Kept(start, exercise)
        return exercise, answer

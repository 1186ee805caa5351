"""What the desks of the lesson, a turn tried again and the puzzle share."""

from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import Any, TypeVar

from cachetools import TTLCache

from bot.present.panel.exercise import ExercisePanel, Press
from bot.present.screens import Screen
from bot.services.locks import Locks
from bot.table.exercise import Exercise
from cogs.delivery.sender import TOKEN_SECONDS
from cogs.desk import Desk
from cogs.request import Request

P = TypeVar("P", bound=ExercisePanel[Any])


class ExerciseDesk(Desk):
    @cached_property
    def _locks(self) -> Locks:
        """Held until a tap is answered, so that an older edit never overwrites a newer one."""
        return Locks()

    @cached_property
    def _scenes(self) -> TTLCache[int, object]:
        """Of each message's picture."""
        return TTLCache(5_000, TOKEN_SECONDS)

    async def exercise(
        self, request: Request, start: Exercise, press: Press, kind: type[P], finish: Callable[[P], Awaitable[Screen]]
    ) -> None:
        """Answer a press on an exercise's panel, or with `Press()` open it. `finish` gives the last screen."""
        async with self._locks[request.actor.id]:
            if press == Press():
                self._scenes.pop(_clicked(request), None)  # another desk may have changed the message meanwhile
            exercise, answer = await self.app.exercises.press(
                request.actor, _clicked(request), start, press, request.values
            )
            panel = await self.frame(request, exercise, kind)
            await self.show(request, await finish(panel) if exercise.is_over else panel.answer_screen(answer))

    async def frame(self, request: Request, exercise: Exercise, kind: type[P]) -> P:
        order = await self.preferences.rack_order(request.actor.id)
        return kind.of(exercise, order, request.language, await self.preferences.prefers_menus(request.actor.id))

    async def show(self, request: Request, screen: Screen) -> None:
        """A picture that the message has already isn't uploaded again."""
        scene, before = getattr(screen.attachment, "scene", None), self._scenes.pop(_clicked(request), None)
        message = await request.show(screen, keeps_picture=scene is not None and scene == before)
        self._scenes[message.id] = scene


def _clicked(request: Request) -> int:
    """The private message that was clicked, or 0."""
    return request.interaction.message.id if request.interaction.message and request.is_on_private else 0

"""The tasks that a stopping bot lets finish: answers to members, and the messages that follow from them."""

import asyncio
from weakref import WeakSet

_tasks: WeakSet[asyncio.Task[object]] = WeakSet()


def note(task: asyncio.Task[object] | None) -> None:
    if task is not None:
        _tasks.add(task)


async def finish() -> None:
    """Including whatever they start meanwhile."""
    loop = asyncio.get_running_loop()
    while pending := [task for task in _tasks if not task.done() and task.get_loop() is loop]:
        await asyncio.wait(pending)

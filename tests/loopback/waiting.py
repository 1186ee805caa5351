import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# Only there to end a test that hangs: nothing should come near it, however busy the machine.
PATIENCE_SECONDS = 60


async def eventually(probe: Callable[[], T], seconds: float = PATIENCE_SECONDS) -> T:
    """The first true value of `probe`, for what another process brings about."""
    async with asyncio.timeout(seconds):
        while True:
            if value := probe():
                return value
            await asyncio.sleep(0.02)

import math

import pytest

from tests.cogs.conftest import club
from tests.loopback import Fault, LoopbackDiscord

__all__ = ["club"]


@pytest.fixture
async def discord():
    async with LoopbackDiscord() as server:
        server.faults.append(Fault(path="/applications/*/emojis", status=403, times=math.inf))  # to save time
        yield server

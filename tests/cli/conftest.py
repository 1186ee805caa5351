import socket

import pytest

from tests.loopback import LoopbackDiscord


@pytest.fixture
async def discord():
    async with LoopbackDiscord() as server:
        yield server


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]

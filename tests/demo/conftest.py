import re
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

from tests.loopback import LoopbackDiscord, running_remi
from tests.loopback.process import COMMAND
from tests.loopback.waiting import PATIENCE_SECONDS


@pytest.fixture
async def demo(tmp_path):
    """Starts `remi demo` where a host's settings name a Discord, and fails the test if it goes there."""
    async with LoopbackDiscord() as discord:

        @asynccontextmanager
        async def start(*arguments, program=(COMMAND,), **variables):
            command = [*program, "demo", *arguments]
            async with running_remi(tmp_path, discord.url, command=command, TMPDIR=str(tmp_path), **variables) as remi:
                yield remi

        yield start
        assert discord.backend.http_requests == [] and not discord.gateway.identifies


async def address(remi):
    await remi.says("Ctrl-C")
    return re.search(r"http://127\.0\.0\.1:\d+/#\S+", remi.output)[0]


@pytest.fixture
async def tab():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("the demo was not played in a browser: there is no chromium on PATH")
    async with async_playwright() as playwright:
        offline = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        browser = await playwright.chromium.launch(executable_path=chromium, args=offline)
        tab = await browser.new_page(viewport={"width": 1200, "height": 800})
        tab.set_default_timeout(PATIENCE_SECONDS * 1000)
        yield tab
        await browser.close()

import signal
import socket
import sys

import aiohttp

from tests.demo.conftest import address
from tests.loopback import TOKEN, eventually


async def test_it_opens_the_browser_ignores_the_hosts_bot_and_leaves_nothing_after_ctrl_c(demo, tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    async with demo(BROWSER=str(browser), DISCORD_TOKEN=TOKEN, REMI_DB="real.db") as remi:
        url = await address(remi)
        assert await eventually(lambda: opened.exists() and opened.read_text().strip()) == url
        async with aiohttp.ClientSession() as session, session.get(url) as response:
            assert "<title>Remi</title>" in await response.text()
        assert len(list(tmp_path.glob("remi-demo-*/remi.db"))) == 1
        assert await remi.stop(signal.SIGINT) == 0
        assert len(remi.output.splitlines()) == 2
    assert set(tmp_path.iterdir()) == {browser, opened}


async def test_a_port_in_use_is_named(demo, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        async with demo("--no-browser", "--port", str(port)) as remi:
            assert await remi.exit_status() == 2
            assert remi.output.startswith(f"Port {port} is taken")
    assert list(tmp_path.iterdir()) == []


async def test_a_port_that_cannot_exist_is_refused(demo):
    async with demo("--port", "65536") as remi:
        assert await remi.exit_status() == 2
        assert remi.output == "--port must be from 0 to 65535, not 65536.\n"


async def test_without_its_extra_it_says_what_to_install(demo):
    script = "import sys; sys.modules['simcord'] = None; from bot.cli import main; sys.exit(main())"
    async with demo(program=(sys.executable, "-c", script)) as remi:
        assert await remi.exit_status() == 2
        assert "missing: simcord." in remi.output and "make demo" in remi.output and "[demo]" in remi.output

"""The real `remi` process, against a Discord on the loopback interface."""

import asyncio
import signal
import socket
import sys

import psutil
import pytest
from aiohttp import web
from discord import Intents, Permissions
from yarl import URL

from bot.cli import main
from tests.loopback import CONNECTED, TOKEN, eventually, running_remi
from tests.request_checks import check_requests

HOW_TO_GET_A_TOKEN = "https://discord.com/developers/applications"

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows kills a child instead of signalling it")


def registrations(discord):
    return [request for request in discord.backend.http_requests if request.method == "PUT"]


def answer_with(discord, path, **response):
    async def interceptor(request):
        return web.Response(**response) if request.path.endswith(path) else None

    discord.interceptors.append(interceptor)


async def failure(folder, origin, status, **variables):
    """What `remi` says as it gives up with `status`."""
    async with running_remi(folder, origin, **{"DISCORD_TOKEN": TOKEN, **variables}) as remi:
        assert await remi.exit_status() == status
        for noise in ("Traceback", "Unclosed", TOKEN):
            assert noise not in remi.output
        return remi.output


@pytest.fixture
def refusal(tmp_path, discord, monkeypatch, capsys):
    """As `failure`, for what is refused before anything is started, and so needs no process of its own."""

    def run(**variables):
        monkeypatch.chdir(tmp_path)
        for name, value in ({"DISCORD_TOKEN": TOKEN, "REMI_DISCORD_URL": discord.url} | variables).items():
            monkeypatch.setenv(name, value)
        assert main([]) == 2
        output = "".join(capsys.readouterr())
        assert TOKEN not in output and "s3cret" not in output
        return output

    return run


async def start_once(folder, discord):
    async with running_remi(folder, discord.url, DISCORD_TOKEN=TOKEN) as remi:
        await remi.says(CONNECTED)
        assert psutil.CONN_LISTEN not in {held.status for held in psutil.Process(remi.process.pid).net_connections()}
        await remi.stop()
        return remi.output


async def test_a_first_start_makes_the_database_prints_the_invite_and_registers_the_commands_once(tmp_path, discord):
    output = await start_once(tmp_path, discord)

    assert (tmp_path / "remi.db").read_bytes().startswith(b"SQLite format 3")
    (invite,) = [URL(line).query for line in output.splitlines() if line.startswith("https://discord.com/oauth2/")]
    assert invite["client_id"] == str(discord.backend.application_id)
    assert invite["scope"] == "bot applications.commands"
    assert {name for name, asked in Permissions(int(invite["permissions"])) if asked} == {
        "read_messages",
        "send_messages",
        "send_messages_in_threads",
        "create_public_threads",
        "attach_files",
        "pin_messages",
    }
    (identify,) = discord.gateway.identifies
    assert identify["intents"] == Intents(guilds=True, guild_messages=True).value
    for noise in (TOKEN, "WARNING", "ERROR", "Warning"):
        assert noise not in output
    check_requests(discord.backend.http_requests)

    await start_once(tmp_path, discord)
    (registration,) = registrations(discord)
    groups = {"remi", "settings", "season", "tournament", "watch", "moderate"}
    assert {command["name"] for command in registration.json} == groups

    discord.backend.application_id += 1
    await start_once(tmp_path, discord)
    assert len(registrations(discord)) == 2


@needs_signals
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_closes_the_gateway_and_the_database(tmp_path, discord, how):
    async with running_remi(tmp_path, discord.url, DISCORD_TOKEN=TOKEN) as remi:
        await remi.says(CONNECTED)
        assert await remi.stop(how) == 0
        assert "Traceback" not in remi.output
        assert "Unclosed" not in remi.output
    assert await eventually(lambda: discord.gateway.close_codes) == [1000]
    assert not (tmp_path / "remi.db-wal").exists()


@needs_signals
@pytest.mark.parametrize("path", ["/users/@me", "/commands"])
async def test_a_start_that_hangs_can_be_stopped(tmp_path, discord, path):
    asked, released = asyncio.Event(), asyncio.Event()

    async def hang(request):
        if request.path.endswith(path):
            asked.set()
            await released.wait()
            return web.Response(status=503)
        return None

    discord.interceptors.append(hang)
    async with running_remi(tmp_path, discord.url, DISCORD_TOKEN=TOKEN) as remi:
        await eventually(asked.is_set)
        assert await remi.stop(signal.SIGINT) == 0
        assert "Traceback" not in remi.output
    released.set()


async def test_the_default_gateway_is_the_origins_too(tmp_path, discord):
    """discord.py goes back to its default after an invalidated session."""
    script = (
        "import asyncio, discord.gateway, bot.app\n"
        "async def main():\n"
        "    async with bot.app.create_bot() as client:\n"
        f"        await client.login({TOKEN!r})\n"
        "        print(discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY)\n"
        "assert bot.app.create_bot() and '127.0.0.1' in discord.http.Route.BASE\n"
        "asyncio.run(main())\n"
    )
    async with running_remi(tmp_path, discord.url, command=(sys.executable, "-c", script)) as remi:
        assert await remi.exit_status() == 0
        assert discord.url.replace("http", "ws") in remi.output


async def test_no_token_explains_how_to_get_one(tmp_path, discord):
    output = await failure(tmp_path, discord.url, 2, DISCORD_TOKEN="")
    assert "DISCORD_TOKEN is not set" in output and "`remi demo`" in output
    assert HOW_TO_GET_A_TOKEN in output
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("token", ["s3cret\nwith a break", "s3cretș"])
async def test_a_malformed_token_is_explained_and_not_shown(tmp_path, refusal, token):
    assert HOW_TO_GET_A_TOKEN in refusal(DISCORD_TOKEN=token)
    assert list(tmp_path.iterdir()) == []


async def test_a_wrong_token_is_explained_and_not_shown(tmp_path, discord):
    output = await failure(tmp_path, discord.url, 2, DISCORD_TOKEN="s3cret.but.wrong")
    assert HOW_TO_GET_A_TOKEN in output
    assert "s3cret" not in output
    assert list(tmp_path.iterdir()) == []


async def test_a_token_reset_while_running_is_explained(tmp_path, discord):
    async with running_remi(tmp_path, discord.url, DISCORD_TOKEN=TOKEN) as remi:
        await remi.says(CONNECTED)
        await discord.gateway.disconnect(4004)
        assert await remi.exit_status() == 2
        assert HOW_TO_GET_A_TOKEN in remi.output
        assert "Traceback" not in remi.output


async def test_each_bad_setting_is_named_without_its_value(refusal):
    output = refusal(REMI_DISCORD_URL="not an address", REMI_AUTO_MOVE_SECONDS=TOKEN)
    assert "REMI_DISCORD_URL is not valid" in output
    assert "REMI_AUTO_MOVE_SECONDS is not valid" in output


async def test_an_unreadable_env_file_is_named(tmp_path, refusal):
    (tmp_path / ".env").write_bytes(b"REMI_DB=\xe3\xba")
    assert ".env" in refusal()


@pytest.mark.parametrize("name", ["notes.txt", "notes.txt/remi.db"])
async def test_an_unusable_database_is_named(tmp_path, discord, name):
    (tmp_path / "notes.txt").write_text("not a database\n" * 100)
    output = await failure(tmp_path, discord.url, 2, REMI_DB=name)
    assert "notes.txt" in output
    assert "REMI_DB" in output


async def test_an_origin_that_takes_no_connections_is_named(tmp_path):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{reserved.getsockname()[1]}"
        output = await failure(tmp_path, f"http://{address}", 1)
    assert "Can't reach" in output
    assert address in output


async def test_an_origin_that_is_not_discord_is_named(tmp_path, discord):
    answer_with(discord, "/users/@me", text="<h1>It works!</h1>")
    assert "REMI_DISCORD_URL did not answer as Discord" in await failure(tmp_path, discord.url, 1)


@pytest.mark.parametrize("path", ["/users/@me", "/gateway/bot"])
async def test_an_error_page_that_quotes_the_token_is_shown_without_it(tmp_path, discord, path):
    answer_with(discord, path, status=403, text=f"Blocked\nAuthorization: Bot {TOKEN}")
    assert "Blocked Authorization: Bot [token]" in await failure(tmp_path, discord.url, 1)


async def test_a_gateway_that_is_down_is_retried_without_tracebacks(tmp_path, discord):
    answer_with(discord, "/gateway/socket", status=503)
    async with running_remi(tmp_path, discord.url, DISCORD_TOKEN=TOKEN) as remi:
        await remi.says("Retrying... (503")
        assert "Traceback" not in remi.output

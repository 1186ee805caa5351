"""The names that we use though their libraries don't promise them.

When one of these fails, mend the file that its test names. When they pass on a newer release, raise the upper bound in
pyproject.toml.
"""

import inspect
import io
import json
import sqlite3
import threading
import tomllib
from pathlib import Path
from pkgutil import resolve_name

import aiohttp
import aiosqlite
import pytest
from packaging.requirements import Requirement
from PIL import Image

ROOT = Path(__file__).parents[1]

# Each with the arguments that we pass or override, or None if it isn't called.
NAMES = {
    "bot/startup.py": {
        "discord.http:INTERNAL_API_VERSION": None,
        "discord.http:Route.BASE": None,
        "discord.http:HTTPClient.get_bot_gateway": "self",
        "discord.gateway:DiscordWebSocket.DEFAULT_GATEWAY": None,
        "discord:VoiceClient.warn_nacl": None,
        "discord:VoiceClient.warn_dave": None,
    },
    "cogs/delivery/sender.py": {
        "discord.http:HTTPClient.static_login": "self token",
        "discord.http:HTTPClient.request": "self route",
        "discord.http:HTTPClient.edit_channel": "self channel_id",
        "discord.http:HTTPClient.bulk_upsert_global_commands": "self application_id payload",
    },
    "render/animation.py": {"PIL.GifImagePlugin:getheader": "im", "PIL.GifImagePlugin:getdata": "im offset"},
    "bot/demo/simulator.py": {
        "simcord.preview:Preview._PAGE_LEASE_SECONDS": None,
        "simcord.preview:Preview._initial_target": "self viewer channel_id",
        "simcord.preview:Preview._action": "self context_id body",
        "simcord.preview:Preview._prepare_action": "self page kind body",
        "simcord.preview:Preview._advance_presentation_time": "self",
        "simcord.preview._media:MediaInfo": None,
        "simcord.preview._media:MediaWorker.validate": "self key blob media_time",
        "simcord.preview._media:_process_media": "blob media_time",
        "simcord.preview._server:PreviewServer._static": "self request",
    },
    "bot/demo/server_page.py": {
        "simcord.backend.access:can_access_channel": "env channel_id",
        "simcord.preview:Preview._open_page": "self viewer_id target_id",
        "simcord.preview:Preview._page_payload": "self page",
        "simcord.preview:Preview._viewer": "self viewer_id",
    },
}


@pytest.mark.parametrize("library", ["aiohttp", "aiosqlite", "discord.py", "Pillow", "python-dotenv", "simcord"])
def test_the_library_has_an_upper_bound(library):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = map(Requirement, project["dependencies"] + project["optional-dependencies"]["demo"])
    (need,) = [need for need in needs if need.name == library]
    assert {"<", "=="} & {bound.operator for bound in need.specifier}


@pytest.mark.parametrize(("user", "name"), [(user, name) for user, names in NAMES.items() for name in names])
def test_a_name_is_still_there_with_its_arguments(user, name):
    found = resolve_name(name)
    if arguments := (NAMES[user][name] or "").split():
        assert list(inspect.signature(found).parameters)[: len(arguments)] == arguments, f"mend {user}"


def test_simcord_keeps_its_state_where_bot_demo_simulator_looks():
    assert resolve_name("simcord.backend:Backend")().cdn._blobs == {}
    preview = resolve_name("simcord.preview:Preview")
    set_up = {
        name for kind in preview.__mro__[:-1] if "__init__" in vars(kind) for name in kind.__init__.__code__.co_names
    }
    assert {"_server", "_media_worker", "_closed", "_pages", "_python"} <= set_up


def test_discord_py_keeps_its_parsers_where_cogs_odd_events_looks():
    client = resolve_name("discord:Client")(intents=resolve_name("discord:Intents").none())
    assert {"READY", "RESUMED", "CHANNEL_CREATE"} <= client._connection.parsers.keys()


async def test_aiosqlite_runs_a_function_on_its_thread_for_data_batch():
    async with aiosqlite.connect(":memory:") as connection:
        given, thread = await connection._execute(lambda given: (given, threading.current_thread()), connection._conn)
    assert isinstance(given, sqlite3.Connection) and thread is not threading.current_thread()


async def test_aiohttp_takes_a_sessions_time_out_from_the_attribute_that_bot_link_sets():
    async with aiohttp.ClientSession() as session:
        session._timeout = aiohttp.ClientTimeout(sock_read=15)
        assert session.timeout.sock_read == 15


def test_dotenv_gives_each_statement_with_its_place_for_bot_cli_slips():
    good, bad = resolve_name("dotenv.parser:parse_stream")(io.StringIO('A=1\nB="2\n'))
    assert (good.key, good.error, bad.error, bad.original.line, bad.original.string) == ("A", False, True, 2, 'B="2\n')


def test_pillows_core_pastes_into_a_shared_buffer_for_render_canvas():
    pixels = bytearray(4)
    paste = Image.frombuffer("P", (4, 1), pixels, "raw", "P", 4, 1).im.paste
    paste(7, (0, 0, 3, 1))
    paste(Image.new("P", (1, 1), 8).im, (0, 0, 1, 1))
    paste(Image.new("P", (2, 1), 9).im, (1, 0, 3, 1), Image.frombytes("1", (2, 1), b"\x40").im)
    assert list(pixels) == [8, 7, 9, 0]


def test_pillow_writes_a_chunk_for_render_png():
    file = io.BytesIO()
    resolve_name("PIL.PngImagePlugin:putchunk")(file, b"IEND", b"")
    assert file.getvalue() == b"\0\0\0\0IEND\xae\x42\x60\x82"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_python_names_the_encoding_of_text_that_is_not_json_for_records_and_settings(encoding):
    assert json.detect_encoding("seats Ștefan".encode(encoding)) == encoding

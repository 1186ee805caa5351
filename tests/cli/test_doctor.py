"""`remi doctor`, against a Discord on the loopback interface."""

import sqlite3
from contextlib import closing

import pytest

from bot.cli.doctor import Grade, check_database
from data.database import Database
from tests.loopback import CONNECTED, TOKEN, running_remi
from tests.loopback.process import COMMAND
from tests.loopback.server import json_reply


async def doctor(folder, discord, *flags, token=TOKEN, **variables):
    """Its status, and its line on each subject."""
    command = (COMMAND, "doctor", *flags)
    async with running_remi(folder, discord.url, command=command, DISCORD_TOKEN=token, **variables) as remi:
        status = await remi.exit_status()
        assert not any(noise in remi.output for noise in (token, "Traceback", "Unclosed"))
        return status, {line.split()[1]: line for line in remi.output.splitlines() if not line.startswith(" ")}


async def nearly_spent(request):
    answer = {"shards": 1, "session_start_limit": {"remaining": 7}}
    return json_reply(answer) if request.path.endswith("/gateway/bot") else None


async def test_before_the_first_start_it_finds_no_fault_and_changes_nothing(tmp_path, discord):
    status, found = await doctor(tmp_path, discord)
    assert status == 0 and list(found) == ["database", "fonts", "token", "gateway", "commands"]
    assert "doesn't exist yet" in found["database"] and "None are registered" in found["commands"]
    assert found["token"].startswith("ok") and not found["fonts"].startswith("FAULT")
    assert list(tmp_path.iterdir()) == [] and discord.gateway.identifies == []
    assert {request.method for request in discord.backend.http_requests} == {"GET"}


async def test_beside_a_running_bot_it_finds_a_restart_loop_and_changed_commands_and_mends_those(tmp_path, discord):
    async with running_remi(tmp_path, discord.url, DISCORD_TOKEN=TOKEN) as remi:
        await remi.says(CONNECTED)
        options = discord.backend.find_command("remi", None)["options"]
        options[:] = [option for option in options if option["name"] != "privacy"]
        discord.interceptors.append(nearly_spent)
        status, found = await doctor(tmp_path, discord)
        discord.interceptors.clear()
        assert found["gateway"].startswith("FAULT") and "left today: 7" in found["gateway"]
        assert status == 2 and found["commands"].startswith("FAULT") and "/remi privacy" in found["commands"]
        status, found = await doctor(tmp_path, discord, "--register")
        assert status == 0 and found["commands"].startswith("ok") and found["database"].startswith("ok")


async def test_a_refused_token_and_a_broken_font_are_faults(tmp_path, discord):
    (tmp_path / "fontpkg.py").write_text("def path(family): return 'lost.ttf'")
    status, found = await doctor(tmp_path, discord, token="s3cret.but.wrong", PYTHONPATH=str(tmp_path))
    assert status == 2 and "refused the token" in found["token"] and "Noto Sans can't be loaded" in found["fonts"]


@pytest.mark.parametrize(
    ("harm", "grade", "words"),
    [
        ("PRAGMA user_version = 999", Grade.FAULT, "newer version"),
        ("PRAGMA user_version = 1", Grade.NOTE, "Back it up first"),
        ("PRAGMA writable_schema = 1; DELETE FROM sqlite_schema WHERE name = 'mirror_litter'", Grade.FAULT, "damaged"),
    ],
)
async def test_the_database_is_graded(tmp_path, harm, grade, words):
    await (await Database.open(tmp_path / "remi.db")).close()
    with closing(sqlite3.connect(tmp_path / "remi.db")) as connection:
        connection.executescript(harm)
    finding = check_database(tmp_path / "remi.db")
    assert finding.grade is grade and words in finding.words


@pytest.mark.parametrize(("name", "words"), [("notes.txt", "not a database"), ("notes.txt/remi.db", "not a folder")])
def test_a_path_that_cannot_hold_the_database_is_a_fault(tmp_path, name, words):
    (tmp_path / "notes.txt").write_text("just notes\n" * 100)
    finding = check_database(tmp_path / name)
    assert finding.grade is Grade.FAULT and words in finding.words

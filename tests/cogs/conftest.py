import logging
import traceback
from contextlib import asynccontextmanager
from itertools import islice
from pathlib import Path

import pytest
import simcord

import bot
import cogs
from bot.app import create_bot
from bot.settings import Settings
from tests.cogs.club import Club, Stacked
from tests.cogs.simulator import hurry
from tests.cogs.taps import stray_taps
from tests.request_checks import check_requests, check_uploads

hurry()

SOURCE = tuple(str(Path(package.__file__).parent) for package in (bot, cogs))


class MadeWhere(list):
    """simcord's log of requests, which also notes the file of ours that made each."""

    def __init__(self):
        self.files = set()

    def append(self, request):
        super().append(request)
        files = (frame.f_code.co_filename for frame, _line in traceback.walk_stack(None))
        self.files.update(Path(file).name for file in islice((f for f in files if f.startswith(SOURCE)), 1))


@asynccontextmanager
async def open_club(database, seed=1, emojis=False):
    settings, chance = Settings(_env_file=None, db=database, discord_url=None, auto_move_seconds=3), Stacked(seed)
    env = simcord.Env(create_bot(settings, chance=chance), settle_timeout=60)
    env.backend.http_requests = made = MadeWhere()
    if not emojis:
        env.inject_error("*", "/applications/*/emojis", times=None)
    await env.start()
    try:
        club = Club(env, settings, chance)
        await env.settle()
        stray = stray_taps(env)
        yield club
    finally:
        await env.bot.close()
        await env.shutdown()
    env.raise_errors()
    assert not stray, stray
    check_requests(env.http_requests)
    check_uploads(env.backend)
    assert made.files <= {"sender.py", "app.py"}, "only sender.py may make a request, once the bot has logged in"


@pytest.fixture
async def club(tmp_path, caplog, request):
    """Fails the test on a request that Discord would refuse, a harmful double tap, or an error that was only logged."""
    async with open_club(tmp_path / "remi.db") as club:
        yield club
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert bool(errors) == bool(request.node.get_closest_marker("logs_error")), caplog.text


@pytest.fixture
async def with_menus(club):
    """Its members prefer the menus to a button for each tile."""
    for person in club.people:
        await person.prefer_menus()

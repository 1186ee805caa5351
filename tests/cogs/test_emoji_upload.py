import logging

import pytest

from bot.game.tiles import FACES
from cogs.delivery.emojis import RETRY_HOURS, emoji_name
from tests.cogs.conftest import open_club

EMOJIS = "/applications/*/emojis"


@pytest.fixture
async def club(tmp_path):
    async with open_club(tmp_path / "remi.db", emojis=True) as club:
        yield club


def uploads(club):
    return [r.json["name"] for r in club.env.http_requests if r.method == "POST" and r.path.endswith("/emojis")]


def markup(club):
    return club.env.bot.get_cog("Hall").emojis.markup


def stored(club):
    return {emoji.name: emoji.id for emoji in club.env.backend.application_emojis.values()}


async def test_each_face_is_uploaded_once_even_across_a_restart(club):
    first = dict(markup(club))
    assert first == {tile: f"<:{emoji_name(tile)}:{stored(club)[emoji_name(tile)]}>" for tile in FACES}
    await club.restart()
    assert len(uploads(club)) == len(set(uploads(club))) == 54
    assert markup(club) == first


@pytest.mark.parametrize("status", [403, 429, 500])
async def test_a_failure_midway_leaves_plain_text_and_is_resumed_much_later(club, caplog, status):
    lost = list(stored(club))[20:]
    for name in lost:
        club.env.backend.delete_application_emoji(stored(club)[name])
    club.env.inject_error("POST", EMOJIS, status=status)
    await club.restart()
    assert not markup(club)
    assert [r.levelno for r in caplog.records if r.levelno >= logging.WARNING and "emojis" in r.name] == [
        logging.WARNING
    ]
    await club.start()
    assert "<:" not in club.ana.panel.content + club.dan.panel.content

    club.env.http_requests.clear()
    await club.wait(RETRY_HOURS * 3600 - 60)
    assert uploads(club) == []
    await club.wait(120)
    assert uploads(club) == lost and set(markup(club)) == set(FACES)

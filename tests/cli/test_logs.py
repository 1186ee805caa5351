"""The log names the server and the table, and never a rack or a token."""

import logging
import re
import sys

import pytest

from bot.cli.logs import LogFormat
from bot.game.tiles import parse_tiles
from bot.services.workers import Worker
from tests.cogs.conftest import open_club

TOKEN = "the.bots.token"
RACK = "r12 y7 k3 J"


def written(error, message="It failed", name="cogs"):
    try:
        raise error
    except Exception:
        return LogFormat(TOKEN).format(logging.LogRecord(name, logging.ERROR, "", 0, message, (), sys.exc_info()))


async def test_a_damaged_deal_is_logged_with_its_server_and_table_and_without_its_tiles(tmp_path, caplog):
    async with open_club(tmp_path / "remi.db") as club:
        await club.start_stacked(RACK, "")
        async with club.env.bot.tables.database.transaction() as transaction:
            await transaction.execute("UPDATE hands SET deal = replace(deal, 'r12 ', 'r12,')")
        await club.restart()
        await club.ana.type("rack")
    (record,) = (record for record in caplog.records if record.levelno >= logging.ERROR)
    assert "r12" in logging.Formatter().format(record)
    text = LogFormat(TOKEN).format(record)
    assert f"[server {club.guild.id}] [table 1]" in text and "storage.py" in text
    assert not re.search(r"\b[rybk]\d+\b", text)


@pytest.mark.parametrize("kind", [ValueError, KeyError, AssertionError])
def test_an_exception_that_may_quote_a_rack_in_any_form_is_withheld(kind):
    text = written(kind(f"{parse_tiles(RACK)!r} twelve red"))
    assert text.endswith(f"{kind.__name__} (its text is withheld)") and "twelve" not in text


async def test_a_workers_exception_keeps_only_its_frames():
    worker, words = Worker(), "twelve red"
    with pytest.raises(ValueError, match="twelve") as raised:
        await worker.run(int, words)
    worker.close()
    assert "worker_process.py" in written(raised.value) and "twelve" not in written(raised.value)


def test_a_network_error_is_quoted_without_tokens_or_tiles():
    error = OSError(f"Bot {TOKEN} at /webhooks/12/s3cret/messages and /interactions/34/s3cret/callback: {RACK}")
    assert written(error).endswith(
        "Bot [token] at /webhooks/12/[token]/messages and /interactions/34/[token]/callback:" + " [tile]" * 4
    )


def test_the_event_loops_complaint_loses_its_arguments():
    text = written(ValueError(), "Exception in callback show(Tile(12))\nhandle: <Handle>", "asyncio")
    assert "Exception in callback show\n" in text

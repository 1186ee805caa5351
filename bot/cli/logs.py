"""The running bot's log, on standard error. It names the server and the table, and never a tile or a token."""

import logging
import re
import sys
import traceback
from collections.abc import Iterator

import aiohttp
import discord

from bot.league.tournament.state import Tournament
from bot.services.workers import WorkerTraceback
from bot.table.state import Table
from data.database import DatabaseError, StorageError
from data.mirrors import MirrorRow
from data.tables import StoredTable

NETWORK_ERRORS = (aiohttp.ClientError, ConnectionError, TimeoutError)

# Their words come from the outside world, or name only code. Any other exception's may quote a rack, in any form.
_QUOTABLE = (
    *(aiohttp.ClientError, discord.HTTPException, discord.ConnectionClosed, OSError, DatabaseError, StorageError),
    *(AttributeError, ImportError, NameError),
)
_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/?\s'\"]+")
_TILE = re.compile(r"(?<![\w/])(?:[rybk](?:1[0-3]|[1-9])|J\*?)(?![\w/])")
_FRAME = re.compile(r'^  File ".+", line \d+, in \S+$', re.MULTILINE)


def start_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(LogFormat(token))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.captureWarnings(True)


def without_token(text: str, token: str) -> str:
    """We never write a token ourselves, but a proxy's error page or a network error may quote the request."""
    return _INTERACTION_TOKEN.sub(r"\1[token]", text.replace(token, "[token]"))


def describe(error: BaseException) -> str:
    """An error's words on one line. A time-out has none, so its type stands in."""
    return " ".join(str(error).split()) or type(error).__name__


class LogFormat(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__()
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        message = record.getMessage()
        if record.name == "asyncio":  # it goes on to quote arguments, results and the exception
            message = re.split(r"[\n(<]", message)[0]
        if record.name == "discord.shard" and isinstance(error, NETWORK_ERRORS):  # one for each try, while offline
            message, error = f"{message} ({describe(error)})", None
        head = f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {record.levelname} {record.name}"
        lines = [f"{head}{_place(error or sys.exception())}: {message}", *(_trace(error) if error else ())]
        return _TILE.sub("[tile]", without_token("\n".join(lines), self._token))


def _place(error: BaseException | None) -> str:
    """The server and table that the failed code was working on. Read from its frames, so no call can forget them."""
    server = table = None
    for link in _chain(error):
        for frame, _line in traceback.walk_tb(link.__traceback__):
            for name, value in frame.f_locals.items():
                match name, value:
                    case _, Table():
                        server, table = value.guild_id, value.id or table
                    case _, discord.Interaction() | Tournament() | MirrorRow():
                        server = value.guild_id
                    case _, StoredTable():
                        server = value.table.guild_id
                    case "guild_id", int():
                        server = value
                    case "table_id", int():
                        table = value
    return (f" [server {server}]" if server else "") + (f" [table {table}]" if table else "")


def _trace(error: BaseException) -> Iterator[str]:
    for number, link in enumerate(_chain(error)):
        if number:
            yield "That led to:"
        kind = type(link).__name__
        if isinstance(link, WorkerTraceback):
            yield from ("In a worker process:", *_FRAME.findall(str(link)))
            continue
        yield "Traceback (most recent call last):"
        yield from (frame.rstrip() for frame in traceback.format_tb(link.__traceback__))
        yield f"{kind}: {describe(link)}" if isinstance(link, _QUOTABLE) else f"{kind} (its text is withheld)"


def _chain(error: BaseException | None) -> list[BaseException]:
    """From the first cause to `error` itself."""
    links: list[BaseException] = []
    while error is not None and error not in links:
        links.insert(0, error)
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return links

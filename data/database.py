"""The database file: opening it, migrating it, and running transactions on it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, closing, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import AsyncFileLock

from data.batch import Batch, Batches
from data.damage import find_damage, note_use
from data.shards import Claimed, Shards, claim

Transaction = aiosqlite.Connection
Writes = Transaction | Batch
StorageError = sqlite3.Error

BUSY_SECONDS = 2  # for another process to finish its transaction
ALL_SHARDS = Shards()
LEAST_SQLITE = (3, 35)  # for RETURNING
RESTORE = "Move it away, with the files whose names begin like it, and then restore a backup or start afresh."


class DatabaseError(Exception):
    """The file can't be used; the message says why."""


class Database:
    """One writer runs each transaction whole. Reads have a connection of their own, and see only what is committed.

    A query that looks for work across servers says `ours(guild_id)`, since other processes may serve other shards.
    """

    def __init__(
        self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, shards: Shards, claimed: ExitStack
    ) -> None:
        self.shards = shards
        self.listeners: list[Callable[[], None]] = []  # told when the file is found full, locked or read-only
        self._claimed = claimed
        self._writer = writer
        self._reader = reader
        self._writing = asyncio.Lock()
        self._batches = Batches(writer)

    @classmethod
    async def open(cls, path: Path, shards: Shards = ALL_SHARDS) -> "Database":
        check_sqlite()
        try:
            file = await asyncio.to_thread(_make_room, path)
            async with AsyncExitStack() as on_failure:
                # Two processes may start at once, and only one may create or migrate.
                async with AsyncFileLock(f"{file}-opening"):
                    if damage := await asyncio.to_thread(find_damage, file):
                        raise DatabaseError(f"{path} is damaged: {damage}. {RESTORE}")
                    claimed = on_failure.enter_context(claim(file, shards))
                    await asyncio.to_thread(file.touch, 0o600)  # it holds every hidden tile
                    writer = await _connect(file, shards, on_failure)
                    await writer.executescript(
                        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;"
                        " PRAGMA secure_delete=ON"  # or a forgotten name would linger in free space
                    )
                    await _migrate(writer, path)
                    note_use(file)
                reader = await _connect(file, shards, on_failure)
                on_failure.pop_all()
        except Claimed as error:
            raise DatabaseError(f"{path}: another remi process is already serving shard {error} from it") from error
        except (OSError, sqlite3.Error) as error:
            raise DatabaseError(f"{path}: {getattr(error, 'strerror', None) or error}") from error
        return cls(writer, reader, shards, claimed)

    async def close(self) -> None:
        async with self._alone():
            await self._reader.close()
            with suppress(sqlite3.Error):  # the log holds old copies of deleted rows, and may outlive the connection
                await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            await self._writer.close()
            self._claimed.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._alone():
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.commit()
            except BaseException as error:
                self._note_failure(error)
                await self._writer.rollback()
                raise

    @asynccontextmanager
    async def batch(self) -> AsyncIterator[Batch]:
        """As atomic and as durable as `transaction`, but nothing is run, and nobody is kept out, until its end."""
        batch = Batch()
        yield batch
        async with self._writing:
            committing = self._batches.add(batch)
        try:
            if failure := (await asyncio.shield(committing)).get(batch):
                raise failure
        except BaseException as error:
            self._note_failure(error)
            await asyncio.wait([committing])  # whoever was cancelled will read the rows to see whether it landed
            raise

    @asynccontextmanager
    async def _alone(self) -> AsyncIterator[None]:
        async with self._writing:
            await self._batches.finish()
            yield

    def _note_failure(self, error: BaseException) -> None:
        for listener in self.listeners if isinstance(error, sqlite3.OperationalError) else ():
            listener()

    async def rows(self, query: str, *values: object) -> Sequence[Sequence[Any]]:
        return list(await self._reader.execute_fetchall(query, values))

    async def value(self, query: str, *values: object) -> Any:
        rows = await self.rows(query, *values)
        return rows[0][0] if rows else None


async def _connect(file: Path, shards: Shards, on_failure: AsyncExitStack) -> aiosqlite.Connection:
    connection = await on_failure.enter_async_context(
        aiosqlite.connect(file, isolation_level=None, timeout=BUSY_SECONDS)
    )
    await connection.create_function("ours", 1, shards.serve, deterministic=True)
    await connection.create_function("our_shards", 0, lambda: " ".join(map(str, (shards.total, *shards.ids))))
    return connection


def check_sqlite() -> None:
    least = ".".join(map(str, LEAST_SQLITE))
    if sqlite3.sqlite_version_info < LEAST_SQLITE:
        raise DatabaseError(f"This Python has SQLite {sqlite3.sqlite_version}, and Remi needs {least} or later.")
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.execute("SELECT json('1')")
        except sqlite3.OperationalError as error:
            raise DatabaseError("This Python's SQLite was built without the JSON functions that Remi needs.") from error


def _make_room(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.resolve()


async def _migrate(connection: aiosqlite.Connection, path: Path) -> None:
    scripts = sorted((f for f in (files("data") / "migrations").iterdir() if f.name.endswith(".sql")), key=str)
    ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
    if version > len(scripts):
        raise DatabaseError(f"{path}: written by a newer version of remi (format {version}; this reads {len(scripts)})")
    for number, script in enumerate(scripts[version:], version + 1):
        await connection.executescript(f"BEGIN; {script.read_text('utf-8')}; PRAGMA user_version={number}; COMMIT")

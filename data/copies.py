"""Looking at the database and copying it, from outside: no claim, no migration and no write, so the bot may run."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from data.damage import find_damage
from data.database import BUSY_SECONDS, DatabaseError


class Condition(NamedTuple):
    format: int
    newest_format: int  # that this version of the program reads
    damage: str | None


def examine(path: Path) -> Condition:
    newest = sum(script.name.endswith(".sql") for script in (files("data") / "migrations").iterdir())
    with _explained(path):
        if damage := find_damage(path.resolve(), thorough=True):
            return Condition(0, newest, damage)
    with _reading(path) as connection:
        ((version,),) = connection.execute("PRAGMA user_version")
    return Condition(version, newest, None)


def back_up(path: Path, target: Path) -> None:
    """Everything committed so far, as one file that only its owner can read. It appears whole or not at all."""
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=f".{target.name}-") as folder:
            draft = Path(folder) / "copy"
            draft.touch(mode=0o600)
            with _reading(path) as connection:
                if damage := find_damage(path.resolve()):
                    raise DatabaseError(f"{path} is damaged: {damage}")
                # One snapshot, however busy the writers are. It also leaves the remains of deleted rows behind.
                connection.execute("VACUUM INTO ?", (str(draft.resolve()),))
            if damage := examine(draft).damage:
                raise DatabaseError(f"{path}: {damage}")
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.replace(target)
    except OSError as error:
        raise DatabaseError(f"{target}: {error.strerror or error}") from error


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    with _explained(path):
        uri = f"{path.resolve(strict=True).as_uri()}?mode=ro"
        with closing(sqlite3.connect(uri, uri=True, isolation_level=None, timeout=BUSY_SECONDS)) as connection:
            yield connection


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise DatabaseError(f"{path}: {getattr(error, 'strerror', None) or error}") from error

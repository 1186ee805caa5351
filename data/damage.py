"""Whether a database file is still whole. SQLite itself takes an emptied file for a new one, and pads a cut one."""

import sqlite3
from contextlib import closing
from glob import escape
from pathlib import Path

SEARCHED_BYTES = 100 * 2**20  # searching a larger file would hold up the start


def note_use(file: Path) -> None:
    Path(f"{file}-used").touch()


def find_damage(file: Path, thorough: bool = False) -> str | None:
    """What is wrong, or None for a sound file and for a first start. It changes nothing."""
    size, log_size = _size(file), _size(Path(f"{file}-wal"))
    if size == 0:
        if log_size:
            return f"it is empty or missing, but {file.name}-wal holds its latest changes"
        # Release 0.1.0 left only its locks.
        traces = [trace for end in ("used", "shard-*") for trace in file.parent.glob(f"{escape(file.name)}-{end}")]
        return "it is empty, though Remi has used it" if traces and file.exists() else None
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as connection:
        try:
            ((page_size,),) = connection.execute("PRAGMA page_size")
            ((version,),) = connection.execute("PRAGMA user_version")
            if not version and connection.execute("SELECT 1 FROM sqlite_schema").fetchall():
                return "its tables are not Remi's"
            if size % page_size and not log_size:  # the log may hold a page whose copying was cut short
                return "it ends in the middle of a page"
            if thorough or size % page_size or size <= SEARCHED_BYTES:
                ((verdict,),) = connection.execute(f"PRAGMA {'integrity' if thorough else 'quick'}_check(1)")
                return None if verdict == "ok" else " ".join(verdict.split())
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.OperationalError):  # locked or out of reach, which says nothing of the file
                raise
            return str(error)
    return None


def _size(file: Path) -> int:
    return file.stat().st_size if file.exists() else 0

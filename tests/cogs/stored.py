"""Searching a whole database, whatever tables it has."""

import sqlite3
from contextlib import closing


def every_row(file):
    with closing(sqlite3.connect(file)) as connection:
        names = [name for (name,) in connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]
        return {name: connection.execute(f"SELECT * FROM {name}").fetchall() for name in names}


def tables_holding(file, *words):
    """The words are ASCII, so that JSON has them as they are."""
    rows = every_row(file)
    return {name for name in rows if any(str(word) in str(rows[name]) for word in words)}


def bytes_hold(file, member_id, *words):
    """Free space included. SQLite keeps a large integer as eight bytes."""
    content = file.read_bytes()
    return [w for w in (member_id.to_bytes(8), *(str(w).encode() for w in (member_id, *words))) if w in content]

"""Tournaments, how far their messages have got, and their threads."""

from typing import NamedTuple

from data.database import Database, Transaction
from data.league.reading import Source, read

_LIVE = "stage NOT IN ('draft', 'finished', 'cancelled')"
_OUR_THREADS = "tournament_threads JOIN tables ON id = table_id WHERE ours(guild_id)"


class TournamentRow(NamedTuple):
    name: str
    stage: str
    due_at: int | None
    state: str


class Listed(NamedTuple):
    id: int
    channel_id: int
    name: str
    is_live: bool


class Progress(NamedTuple):
    revision: int
    shown: int
    board_id: int | None
    told: int


async def insert(transaction: Transaction, guild_id: int, channel_id: int, row: TournamentRow, now: int) -> int:
    ((tournament_id,),) = await transaction.execute_fetchall(
        "INSERT INTO tournaments (guild_id, channel_id, name, stage, due_at, state, created_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
        (guild_id, channel_id, *row, now),
    )
    return int(tournament_id)


async def load(source: Source, tournament_id: int) -> TournamentRow | None:
    rows = await read(source, "SELECT name, stage, due_at, state FROM tournaments WHERE id = ?", tournament_id)
    return TournamentRow(*rows[0]) if rows else None


async def update(transaction: Transaction, tournament_id: int, row: TournamentRow) -> None:
    await transaction.execute(
        "UPDATE tournaments SET name = ?, stage = ?, due_at = ?, state = ?, revision = revision + 1 WHERE id = ?",
        (*row, tournament_id),
    )


async def delete_drafts(transaction: Transaction, before: int) -> None:
    await transaction.execute("DELETE FROM tournaments WHERE stage = 'draft' AND created_at < ?", (before,))


async def of_server(source: Source, guild_id: int) -> list[Listed]:
    """The live ones first, and then the newest."""
    query = f"SELECT id, channel_id, name, {_LIVE} FROM tournaments WHERE guild_id = ? AND stage != 'draft'"
    return [Listed(*row) for row in await read(source, f"{query} ORDER BY 4 DESC, id DESC", guild_id)]


async def with_table(source: Source, guild_id: int, table_id: int) -> int | None:
    query = (
        "SELECT tournaments.id FROM tournaments, json_each(iif(json_valid(state), state, '{}'), '$.pairings')"
        " WHERE guild_id = ? AND json_extract(value, '$.table_id') = ?"
    )
    return next((int(row[0]) for row in await read(source, query, guild_id, table_id)), None)


async def needing_attention(database: Database, now: int) -> list[int]:
    rows = await database.rows(
        "SELECT id FROM tournaments WHERE due_at <= ? AND ours(guild_id)"
        " UNION SELECT id FROM tournaments WHERE shown < revision AND ours(guild_id)"
        " UNION SELECT id FROM tournaments WHERE stage IN ('seating', 'playing') AND ours(guild_id)"
        f" UNION SELECT tournament_id FROM {_OUR_THREADS} AND archive_at IS NULL",
        now,
    )
    return [row[0] for row in rows]


async def next_after(database: Database, now: int) -> int | None:
    due: int | None = await database.value(
        "SELECT min(at) FROM (SELECT min(due_at) AS at FROM tournaments WHERE due_at > ?1 AND ours(guild_id)"
        f" UNION SELECT min(archive_at) FROM {_OUR_THREADS} AND archive_at > ?1)",
        now,
    )
    return due


async def postpone(
    transaction: Transaction, seconds: int, not_before: int, missed_before: int = 0, but_format: str = ""
) -> None:
    """A round gets its lost time back. A check-in or a break keeps its time, unless that is too soon.

    One that was due by `missed_before` stays overdue, for its organiser to be asked.
    """
    await transaction.execute(
        "UPDATE tournaments SET revision = revision + 1, due_at = iif(stage = 'playing', due_at + ?, max(due_at, ?))"
        " WHERE (stage = 'playing' OR stage IN ('check_in', 'break') AND due_at >= ?) AND ours(guild_id)"
        " AND iif(json_valid(state), json_extract(state, '$.terms.format'), NULL) IS NOT ?",
        (seconds, not_before, missed_before, but_format),
    )


async def in_mid_round(source: Source) -> list[int]:
    return [
        row[0] for row in await read(source, "SELECT id FROM tournaments WHERE stage = 'playing' AND ours(guild_id)")
    ]


async def progress(database: Database, tournament_id: int) -> Progress | None:
    rows = await database.rows("SELECT revision, shown, board_id, told FROM tournaments WHERE id = ?", tournament_id)
    return Progress(*rows[0]) if rows else None


async def set_progress(transaction: Transaction, tournament_id: int, reached: Progress) -> None:
    await transaction.execute(
        "UPDATE tournaments SET board_id = ?, told = ? WHERE id = ?", (reached.board_id, reached.told, tournament_id)
    )


async def set_shown(transaction: Transaction, tournament_id: int, revision: int) -> None:
    await transaction.execute("UPDATE tournaments SET shown = ? WHERE id = ?", (revision, tournament_id))


async def want_board(transaction: Transaction, tournament_id: int) -> None:
    await transaction.execute("UPDATE tournaments SET revision = revision + 1 WHERE id = ?", (tournament_id,))


async def with_board(database: Database, guild_id: int, message_id: int) -> int | None:
    query = f"SELECT id FROM tournaments WHERE guild_id = ? AND board_id = ? AND {_LIVE}"
    found: int | None = await database.value(query, guild_id, message_id)
    return found


async def retire_boards(transaction: Transaction, guild_id: int, channel_id: int) -> list[int]:
    """The boards of the channel's tournaments that are over, each once."""
    query = (
        "UPDATE tournaments SET retired = 1 WHERE guild_id = ? AND channel_id = ?"
        f" AND board_id IS NOT NULL AND NOT retired AND NOT ({_LIVE}) RETURNING board_id"
    )
    return [row[0] for row in await read(transaction, query, guild_id, channel_id)]


async def put_thread(transaction: Transaction, table_id: int, tournament_id: int, archive_at: int | None) -> None:
    await transaction.execute(
        "INSERT OR REPLACE INTO tournament_threads VALUES (?, ?, ?)", (table_id, tournament_id, archive_at)
    )


async def threads_to_archive(database: Database, now: int) -> list[tuple[int, int]]:
    """Each table with its thread."""
    query = f"SELECT id, channel_id FROM {_OUR_THREADS} AND archive_at <= ?"
    return [(row[0], row[1]) for row in await database.rows(query, now)]


async def delete_thread(transaction: Transaction, table_id: int) -> None:
    await transaction.execute("DELETE FROM tournament_threads WHERE table_id = ?", (table_id,))


async def has_had_table(database: Database, thread_id: int) -> bool:
    return bool(await database.rows("SELECT 1 FROM tables WHERE channel_id = ? LIMIT 1", thread_id))


async def move_table(transaction: Transaction, table_id: int, thread_id: int) -> None:
    """Its messages went with the old thread, and are all owed again."""
    await transaction.execute("UPDATE tables SET channel_id = ? WHERE id = ?", (thread_id, table_id))
    await transaction.execute("UPDATE posts SET message_id = NULL, wanted = wanted + 1 WHERE table_id = ?", (table_id,))


async def delete_trophy(transaction: Transaction, tournament_id: int) -> int | None:
    """Take its entry out of the season's history, and give that entry's date."""
    query = "DELETE FROM trophies WHERE id = (SELECT trophy_id FROM tournaments WHERE id = ?) RETURNING ended_at"
    return next((int(row[0]) for row in await read(transaction, query, tournament_id)), None)


async def claim_latest_trophy(transaction: Transaction, tournament_id: int) -> None:
    await transaction.execute(
        "UPDATE tournaments SET trophy_id = (SELECT max(id) FROM trophies) WHERE id = ?", (tournament_id,)
    )

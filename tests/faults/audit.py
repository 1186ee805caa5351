"""Holds the database and the channels against what the players were told."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

from bot.game.hand import Hand
from bot.game.moves import Move
from bot.game.referee import play_all
from bot.game.scoring import score_sheet
from bot.league.tournament.state import Stage
from bot.services import storage
from bot.services.tournaments import store
from bot.table.state import Halt, Table
from data.database import Database
from tests.loopback import Player, Town
from tests.loopback.players import Attempt


def rows(file: Path, query: str) -> list[tuple]:
    with closing(sqlite3.connect(file, timeout=60)) as connection:
        return connection.execute(query).fetchall()


async def audit(file: Path, town: Town) -> Counter[str]:
    """With the bot stopped and every game played out. Gives the counts of what was checked."""
    assert rows(file, "PRAGMA integrity_check") == [("ok",)]
    assert rows(file, "PRAGMA foreign_key_check") == []
    database = await Database.open(file)
    try:
        async with database.transaction() as transaction:
            assert await transaction.execute_fetchall("PRAGMA synchronous") == [(2,)]
        tables = [await storage.load(database, number) for (number,) in rows(file, "SELECT id FROM tables")]
        cups = [
            await store.load(database, n) for (n,) in rows(file, "SELECT id FROM tournaments WHERE stage != 'draft'")
        ]
    finally:
        await database.close()
    counts = Counter(matches=len(tables), tournaments=len(cups))
    for table in tables:
        assert table.ended is Halt.FINISHED, f"table {table.id} is {table.ended or 'unfinished'}"
        _referee_again(table)
        for seat, player in enumerate(table.players):
            if player.member_id is not None:
                counts += _check_seat(table, seat, town.people[player.member_id])
    _check_results(file, [table for table in tables if table.is_ranked])
    counts["sheets_resent_too_late"] = _check_posts(town, tables)
    counts["posts_resent_too_late"] = len(town.discord.resent_too_late)
    for cup in cups:
        assert cup.stage is Stage.FINISHED
        assert sorted(p.table_id for p in cup.pairings) == [t.id for t in tables if t.tournament == cup.id]
        assert all(sorted(result.player for result in p.results) == sorted(p.players) for p in cup.pairings)
    assert len(rows(file, "SELECT id FROM trophies")) == len(cups)
    threads = {channel.id for channel in town.backend.channels.values() if channel.is_thread}
    assert threads == {table.channel_id for table in tables if table.tournament}
    return counts


def accounts_for(logged: Sequence[Move], attempts: Iterable[Attempt]) -> bool:
    """Whether the log has every acknowledged click once and in order, any other at most once, and nothing else."""
    by_revision: dict[int, list[Attempt]] = defaultdict(list)
    acknowledged = -1
    for attempt in attempts:
        if attempt.control.revision <= acknowledged:
            return False  # the panel went back to before a move that it had shown
        by_revision[attempt.control.revision].append(attempt)
        acknowledged = attempt.control.revision if attempt.is_acknowledged else acknowledged
    reachable = {0}
    for _, tries in sorted(by_revision.items()):
        made = {
            at + len(t.moves) for at in reachable for t in tries if tuple(logged[at : at + len(t.moves)]) == t.moves
        }
        reachable = made if tries[-1].is_acknowledged else made | reachable
    return len(logged) in reachable


def _check_seat(table: Table, seat: int, player: Player) -> Counter[str]:
    events = [event for event in table.log if event.seat == seat and not isinstance(event.body, str)]
    assert {event.author for event in events} <= {"player"}, f"table {table.id} played for seat {seat}"
    attempts = [attempt for attempt in player.attempts if attempt.control.subject == table.id]
    assert accounts_for([event.body for event in events], attempts), f"table {table.id}, seat {seat}"
    return Counter(moves=sum(len(attempt.moves) for attempt in attempts if attempt.is_acknowledged))


def _referee_again(table: Table) -> None:
    for number, dealt in enumerate(table.hands, 1):
        hand = Hand.begin(table.setup.rules, dealt.deal)
        for seat, move in table.moves(number):
            hand = play_all(hand, seat, (move,))
        assert score_sheet(hand) == dealt.sheet


def _check_results(file: Path, ranked: list[Table]) -> None:
    assert rows(file, "SELECT table_id FROM results ORDER BY 1") == [(table.id,) for table in ranked]
    counted = {number for (number,) in rows(file, "SELECT table_id FROM results WHERE status = 'counted'")}
    played = Counter(player.member_id for table in ranked if table.id in counted for player in table.players)
    for totals in ("standings", "ratings"):
        query = f"SELECT member_id, sum(matches) FROM {totals} JOIN players ON id = player_id GROUP BY 1"
        assert dict(rows(file, query)) == played


def _check_posts(town: Town, tables: list[Table]) -> int:
    """Each score sheet stands in its channel once. Gives the number of doubles that no nonce could have prevented."""
    posts = [
        post
        for channel_id in {table.channel_id for table in tables}
        for post in town.posts(channel_id)
        if any(attachment["filename"] == "scores.png" for attachment in post.attachments)
    ]
    sheets = Counter(post.channel_id for post in posts if post.id not in town.discord.resent_too_late)
    hands = Counter(table.channel_id for table in tables for _ in table.hands)
    assert sheets == hands, f"sheets by channel: doubled {dict(sheets - hands)}, missing {dict(hands - sheets)}"
    return len(posts) - sheets.total()

"""Finished tables, for the league to record without their being played."""

from dataclasses import replace
from datetime import datetime
from itertools import count
from random import Random
from zoneinfo import ZoneInfo

from bot.game.deal import shuffle
from bot.game.rules import CLASSIC
from bot.game.scoring import Score
from bot.services.league import books
from bot.table.server import HOME_ZONE
from bot.table.setup import Setup
from bot.table.state import Dealt, Halt, Member, Player, Table

ZONE = ZoneInfo(HOME_ZONE)
ANA, DAN, MARA, RADU = (Member(number, name) for number, name in enumerate(("Ana", "Dan", "Mara", "Radu"), 1))

_DEAL = shuffle(CLASSIC, 4, 0, Random(1))
_table_ids = count(1000)


def at(text, zone=ZONE):
    return int(datetime.fromisoformat(text).replace(tzinfo=zone).timestamp())


def score(points, **facts):
    return replace(Score(0, 0, 0, 0, 0, False, False, False, False, points), **facts)


def finished(*members, totals=None, guild_id=1, channel_id=1, **facts):
    """The members come in the order of their places, unless their totals are given."""
    sheet = tuple(map(score, totals or range(100, 100 - len(members), -1)))
    players = tuple(Player(*member) for member in members)
    table = Table(next(_table_ids), guild_id, channel_id, Setup(), players=players, hands=(Dealt(_DEAL, sheet),))
    return replace(table.closed(Halt.FINISHED), **facts)


async def record(database, now, *tables):
    """Returns the last, with its outcome."""
    async with database.transaction() as transaction:
        return [await books.record_match(transaction, table, now) for table in tables][-1]

"""A table as rows, and back."""

import json
from collections.abc import Iterable
from dataclasses import asdict, fields, replace
from typing import Any, get_args

from bot.advice.computers.levels import Level
from bot.game.deal import Deal
from bot.game.match import Length
from bot.game.moves import Move
from bot.game.notation import parse_move
from bot.game.rules import Rules, parse_rules
from bot.game.scoring import Score
from bot.game.tiles import parse_tiles, write_tiles
from bot.table.outcome import Outcome
from bot.table.posts import posts
from bot.table.setup import Setup
from bot.table.state import Author, Deadline, Dealt, Event, Halt, Motion, Notice, Offer, Player, Table, Vote
from data import deadlines as deadline_rows
from data import posts as post_rows
from data import tables as table_rows
from data.database import Database, Transaction, Writes
from data.tables import EventRow, HandRow, SeatRow, StoredTable, TableRow

EVENT_VERSION = 1
_AUTHORS: dict[str, Author] = {author: author for author in get_args(Author)}


class Unreadable(Exception):
    """A table's rows make no table."""


async def load(database: Database, table_id: int) -> Table | None:
    stored = await table_rows.load(database, table_id)
    if stored is None:
        return None
    deadlines = await deadline_rows.of_table(database, table_id)
    try:
        return _read_table(table_id, stored, deadlines)
    except Exception as error:  # damaged rows can fail in any way
        raise Unreadable from error


def _read_table(table_id: int, stored: StoredTable, deadlines: dict[str, int]) -> Table:
    if [(row.number, row.version) for row in stored.events] != [
        (n + 1, EVENT_VERSION) for n in range(len(stored.events))
    ]:
        raise ValueError("an event is missing, or of an unknown version")
    state = json.loads(stored.table.state)
    vote, notice, offers = state["vote"], state["notice"], state["offers"]
    table = Table(
        id=table_id,
        guild_id=stored.table.guild_id,
        channel_id=stored.table.channel_id,
        setup=read_setup(json.loads(stored.table.setup)),
        locale=state["locale"],
        zone=state["zone"],
        players=tuple(
            Player(seat.member_id, seat.name, Level(seat.level) if seat.level else None, **rest)
            for seat, rest in zip(stored.seats, state["players"], strict=True)
        ),
        tournament=state["tournament"],
        invited=tuple(state["invited"]),
        hands=tuple(_read_hand(row) for row in stored.hands),
        log=tuple(_read_event(row) for row in stored.events),
        draft=tuple(tuple(_read_move(move) for move in moves) for moves in state["draft"]),
        edits=tuple(state["edits"]),
        extended=state["extended"],
        pinged=state["pinged"],
        ready=tuple(state["ready"]),
        offers=None if offers is None else tuple(Offer(seat, parse_tiles(tile)[0], to) for seat, tile, to in offers),
        notice=notice and Notice(notice[0], notice[1], read_setup(notice[2])),
        moved_to=state["moved_to"],
        outcome=state["outcome"] and Outcome.read(state["outcome"]),
        vote=vote
        and Vote(vote["number"], Motion(vote["motion"]), vote["asker"], tuple(vote["ayes"]), tuple(vote["noes"])),
        votes_held=state["votes_held"],
        paused=state["paused"] and Halt(state["paused"]),
        ended=state["ended"] and Halt(state["ended"]),
        deadlines={Deadline(kind): due for kind, due in deadlines.items()},
    )
    return replace(table, hand=table.rebuilt(len(table.hands))) if table.hands else table


async def insert(transaction: Transaction, table: Table, now: int) -> Table:
    """Store a new table, and give it its id."""
    table = replace(table, id=await table_rows.insert(transaction, _table_row(table), now))
    await save(transaction, Table(table.id, table.guild_id, table.channel_id, table.setup), table, now)
    return table


async def save(transaction: Writes, old: Table, new: Table, now: int) -> None:
    """Write what has changed, with the posts that it makes lag."""
    await table_rows.update(transaction, new.id, _table_row(new), now if new.ended else None)
    if (seats := _seat_rows(new)) != _seat_rows(old):
        await table_rows.replace_seats(transaction, new.id, seats)
    for number, dealt in enumerate(new.hands, 1):
        if old.hands[number - 1 : number] != (dealt,):
            await table_rows.put_hand(transaction, new.id, _hand_row(number, dealt))
    if len(new.log) > len(old.log):
        await table_rows.append_events(transaction, new.id, _event_rows(new, len(old.log)), now)
    if new.deadlines != old.deadlines:
        await deadline_rows.replace(transaction, new.id, {str(kind): due for kind, due in new.deadlines.items()})
    before, after = posts(old), posts(new)
    changed = [post for post, mark in after.items() if post not in before or before[post] != mark]
    await post_rows.want(transaction, new.id, changed, removed=False)
    await post_rows.want(transaction, new.id, before.keys() - after.keys(), removed=True)


def _table_row(table: Table) -> TableRow:
    state = {
        "locale": table.locale,
        "zone": table.zone,
        "players": [{"left": player.left, "missed": player.missed} for player in table.players],
        "tournament": table.tournament,
        "invited": table.invited,
        "draft": [[str(move) for move in moves] for moves in table.draft],
        "edits": table.edits,
        "extended": table.extended,
        "pinged": table.pinged,
        "ready": table.ready,
        "offers": table.offers and [(offer.seat, str(offer.tile), offer.to) for offer in table.offers],
        "notice": table.notice and (table.notice.number, table.notice.name, write_setup(table.notice.before)),
        "moved_to": table.moved_to,
        "outcome": table.outcome and asdict(table.outcome),
        "vote": table.vote and asdict(table.vote),
        "votes_held": table.votes_held,
        "paused": table.paused,
        "ended": table.ended,
    }
    return TableRow(table.guild_id, table.channel_id, json.dumps(write_setup(table.setup)), json.dumps(state))


def write_rules(rules: Rules) -> dict[str, Any]:
    return {"preset": rules.preset, "options": rules.options()}


def read_rules(stored: dict[str, Any]) -> Rules:
    return parse_rules(stored["preset"], stored["options"])


def write_setup(setup: Setup) -> dict[str, Any]:
    plain = {field.name: getattr(setup, field.name) for field in fields(setup)}
    return plain | {"rules": write_rules(setup.rules), "length": asdict(setup.length)}


def read_setup(stored: dict[str, Any]) -> Setup:
    return replace(Setup(**stored), rules=read_rules(stored["rules"]), length=Length(**stored["length"]))


def _seat_rows(table: Table) -> list[SeatRow]:
    return [SeatRow(player.member_id, player.name, player.level) for player in table.players]


def _hand_row(number: int, dealt: Dealt) -> HandRow:
    deal = {
        "racks": [write_tiles(rack) for rack in dealt.deal.racks],
        "atu": str(dealt.deal.atu),
        "stock": write_tiles(dealt.deal.stock),
        "starter": dealt.deal.starter,
        "salt": dealt.salt,
    }
    sheet = None if dealt.sheet is None else json.dumps([asdict(score) for score in dealt.sheet])
    return HandRow(number, json.dumps(deal), sheet)


def _read_hand(row: HandRow) -> Dealt:
    deal = json.loads(row.deal)
    racks = tuple(parse_tiles(rack) for rack in deal["racks"])
    sheet = None if row.sheet is None else tuple(Score(**score) for score in json.loads(row.sheet))
    atu, stock = parse_tiles(deal["atu"])[0], parse_tiles(deal["stock"])
    return Dealt(Deal(racks, atu, stock, deal["starter"]), sheet, deal["salt"])


def _event_rows(table: Table, start: int) -> Iterable[EventRow]:
    for number, event in enumerate(table.log[start:], start + 1):
        yield EventRow(number, EVENT_VERSION, event.hand, event.seat, event.author, str(event.body))


def _read_event(row: EventRow) -> Event:
    author = _AUTHORS[row.author]
    if row.body == "join":
        return Event(row.hand, row.seat, author, "join")
    return Event(row.hand, row.seat, author, "leave" if row.body == "leave" else _read_move(row.body))


def _read_move(text: str) -> Move:
    return parse_move(text, "0123")

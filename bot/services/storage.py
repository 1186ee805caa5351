"""A table as rows, and back. Its JSON follows from the types, so a new field needs only a default."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Any, get_args, get_type_hints

from pydantic import AfterValidator, PlainSerializer, PlainValidator, TypeAdapter
from typing_extensions import TypedDict

from bot.game.deal import Deal
from bot.game.moves import Move
from bot.game.notation import parse_move
from bot.game.rules import parse_rules
from bot.game.scoring import Sheet
from bot.game.tiles import Tile, parse_tiles, write_tiles
from bot.services.league.roster import label_table
from bot.services.rulings import with_ruling
from bot.table.posts import posts
from bot.table.setup import Setup
from bot.table.state import Author, Deadline, Dealt, Event, Offer, Table
from data import deadlines as deadline_rows
from data import posts as post_rows
from data import tables as table_rows
from data.database import Database, Transaction, Writes
from data.tables import EventRow, HandRow, SeatRow, StoredTable, TableRow

EVENT_VERSION = 1
_AUTHORS: dict[str, Author] = {author: author for author in get_args(Author)}

# Moves and tiles are stored in the records' notation.
_Move = Annotated[Any, PlainValidator(lambda text: _read_move(text)), PlainSerializer(str)]
_Tile = Annotated[Tile, PlainValidator(lambda text: parse_tiles(text)[0]), PlainSerializer(str)]
_Offer = Annotated[tuple[int, _Tile, int | None], AfterValidator(Offer._make)]

# The state is every field that has no column or rows of its own.
_ELSEWHERE = {"id", "guild_id", "channel_id", "setup", "hands", "log", "hand", "deadlines", "ruling"}
_IN_SEATS: Any = {"players": {"__all__": set(SeatRow._fields)}}
_FIELDS = {name: kind for name, kind in get_type_hints(Table).items() if name not in _ELSEWHERE}
_FIELDS |= {"draft": tuple[tuple[_Move, ...], ...], "offers": tuple[_Offer, ...] | None}
_STATE: TypeAdapter[Any] = TypeAdapter(TypedDict("State", _FIELDS, total=False))  # type: ignore[operator]
_SETUP = TypeAdapter(Setup)
_SHEET = TypeAdapter(Sheet)


class Unreadable(Exception):
    """A table's rows make no table."""


async def load(database: Database, table_id: int) -> Table | None:
    stored = await table_rows.load(database, table_id)
    if stored is None:
        return None
    deadlines = await deadline_rows.of_table(database, table_id)
    try:
        table = _read_table(table_id, stored, deadlines)
    except Exception as error:  # damaged rows can fail in any way
        raise Unreadable from error
    return await with_ruling(database, await label_table(database, table))


def _read_table(table_id: int, stored: StoredTable, deadlines: dict[str, int]) -> Table:
    if [(row.number, row.version) for row in stored.events] != [
        (n + 1, EVENT_VERSION) for n in range(len(stored.events))
    ]:
        raise ValueError("an event is missing, or of an unknown version")
    state = read_json(stored.table.state)
    state["players"] = [rest | seat._asdict() for seat, rest in zip(stored.seats, state["players"], strict=True)]
    table = Table(
        id=table_id,
        guild_id=stored.table.guild_id,
        channel_id=stored.table.channel_id,
        setup=_SETUP.validate_python(read_json(stored.table.setup)),
        hands=tuple(_read_hand(row) for row in stored.hands),
        log=tuple(_read_event(row) for row in stored.events),
        deadlines={Deadline(kind): due for kind, due in deadlines.items()},
        **_STATE.validate_python(state),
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
    state = _STATE.dump_json({name: getattr(table, name) for name in _FIELDS}, exclude=_IN_SEATS)
    return TableRow(table.guild_id, table.channel_id, _SETUP.dump_json(table.setup).decode(), state.decode())


def read_json(text: str) -> Any:
    """Release 0.1.0 stored rules as a preset and its options in a record's words."""
    return json.loads(text, object_hook=lambda d: parse_rules(**d) if d.keys() == {"preset", "options"} else d)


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
    sheet = None if dealt.sheet is None else _SHEET.dump_json(dealt.sheet).decode()
    return HandRow(number, json.dumps(deal), sheet)


def _read_hand(row: HandRow) -> Dealt:
    deal = json.loads(row.deal)
    racks = tuple(parse_tiles(rack) for rack in deal["racks"])
    sheet = None if row.sheet is None else _SHEET.validate_json(row.sheet)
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

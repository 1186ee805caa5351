"""Who is called what in a server. Tables, tournaments and seasons all take their names from here."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from bot.league.tournament.state import Tournament
from bot.present.words.names import ends_like_label, look
from bot.table.state import Member, Table
from data.database import Transaction
from data.league import crowns, leagues, names
from data.league.reading import Source


async def enrol(transaction: Transaction, guild_id: int, member_id: int, name: str, is_fresh: bool = True) -> int:
    """A member's id as a player, who now has a label."""
    player_id = await leagues.enrol(transaction, guild_id, member_id, name, is_fresh)
    await number_namesakes(transaction, guild_id)
    return player_id


async def number_namesakes(transaction: Transaction, guild_id: int) -> None:
    """Whoever is new or renamed takes the lowest number that is free, so that nobody else's label moves."""
    for player_id, name in await names.unnumbered(transaction, guild_id):
        taken = await names.numbers_taken(transaction, guild_id, look(name))
        number = next(number for number in count(2 if ends_like_label(name) else 1) if number not in taken)
        await names.set_number(transaction, player_id, look(name), number)


def newcomers(old: Table | None, new: Table) -> set[Member]:
    """Those who have just sat down, or come back under another name."""
    return _seated(new) - _seated(old) if old else _seated(new)


async def enrol_all(transaction: Transaction, guild_id: int, members: Iterable[Member], is_fresh: bool = True) -> None:
    for member in sorted(members):
        await enrol(transaction, guild_id, *member, is_fresh)


async def seat(transaction: Transaction, old: Table | None, new: Table, is_fresh: bool = True) -> Table:
    """The table with its newcomers enrolled and labelled."""
    await enrol_all(transaction, new.guild_id, newcomers(old, new), is_fresh)
    return await label_table(transaction, new)


async def label_table(source: Source, table: Table) -> Table:
    known = await names.of_members(source, table.guild_id, [member.id for member in _seated(table)])
    crowned = await crowns.among(source, table.guild_id, known) if known else set()
    players = (replace(p, **known[p.member_id]._asdict()) if p.member_id in known else p for p in table.players)
    return replace(table, players=tuple(replace(player, crown=player.member_id in crowned) for player in players))


async def label_tournament(source: Source, tournament: Tournament) -> Tournament:
    known = await names.of_members(source, tournament.guild_id, [entrant.id for entrant in tournament.entrants])
    entrants = (replace(e, **known[e.id]._asdict()) if e.id in known else e for e in tournament.entrants)
    return replace(tournament, entrants=tuple(entrants))


def _seated(table: Table) -> set[Member]:
    return {Member(player.member_id, player.name) for player in table.players if player.member_id}

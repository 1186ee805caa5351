"""What is stored about a member: in short for the screen, and whole for a file."""

from dataclasses import asdict
from typing import Any

from bot.league.tournament.forgetting import corrections_of, is_entered
from bot.league.tournament.state import Tournament
from bot.present.member.privacy import Holdings
from bot.services.tournaments import store
from data import bans, series
from data.bans import Ban
from data.database import Database
from data.privacy import traces


async def holdings(database: Database, member_id: int) -> Holdings:
    tally, tournaments = await traces.tally(database, member_id), await _tournaments(database, member_id)
    entrants = (tournament.find(member_id) for tournament in tournaments)
    names = {*await traces.names(database, member_id), *(entrant.name for entrant in entrants if entrant)}
    return Holdings(
        names=sorted(names - {""}),
        tables=tally.seats,
        results=tally.results,
        tournaments=len(tournaments),
        reasons=tally.reasons + sum(len(corrections_of(tournament, member_id)) for tournament in tournaments),
        mirrors=tally.mirrors,
        predictions=tally.predictions,
        puzzles=tally.puzzles,
        setups=tally.setups,
        pings=tally.pings,
        calls=tally.calls,
        bans=len(await bans.everywhere(database, member_id)),
        bans_given=len(await bans.given_by(database, member_id)),
        series=await series.count_followed(database, member_id),
        has_preferences=bool(tally.preferences),
        is_playing=bool(tally.playing) or any(is_entered(tournament, member_id) for tournament in tournaments),
    )


async def dossier(database: Database, member_id: int) -> dict[str, Any]:
    """It holds nothing of anybody else's."""
    tournaments = [_part_in(tournament, member_id) for tournament in await _tournaments(database, member_id)]
    return {
        "member": str(member_id),
        **await traces.everything(database, member_id),
        "tournaments": tournaments,
        "bans": [_ban(ban) for ban in await bans.everywhere(database, member_id)],
        "bans_given": [_ban(ban) for ban in await bans.given_by(database, member_id)],
    }


async def _tournaments(database: Database, member_id: int) -> list[Tournament]:
    return [await store.load(database, found) for found in await traces.tournaments(database, member_id)]


def _part_in(tournament: Tournament, member_id: int) -> dict[str, Any]:
    entrant = tournament.find(member_id)
    played = (pairing for pairing in tournament.pairings if pairing.results and member_id in pairing.players)
    return {
        "server": str(tournament.guild_id),
        "tournament": tournament.terms.name,
        "organiser": tournament.organiser == member_id,
        "name": entrant and entrant.name,
        "status": entrant and entrant.status,
        "results": [
            {"round": p.round, "table": p.table_id, **asdict(p.result_of(member_id)), "player": str(member_id)}
            for p in played
        ],
        "corrections": [
            {"round": c.round, "by": "you" if c.by == member_id else "an organiser", "reason": c.reason, "at": c.at}
            for c in corrections_of(tournament, member_id)
        ],
    }


def _ban(ban: Ban) -> dict[str, Any]:
    return {"server": str(ban.guild_id), "reason": ban.reason, "since": ban.since, "until": ban.until}

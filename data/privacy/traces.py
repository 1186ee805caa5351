"""What is stored about one member, in every server."""

from typing import Any, NamedTuple

from data.database import Database


class Tally(NamedTuple):
    """Each count is of rows."""

    seats: int
    playing: int
    results: int
    reasons: int
    mirrors: int
    preferences: int
    setups: int = 0
    predictions: int = 0
    puzzles: int = 0
    pings: int = 0
    calls: int = 0


_PLAYER = "IN (SELECT id FROM players WHERE member_id = ?1)"
_REASONS = f"player_id {_PLAYER} OR result_id IN (SELECT result_id FROM placings WHERE player_id {_PLAYER})"
_CALLED = "ended_at IS NULL AND instr(state, ?1) AND id NOT IN (SELECT table_id FROM seats WHERE member_id = ?1)"

# Each with the names of its columns. Ids are text, since many readers of JSON would round them.
_SERVER = "CAST(guild_id AS TEXT)"
_PARTS = {
    "preferences": (
        "rack_order language menus",
        "SELECT rack_order, language, menus FROM members WHERE member_id = ?1",
    ),
    "setups": ("name setup", "SELECT name, setup FROM setups WHERE member_id = ?1 ORDER BY id"),
    "tables": (
        "table server channel opened_at ended_at seat name league_seconds_used",
        f"SELECT id, {_SERVER}, CAST(channel_id AS TEXT), opened_at, ended_at, seat + 1, name,"
        " iif(json_valid(state), json_extract(state, '$.fixture.used[' || seat || ']'), NULL)"
        " FROM seats JOIN tables ON id = table_id WHERE member_id = ?1 ORDER BY id",
    ),
    "hands": (
        "table hand points moves",
        "SELECT table_id, hand, json_extract(sheet, '$[' || seat || '].points'), (SELECT group_concat(body, '; ')"
        " FROM events WHERE (events.table_id, events.hand, events.seat) = (seats.table_id, hands.hand, seats.seat))"
        " FROM seats JOIN hands USING (table_id) WHERE member_id = ?1 AND sheet IS NOT NULL ORDER BY table_id, hand",
    ),
    "ratings": (
        "server name namesake rating uncertainty matches played_at",
        f"SELECT {_SERVER}, name, namesake, mu, sigma, matches, played_at"
        " FROM players LEFT JOIN ratings ON player_id = id WHERE member_id = ?1",
    ),
    "results": (
        "table status place forfeit hands hands_won openings joker_closes best_hand",
        "SELECT table_id, status, place, forfeit, hands, hands_won, openings, joker_closes, best_hand"
        f" FROM placings JOIN results ON id = result_id WHERE player_id {_PLAYER} ORDER BY id",
    ),
    "standings": (
        "server season points matches wins",
        f"SELECT {_SERVER}, number, points, matches, wins FROM players JOIN seasons USING (guild_id)"
        " JOIN standings ON (season_id, player_id) = (seasons.id, players.id) WHERE member_id = ?1",
    ),
    "podiums": (
        "server tournament place ended_at",
        f"SELECT {_SERVER}, name, place, ended_at FROM trophy_places JOIN trophies ON id = trophy_id"
        f" WHERE player_id {_PLAYER}",
    ),
    "amendments": (
        "table status by reason at",
        f"SELECT table_id, amendments.status, iif(player_id {_PLAYER}, 'you', 'a manager'), reason, at"
        f" FROM amendments JOIN results ON results.id = result_id WHERE {_REASONS}",
    ),
    "predictions": (
        "table server seat at",
        f"SELECT table_id, {_SERVER}, seat + 1, at FROM predictions JOIN players ON id = player_id"
        " WHERE member_id = ?1 ORDER BY table_id",
    ),
    "puzzles": (
        "day server points solved at",
        f"SELECT day, {_SERVER}, points, is_solved, at FROM puzzle_tries LEFT JOIN players ON id = player_id"
        " WHERE puzzle_tries.member_id = ?1 ORDER BY day",
    ),
    "series_followed": (
        "server series",
        f"SELECT {_SERVER}, name FROM series_followers JOIN series ON id = series_id WHERE player_id {_PLAYER}",
    ),
    "series_points": (
        "server series tournament place points",
        f"SELECT {_SERVER}, name, tournament_id, place, points FROM series_points JOIN series ON id = series_id"
        f" WHERE player_id {_PLAYER} ORDER BY tournament_id",
    ),
    "crowns": ("server", f"SELECT {_SERVER} FROM crowns JOIN players ON id = player_id WHERE member_id = ?1"),
    "champion_roles": (
        "server role step",
        f"SELECT {_SERVER}, CAST(role_id AS TEXT), step FROM role_holders WHERE member_id = ?1",
    ),
    "roles_named": (
        "server role",
        f"SELECT {_SERVER}, CAST(role_id AS TEXT) FROM champion_roles WHERE namer_id {_PLAYER}",
    ),
    "pings": (
        "server channel pinged_at",
        f"SELECT {_SERVER}, CAST(channel_id AS TEXT), pinged_at FROM subscribers WHERE member_id = ?1",
    ),
    "called_to": ("table server", f"SELECT id, {_SERVER} FROM tables WHERE {_CALLED}"),
    "mirrors": ("server channel", f"SELECT {_SERVER}, CAST(channel_id AS TEXT) FROM mirrors WHERE member_id = ?1"),
}


async def tally(database: Database, member_id: int) -> Tally:
    counted = (
        "seats WHERE member_id = ?1",
        "seats JOIN tables ON id = table_id WHERE member_id = ?1 AND ended_at IS NULL",
        f"placings WHERE player_id {_PLAYER}",
        f"amendments WHERE {_REASONS}",
        "mirrors WHERE member_id = ?1",
        "members WHERE member_id = ?1",
        "setups WHERE member_id = ?1",
        f"predictions WHERE player_id {_PLAYER}",
        "puzzle_tries WHERE member_id = ?1",
        "subscribers WHERE member_id = ?1",
        f"tables WHERE {_CALLED}",
    )
    (row,) = await database.rows("SELECT " + ", ".join(f"(SELECT count(*) FROM {rows})" for rows in counted), member_id)
    return Tally(*row)


async def names(database: Database, member_id: int) -> list[str]:
    query = "SELECT name FROM seats WHERE member_id = ?1 UNION SELECT name FROM players WHERE member_id = ?1"
    return [row[0] for row in await database.rows(query, member_id)]


async def tournaments(database: Database, member_id: int) -> list[int]:
    return [row[0] for row in await database.rows("SELECT id FROM tournaments WHERE instr(state, ?)", member_id)]


async def everything(database: Database, member_id: int) -> dict[str, list[dict[str, Any]]]:
    """But for tournaments. Of a hand in play it tells nothing."""
    return {
        part: [dict(zip(columns.split(), row, strict=True)) for row in await database.rows(query, member_id)]
        for part, (columns, query) in _PARTS.items()
    }

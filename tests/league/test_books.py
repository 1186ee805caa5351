"""The league's books, on a real database."""

from dataclasses import replace
from functools import partial
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.services.league import books, totals
from bot.services.league.league import League
from bot.table.setup import Setup
from bot.table.state import Halt, Member
from data.database import Database
from data.league import leagues, seasons
from data.league.totals import file_of
from tests.league.samples import ANA, DAN, MARA, RADU, ZONE, at, finished, record

NOON = at("2026-10-10 12:00")
DAY = 24 * 60 * 60


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "a league?.db")
    yield database
    await database.close()


async def points(database, now=NOON, back=0, guild_id=1):
    league = League(database, guild_id, ZONE, now)
    board = await league.all_standings((await league.seasons())[back])
    return [(line.place, line.name, line.points) for line in board.lines]


async def stored(database):
    return [await database.rows(f"SELECT * FROM {table} ORDER BY 1, 2") for table in ("standings", "ratings")]


async def recomputed(database, guild_id=1):
    return totals.recompute(await file_of(database), guild_id)


@pytest.mark.parametrize(
    ("scores", "earned"),
    [((9, 5, 3, 1), [3, 2, 1, 0]), ((9, 5, 3), [3, 1.5, 0]), ((9, 5), [3, 0]), ((9, 9, 3, 3), [2.5, 2.5, 0.5, 0.5])],
)
async def test_places_earn_their_points(database, scores, earned):
    await record(database, NOON, finished(*(ANA, DAN, MARA, RADU)[: len(scores)], totals=scores))
    assert [line[2] for line in await points(database)] == earned


async def test_equal_points_are_parted_by_wins_then_by_fewer_matches_and_otherwise_share_a_place(database):
    ion, eva, geo = Member(5, "Ion"), Member(6, "Eva"), Member(7, "Geo")
    await record(database, NOON, finished(ANA, DAN, MARA), finished(MARA, DAN, geo), finished(RADU, ion))
    await record(database, NOON, finished(eva, ion))
    places = {name: place for place, name, earned in await points(database) if earned == 3}
    assert places == {"Ana": 1, "Radu": 1, "Eva": 1, "Mara": 4, "Dan": 5}
    careers = [await League(database, 1, ZONE, NOON).career(member.id, DAN.id) for member in (RADU, MARA, DAN)]
    assert [career.standing for career in careers] == [(1, 3), (4, 3), (5, 3)]
    assert [career.rivalry for career in careers] == [(0, 0, 0), (1, 0, 1), None]


async def test_whoever_left_earns_nothing_whatever_their_score(database):
    table = finished(ANA, DAN, MARA)
    await record(database, NOON, table.with_player(0, replace(table.players[0], left=True)))
    assert await points(database) == [(1, "Dan", 3), (2, "Mara", 1.5), (3, "Ana", 0)]


async def test_only_a_ranked_match_that_somebody_played_out_has_a_result(database):
    table = finished(ANA, DAN)
    gone = tuple(replace(player, left=True) for player in table.players)
    changes = [{"ended": halt} for halt in Halt if halt is not Halt.FINISHED]
    for change in [*changes, {"setup": Setup(casual=True)}, {"players": gone}]:
        assert (await record(database, NOON, replace(table, **change))).outcome is None
    assert await points(database) == []


async def test_the_daily_limit_goes_by_the_servers_day_and_spares_tournaments_and_other_tables(database):
    async def counts(time, *members, **facts):
        return bool((await record(database, at(time), finished(*members, **facts))).outcome.gains)

    assert await counts("2026-10-10 00:00", ANA, DAN, tournament=1)
    assert [await counts("2026-10-10 00:00", *pair) for pair in [(ANA, DAN), (DAN, ANA)] * 2] == [True] * 3 + [False]
    assert not await counts("2026-10-10 23:59:59", ANA, DAN)
    assert await counts("2026-10-10 23:59:59", ANA, DAN, tournament=1)
    assert await counts("2026-10-10 23:59:59", ANA, DAN, MARA)
    assert await counts("2026-10-10 23:59:59", ANA, DAN, guild_id=2)
    assert await counts("2026-10-11 00:00", ANA, DAN)
    assert await points(database) == [(1, "Ana", 18), (2, "Dan", 4.5), (3, "Mara", 0)]


@pytest.mark.parametrize("zone", ["Europe/Bucharest", "America/Los_Angeles", "Pacific/Kiritimati"])
async def test_a_match_counts_for_the_month_in_which_it_ends_in_the_servers_zone(database, zone):
    midnight = at("2027-01-01", ZoneInfo(zone))
    await record(database, midnight - 1, finished(ANA, DAN, zone=zone))
    table = await record(database, midnight, finished(DAN, ANA, zone=zone))
    january, december = await seasons.of_server(database, 1)
    assert (january.ended_at, december.ended_at) == (None, midnight)
    assert await points(database, midnight, back=1) == [(1, "Ana", 3), (2, "Dan", 0)]
    assert await points(database, midnight) == [(1, "Dan", 3), (2, "Ana", 0)]
    assert [gain.matches for gain in table.outcome.gains] == [2, 2]


async def test_moving_the_zone_back_into_the_old_month_does_not_reopen_it(database):
    await record(database, at("2026-11-01 01:00"), finished(ANA, DAN))
    await record(database, at("2026-11-01 02:00"), finished(ANA, DAN, zone="America/Los_Angeles"))
    assert len(await seasons.of_server(database, 1)) == 1


async def test_the_rating_board_puts_the_provisional_last_and_drops_the_inactive_until_they_play(database):
    async def board(days, asker=0):
        listing = await League(database, 1, ZONE, NOON + days * DAY).listing(None, 0, asker)
        return [(line.place, line.name) for line in listing.page.items]

    await record(database, NOON, *(finished(ANA, DAN, tournament=1) for _ in range(5)))
    await record(database, NOON + 10 * DAY, finished(MARA, RADU))
    assert await board(90) == [(1, "Ana"), (2, "Dan"), (None, "Mara"), (None, "Radu")]
    assert await board(91) == [(None, "Mara"), (None, "Radu")]
    assert await board(91, ANA.id) == [(None, "Mara"), (None, "Radu"), (None, "Ana")]
    await record(database, NOON + 91 * DAY, finished(ANA, RADU))
    assert (await board(91))[0] == (1, "Ana")


def random_matches(chance, count):
    members = [Member(number, f"P{number}") for number in range(1, 6)]
    now = NOON
    for _ in range(count):
        seated = chance.sample(members, chance.choice((2, 2, 3, 4)))
        now += chance.choice((0,) * 20 + (20 * DAY,))
        yield now, finished(*seated, totals=[chance.randrange(3) for _ in seated], guild_id=chance.choice((1, 1, 1, 2)))


@pytest.mark.parametrize("seed", range(3))
async def test_recomputing_always_equals_the_running_totals(database, seed):
    chance = Random(seed)
    for number, (now, table) in enumerate(random_matches(chance, 90), 1):
        await record(database, now, table)
        league = League(database, 1, ZONE, now)
        if chance.random() < 0.1:
            acts = partial(league.end_season, 1), partial(league.start_season, "", 1), league.make_monthly
            await chance.choice(acts)()
        if number % 15 == 0:
            running = await stored(database)
            async with database.transaction() as transaction:
                await transaction.execute("UPDATE ratings SET mu = 0")
                await transaction.execute("UPDATE standings SET points = 99 WHERE player_id = ?", (number // 15,))
            for guild_id in (1, 2):
                await totals.swap_in(database, await recomputed(database, guild_id))
            assert await stored(database) == running


async def test_a_swap_keeps_the_matches_that_ended_meanwhile_and_is_as_if_the_voided_one_never_was(database):
    matches = [(now, replace(table, tournament=1, guild_id=1)) for now, table in random_matches(Random(4), 80)]
    voided = matches[10][1]
    for now, table in matches[:50]:
        await record(database, now, table)
    await League(database, 1, ZONE, now).void(voided.id, ANA, "a test")
    result = await recomputed(database)
    for now, table in matches[50:]:
        await record(database, now, table)
    await totals.swap_in(database, result)

    for now, table in matches:
        if table is not voided:
            await record(database, now, replace(table, id=table.id + 10**6, guild_id=2))
    ours, clean = (League(database, guild_id, ZONE, now) for guild_id in (1, 2))
    assert len(await ours.seasons()) > 2
    for mine, theirs in zip(await ours.seasons(), await clean.seasons(), strict=True):
        lines = [sorted(line[2:] for line in (await ours.all_standings(s)).lines) for s in (mine, theirs)]
        assert lines[0] == lines[1]
    assert (await ours.career(1, 2))[:6] == (await clean.career(1, 2))[:6]
    assert await leagues.stale(database) == []


async def test_an_amendment_during_a_recompute_is_owed_another(database):
    first, second, league = finished(ANA, DAN), finished(ANA, DAN), League(database, 1, ZONE, NOON)
    await record(database, NOON, first, second)
    await league.void(first.id, MARA, "one")
    result = await recomputed(database)
    await league.void(second.id, MARA, "two")
    await totals.swap_in(database, result)
    assert await leagues.stale(database) == [1]
    await totals.swap_in(database, await recomputed(database))
    assert (await points(database), await league.career(ANA.id, 0)) == ([], None)


async def test_corrected_places_are_recomputed_and_impossible_ones_refused(database):
    table = await record(database, NOON, finished(ANA, DAN, MARA))
    async with database.transaction() as transaction:
        assert not await books.correct_places(transaction, table.id + 1, (1, 2, 3), RADU, "none", NOON)
        for places in ((1, 2), (1, 1, 2), (0, 1, 2)):
            with pytest.raises(ValueError, match="not the places"):
                await books.correct_places(transaction, table.id, places, RADU, "wrong", NOON)
        assert await books.correct_places(transaction, table.id, (3, 2, 1), RADU, "misread", NOON)
    await totals.swap_in(database, await recomputed(database))
    assert await points(database) == [(1, "Mara", 3), (2, "Dan", 1.5), (3, "Ana", 0)]
    assert (await League(database, 1, ZONE, NOON).amendments(0)).items == [
        (table.id, "counted", "Radu", "misread", NOON)
    ]


async def test_a_member_can_be_forgotten_by_one_row_and_a_server_by_another(database):
    await record(database, NOON, finished(ANA, DAN, MARA), finished(DAN, ANA, guild_id=2))
    running = await stored(database)
    async with database.transaction() as transaction:
        await transaction.execute("UPDATE players SET member_id = NULL, name = '' WHERE member_id = ?", (ANA.id,))
    await totals.swap_in(database, result := await recomputed(database))
    assert await stored(database) == running
    assert await points(database) == [(1, "", 3), (2, "Dan", 1.5), (3, "Mara", 0)]

    async with database.transaction() as transaction:
        await transaction.execute("DELETE FROM leagues WHERE guild_id = 1")
    await totals.swap_in(database, result)
    assert [len(rows) for rows in await stored(database)] == [2, 2]
    assert await database.value("SELECT count(*) FROM placings") == 2

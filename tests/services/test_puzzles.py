from dataclasses import replace
from datetime import date, timedelta

import pytest

from bot.declines import Declined
from bot.game.moves import Draw
from bot.present.language import ENGLISH
from bot.present.moderation.declines import ModerationWhy
from bot.present.puzzle.controls import PuzzleWhy
from bot.present.puzzle.posts import Morning, morning_screen
from bot.table.arranging import Order
from bot.table.exercise import Missed
from bot.table.puzzle import DAY, Attempt, Streak, morning_of, opens_at
from bot.table.server import HOME_ZONE
from bot.table.state import Member
from bot.table.taps import Make
from data.privacy import departures
from tests.services.headless import CHANNEL, SERVER, headless

FRIDAY = date(2027, 1, 15)  # on which the headless clock starts, at 10:00 in Bucharest


async def solve(world, actor, day=FRIDAY):
    attempt = await world.app.puzzles.open(actor, day)
    return await world.app.puzzles.finish(actor, attempt.play(attempt.puzzle.answer))


async def why(work):
    with pytest.raises(Declined) as declined:
        await work
    return declined.value.why


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ("", (0, 0, 0, 0)),
        ("+", (1, 1, 1, 1)),
        ("++ ", (2, 2, 2, 2)),
        ("++  ", (0, 2, 2, 2)),
        ("++-", (0, 2, 2, 3)),
        ("++- ", (0, 2, 2, 3)),
        ("+++ +-++", (2, 3, 6, 7)),
    ],
)
def test_a_streak_is_of_days_solved_in_a_row_and_waits_for_todays_try(days, streak):
    tries = {FRIDAY - timedelta(ago): mark == "+" for ago, mark in enumerate(reversed(days)) if mark != " "}
    assert Streak.on(FRIDAY, tries) == streak


def test_an_old_button_cannot_draw():
    attempts = (Attempt.begin(FRIDAY + n * DAY, Member(1, "Ana")) for n in range(7))
    attempt = next(attempt for attempt in attempts if not attempt.puzzle.hand.progress.got_tile)
    assert attempt.respond(Make((Draw(),)), Order.COLOUR) == (attempt, Missed(would_end_turn=False))


async def test_the_try_is_one_in_all_servers_and_outlives_the_one_it_was_made_in(tmp_path):
    async with headless(tmp_path / "remi.db") as world:
        ana, puzzles = world.actor(1), world.app.puzzles
        elsewhere = replace(ana, guild_id=SERVER + 1)
        attempt = await puzzles.open(elsewhere, FRIDAY)
        gave_up = await puzzles.give_up(ana, FRIDAY)
        assert await puzzles.finish(elsewhere, attempt.play(attempt.puzzle.answer)) == gave_up
        assert await puzzles.streak(replace(elsewhere, id=2), ana.id) is None
        async with world.app.tables.database.transaction() as transaction:
            await departures.delete_server(transaction, SERVER)
        assert await puzzles.result(elsewhere, FRIDAY) == gave_up


async def test_a_day_is_the_servers_and_stays_open_until_the_next_morning(tmp_path):
    async with headless(tmp_path / "remi.db") as world:
        ana, dan, puzzles = world.actor(1), world.actor(2), world.app.puzzles
        assert await why(puzzles.open(ana, FRIDAY + DAY)) is PuzzleWhy.NOT_YET
        assert await why(puzzles.result(ana, FRIDAY)) is PuzzleWhy.UNTRIED
        world.clock.now = opens_at(FRIDAY + DAY, HOME_ZONE)
        await world.app.servers.change(SERVER + 1, lambda server: replace(server, zone="Europe/London"))
        assert (await puzzles.today(SERVER), await puzzles.today(SERVER + 1)) == (FRIDAY + DAY, FRIDAY)
        assert (await solve(world, ana)).next_at is None
        attempt = await puzzles.open(dan, FRIDAY)
        world.clock.now = morning_of(FRIDAY + DAY, HOME_ZONE)
        assert await why(puzzles.finish(dan, attempt.play(attempt.puzzle.answer))) is PuzzleWhy.CLOSED
        assert (await puzzles.result(ana, FRIDAY)).is_solved


async def test_the_banned_and_the_forgotten_are_not_among_the_solvers(tmp_path):
    async with headless(tmp_path / "remi.db") as world:
        boss, mornings = world.actor(9, is_manager=True, is_moderator=True), world.app.mornings
        await why(mornings.choose_channel(world.actor(1), CHANNEL))
        await mornings.choose_channel(boss, CHANNEL)
        for number in (4, 3, 2, 1):
            await solve(world, world.actor(number))
            world.clock.now += 1
        await world.app.bans.ban(boss, Member(2, "Member 2"), None, "")
        await world.app.privacy.delete(world.actor(3))
        assert await why(world.app.puzzles.share(world.actor(2), FRIDAY)) is ModerationWhy.BANNED
        world.clock.now = morning_of(FRIDAY + DAY, HOME_ZONE)
        (morning,), next_at = await mornings.owed()
        assert morning == Morning(SERVER, CHANNEL, FRIDAY + DAY, ["Member 4", "Member 1"], 2)
        await mornings.posted(morning)
        assert await mornings.owed() == ([], next_at)
        assert next_at == world.clock.now + 24 * 3600


def test_a_crowd_of_solvers_fits_the_post():
    solvers = [f"{'@' * 32} ({number})" for number in range(1000, 1500)]
    text = morning_screen(Morning(SERVER, CHANNEL, FRIDAY, solvers, 600), ENGLISH).text
    assert text.endswith(", …")
    assert len(text) < 2000

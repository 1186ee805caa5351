"""A series and its role, with the application running all the while."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.declines import Declined, Why
from bot.league.series.state import Stop
from tests.services.headless import headless

ZONE = ZoneInfo("Europe/Bucharest")


async def test_editions_follow_one_another_at_the_same_hour_until_three_have_been_empty(tmp_path):
    async with headless(tmp_path / "remi.db") as world:
        app, ana = world.app, world.actor(1)
        await world.settle()
        world.clock.now = int(datetime(2027, 10, 22, 20, tzinfo=ZONE).timestamp())
        await app.organising.announce(ana, (await app.organising.draft(ana, "în fiecare vineri la 21", name="Cupa")).id)
        await world.wait(15 * 24 * 60 * 60)
        editions = [
            await app.tournaments.get(row.id) for row in reversed(await app.tournaments.of_server(ana.guild_id))
        ]
    starts = [datetime.fromtimestamp(edition.terms.starts_at, ZONE).isoformat() for edition in editions]
    assert starts == ["2027-10-22T21:00:00+03:00", "2027-10-29T21:00:00+03:00", "2027-11-05T21:00:00+02:00"]
    assert [edition.edition.stopped for edition in editions] == [None, None, Stop.NOBODY_CAME]


async def test_only_a_manager_names_a_role_whatever_discord_lets_through(tmp_path):
    async with headless(tmp_path / "remi.db") as world:
        with pytest.raises(Declined) as declined:
            await world.app.champions.name_role(world.actor(1, is_moderator=True), 5)
    assert declined.value.why is Why.NOT_MANAGER

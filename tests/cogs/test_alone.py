"""One person against computers."""

from bot.settings import Settings
from tests.cogs.test_panel import OPENER, OTHER


async def test_alone_against_three_computers_a_round_takes_three_seconds_and_nobody_is_pinged_early(club):
    club.settings = Settings(_env_file=None, db=club.settings.db, discord_url=None)
    await club.restart()
    club.chance.stack(OPENER, OTHER, "", "")
    await club.ana.type("practice", opponents=3)
    await club.ana.throw("9 black")
    await club.wait(3)
    assert (await club.table()).mover == 0 and club.ana.panel.content.count("🤖") == 3
    await club.wait(270)
    assert not club.pings
    await club.wait(15)
    assert club.pings

import pytest

from bot.declines import Declined
from tests.services.headless import CHANNEL, headless


async def test_a_lobby_stays_where_it_is_if_its_opener_leaves_while_its_thread_is_made(tmp_path):
    async def slowly(channel_id, name):
        await lobbies.leave(ana, table.id)
        return await make_thread(channel_id, name)

    async with headless(tmp_path / "remi.db") as world:
        lobbies, ana, dan = world.app.lobbies, world.actor(1), world.actor(2)
        table = await lobbies.open(ana, await lobbies.wanted(ana))
        await lobbies.join(dan, table.id)
        make_thread, world.venue.make_thread = world.venue.make_thread, slowly
        with pytest.raises(Declined):
            await lobbies.set_up(ana, table.id, "clock=3600")
        (left,) = await world.app.tables.in_server(table.guild_id)
        assert (left.id, left.channel_id, left.setup, len(left.players)) == (table.id, CHANNEL, table.setup, 1)
        assert world.venue.archived == set(world.venue.threads)

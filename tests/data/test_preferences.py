"""One choice of a member never undoes another."""

import asyncio

import pytest

from bot.services.preferences import Preferences
from bot.table.arranging import Order
from data.database import Database
from data.shards import Shards

OTHER_ORDER = next(order for order in Order if order is not Order.GROUPS)


@pytest.fixture
async def shards(tmp_path):
    databases = [await Database.open(tmp_path / "remi.db", Shards((number,), 2)) for number in (0, 1)]
    yield databases
    for database in databases:
        await database.close()


async def choices(preferences):
    return await preferences.language(7), await preferences.rack_order(7)


async def test_choices_made_on_two_shards_are_both_kept(shards):
    here, there = map(Preferences, shards)
    assert await choices(here) == await choices(there) == (None, Order.GROUPS)
    await here.set_language(7, "ro")
    await there.set_rack_order(7, OTHER_ORDER)
    assert await choices(there) == await choices(Preferences(shards[0])) == ("ro", OTHER_ORDER)
    await here.set_language(7, None)
    assert await choices(here) == (None, OTHER_ORDER)


async def test_choices_made_at_once_are_both_kept(shards):
    here = Preferences(shards[0])
    await asyncio.gather(choices(here), here.set_language(7, "ro"), here.set_rack_order(7, OTHER_ORDER))
    assert await choices(here) == await choices(Preferences(shards[1])) == ("ro", OTHER_ORDER)

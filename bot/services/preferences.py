"""What members have chosen for themselves, at any table."""

from cachetools import LRUCache

from bot.present.rack import Order
from data import members
from data.database import Database


class Preferences:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._orders: LRUCache[int, Order] = LRUCache(10_000)

    async def rack_order(self, member_id: int) -> Order:
        if member_id not in self._orders:
            self._orders[member_id] = Order(await members.rack_order(self._database, member_id) or Order.GROUPS)
        return self._orders[member_id]

    async def set_rack_order(self, member_id: int, order: Order) -> None:
        async with self._database.transaction() as transaction:
            await members.set_rack_order(transaction, member_id, order)
        self._orders[member_id] = order

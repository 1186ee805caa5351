"""The application with no Discord, with members to play in it."""

from bot.rehearsal.stage import CHANNEL, SERVER, HandClock, Stage
from bot.services.actor import Actor
from bot.table.sight import sight
from tests.game.player import plan_turn


class Headless(Stage):
    async def restart(self, down_for=0):
        await self.settle()
        self.app.stop()
        self.clock = HandClock(self.clock.now + down_for)
        self.app = self._application()
        await self.app.open()
        await self.app.start()
        await self.settle()

    def actor(self, number, channel_id=CHANNEL, **rights):
        return Actor(number, f"Member {number}", SERVER, channel_id, **rights)

    async def play_out(self, table_id):
        while not (table := await self.app.tables.get(table_id)).ended:
            if table.mover is None:
                await self.wait(10)
                continue
            mover = self.actor(table.players[table.mover].member_id, table.channel_id)
            await self.app.play.move(mover, table_id, plan_turn(sight(table, table.mover).view))
        return table


headless = Headless.open

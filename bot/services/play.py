"""Playing a hand. A button and a typed line take the same road."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bot.advice.computers.decide import decide
from bot.advice.computers.levels import Level
from bot.declines import Declined, Why
from bot.game.choices import legal_throws
from bot.game.intents import Intent, is_draw, readings
from bot.game.moves import Draw, Moves
from bot.game.refusals import Refused
from bot.game.tiles import Tile
from bot.services.actor import Actor
from bot.services.moderation.door import Door
from bot.services.outbox import Outbox
from bot.services.tables import Tables
from bot.services.workers import Worker
from bot.table import pairs, turns
from bot.table.arranging import Arrange, Order
from bot.table.questions import Choice, Hint
from bot.table.sight import Sight, sight
from bot.table.state import Moment, Table
from bot.table.taps import Make, Place, Played, Tap, respond


class Play:
    def __init__(self, tables: Tables, outbox: Outbox, thinker: Worker) -> None:
        self._tables = tables
        self._outbox = outbox
        self._thinker = thinker
        self._door = Door(tables)

    async def table_for(self, actor: Actor, table_id: int | None = None) -> Table:
        """The table that a control names, or else the channel's. One that could not be shown gets another try."""
        table_id = self._tables.in_channel(actor.channel_id) if table_id is None else table_id
        if table_id is None:
            raise Declined(Why.NO_TABLE)
        table = await self._tables.get(table_id)
        if table.channel_id != actor.channel_id:
            raise Declined(Why.OVER)
        if not table.ended and table.find(actor.id) != table.playing(actor.id):
            await self._door.check_seat(actor, table)  # if it was a ban that took their seat, this tells them
        if not self._outbox.is_blocked(table):
            return table
        actor.check_bot_can_post()
        return await self._outbox.unblock(table_id)

    async def check_seated(self, actor: Actor, table: Table) -> None:
        """Declines a member who has lost their seat, with the reason."""
        await self._door.check_seat(actor, table)
        table.seat_of(actor.id)

    async def look(self, actor: Actor, table_id: int) -> Sight:
        """For spectators too. A player's look shows that they are there."""
        table = await self._tables.act(table_id, actor.member, lambda table, at: table)
        return sight(table, table.playing(actor.id))

    async def games(self, actor: Actor) -> list[tuple[int, Sight]]:
        """Their seats, each with its channel."""
        seats = ((table, table.playing(actor.id)) for table in await self._tables.with_member(actor.id))
        return [(table.channel_id, sight(table, seat)) for table, seat in seats if seat is not None]

    async def act(
        self,
        actor: Actor,
        table_id: int,
        change: Callable[[Table, int, Moment], Table | Played] = lambda table, seat, at: table,
        revision: int | None = None,
    ) -> Played:
        """Change the table for the actor's seat, and maybe ask them something. An older revision changes nothing."""
        question = None

        def checked(table: Table, at: Moment) -> Table:
            nonlocal question
            seat = table.seat_of(actor.id)
            if revision not in (None, table.revision(seat)):
                turns.check_running(table)
                raise Declined(Why.STALE)
            outcome = change(table, seat, at)
            table, question = outcome if isinstance(outcome, Played) else (outcome, None)
            return table

        return Played(await self._tables.act(table_id, actor.member, checked), question)

    async def tap(
        self, actor: Actor, table_id: int, tap: Tap, revision: int | None = None, order: Order = Order.GROUPS
    ) -> Played:
        """`order` is how they see their rack. What is arranged or picked is never out of date."""
        revision = None if isinstance(tap, Arrange) or tap == Place() else revision
        return await self.act(actor, table_id, lambda table, seat, at: respond(table, seat, tap, order, at), revision)

    async def move(self, actor: Actor, table_id: int, moves: Moves, revision: int | None = None) -> Played:
        return await self.tap(actor, table_id, Make(moves), revision)

    async def throwable(self, actor: Actor) -> list[Tile]:
        table_id = self._tables.in_channel(actor.channel_id)
        table = None if table_id is None else await self._tables.get(table_id)
        if table is None or table.mover is None or table.mover != table.find(actor.id):
            return []
        return [throw.tile for throw in legal_throws(sight(table, table.mover).view)]

    async def type_line(self, actor: Actor, table_id: int, intents: tuple[Intent, ...]) -> Played:
        def draw_once(table: Table, seat: int, at: Moment) -> Table:
            has_drawn = seat == table.mover and table.drafted.progress.drawn
            return table if has_drawn else turns.play(table, seat, (Draw(),), at)

        def play(table: Table, seat: int, at: Moment) -> Table | Played:
            turns.check_running(table)
            plays: list[Moves] = [(Draw(),)] if is_draw(intents[0]) else readings(sight(table, seat).view, intents)
            return turns.play(table, seat, plays[0], at) if len(plays) == 1 else Played(table, Choice(plays))

        if is_draw(intents[0]) and len(intents) > 1:
            # The draw stands whatever becomes of the rest, or a refusal would be a free look at the stock.
            # If it is refused itself, the whole line is, below. A line typed again finds its draw made.
            with suppress(Refused):
                await self.act(actor, table_id, draw_once)
                intents = intents[1:]
        return await self.act(actor, table_id, play)

    async def trade(self, actor: Actor, table_id: int, deed: pairs.Deed, revision: int | None = None) -> Played:
        return await self.act(actor, table_id, lambda table, seat, at: pairs.do(table, seat, deed, at), revision)

    async def next_hand(self, actor: Actor, table_id: int, after: int) -> Played:
        """A late press, for a hand that has been dealt meanwhile, changes nothing."""
        return await self.act(actor, table_id, lambda t, seat, at: turns.ready(t, seat) if after == len(t.hands) else t)

    async def hint(self, actor: Actor, table_id: int) -> Hint:
        """The table isn't locked while the computer thinks, so `show_hint` checks that it still holds."""
        table = await self._tables.get(table_id)
        table.dealt_hand()
        seen = sight(table, table.seat_of(actor.id))
        if not seen.gives_hints:
            raise Declined(Why.RANKED_HINT if seen.is_ranked else Why.NO_HINTS)
        if not seen.is_to_move:
            raise Declined(Why.HINT_ON_TURN)
        return Hint(await self._thinker.run(decide, seen.view, Level.HARD, match=seen.match), seen.revision)

    async def show_hint(self, actor: Actor, table_id: int, hint: Hint) -> Played:
        def show(table: Table, seat: int, at: Moment) -> Played:
            turns.check_running(table)
            return Played(table.with_arrangement(seat, replace(table.arrangement(seat), picks=None)), hint)

        return await self.act(actor, table_id, show, hint.revision)

"""Playing a hand. A button and a typed line take the same road."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from bot.advice.computers.decide import decide
from bot.advice.computers.levels import Level
from bot.advice.slips import slip
from bot.declines import Declined, Why
from bot.game.choices import legal_throws, placements
from bot.game.intents import Intent, is_draw, readings
from bot.game.moves import Draw, Lay, Moves, Throw
from bot.game.referee import check_moment, is_legal
from bot.game.refusals import Refused
from bot.game.tiles import Tile, Tiles
from bot.present.panel.picking import tile_pages
from bot.services.actor import Actor
from bot.services.outbox import Outbox
from bot.services.tables import Tables
from bot.services.workers import Worker
from bot.table import pairs, turns
from bot.table.questions import Choice, Hint, Picking, Question, Slip
from bot.table.sight import Sight, sight
from bot.table.state import Moment, Table


class Played(NamedTuple):
    table: Table
    question: Question | None = None


class Play:
    def __init__(self, tables: Tables, outbox: Outbox, thinker: Worker) -> None:
        self._tables = tables
        self._outbox = outbox
        self._thinker = thinker

    async def table_for(self, actor: Actor, table_id: int | None = None) -> Table:
        """The table that a control names, or else the channel's. One that could not be shown gets another try."""
        table_id = self._tables.in_channel(actor.channel_id) if table_id is None else table_id
        if table_id is None:
            raise Declined(Why.NO_TABLE)
        table = await self._tables.get(table_id)
        if table.channel_id != actor.channel_id:
            raise Declined(Why.OVER)
        if not self._outbox.is_blocked(table):
            return table
        actor.check_bot_can_post()
        return await self._outbox.unblock(table_id)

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
        change: Callable[[Table, int, Moment], Table | Question] = lambda table, seat, at: table,
        revision: int | None = None,
    ) -> Played:
        """Change the table for the actor's seat, or ask them something. A control of an older revision does neither."""
        question = None

        def checked(table: Table, at: Moment) -> Table:
            nonlocal question
            seat = table.seat_of(actor.id)
            if revision not in (None, table.revision(seat)):
                turns.check_running(table)
                raise Declined(Why.STALE)
            if isinstance(outcome := change(table, seat, at), Table):
                return outcome
            turns.check_running(table)
            question = outcome
            return table

        return Played(await self._tables.act(table_id, actor.member, checked), question)

    async def move(self, actor: Actor, table_id: int, moves: Moves, revision: int | None = None) -> Played:
        return await self.act(actor, table_id, lambda table, seat, at: turns.play(table, seat, moves, at), revision)

    async def throw(self, actor: Actor, table_id: int, throw: Throw, revision: int | None = None) -> Played:
        """A throw that was tapped, and so may be a slip."""

        def ask_or_throw(table: Table, seat: int, at: Moment) -> Table | Slip:
            asks = table.setup.assistance and seat == table.mover and is_legal(table.drafted, seat, throw)
            if asks and (warning := slip(table.drafted.seen_by(seat), throw.tile)):
                return Slip(throw, warning)
            return turns.play(table, seat, (throw,), at)

        return await self.act(actor, table_id, ask_or_throw, revision)

    async def throwable(self, actor: Actor) -> list[Tile]:
        table_id = self._tables.in_channel(actor.channel_id)
        table = None if table_id is None else await self._tables.get(table_id)
        if table is None or table.mover is None or table.mover != table.find(actor.id):
            return []
        return [throw.tile for throw in legal_throws(sight(table, table.mover).view)]

    async def pick(self, actor: Actor, table_id: int, picked: Tiles, revision: int | None = None) -> Played:
        """Tiles that can go only one way are played at once."""

        def place(table: Table, seat: int, at: Moment) -> Table | Picking:
            turns.check_running(table)
            check_moment(table.drafted, Lay)
            if seat != table.mover:
                return table
            view = table.drafted.seen_by(seat)
            may_pick_more = len(tile_pages(view.rack)) > 1  # in another menu
            try:
                plays = placements(view, picked) if picked else []
            except Refused as refused:
                return Picking(picked, [], None if may_pick_more and len(picked) <= 2 else refused)
            is_plain = len(plays) == 1 and not may_pick_more
            return turns.play(table, seat, plays[0], at) if is_plain else Picking(picked, plays)

        return await self.act(actor, table_id, place, revision)

    async def type_line(self, actor: Actor, table_id: int, intents: tuple[Intent, ...]) -> Played:
        def draw_once(table: Table, seat: int, at: Moment) -> Table:
            has_drawn = seat == table.mover and table.drafted.progress.drawn
            return table if has_drawn else turns.play(table, seat, (Draw(),), at)

        def play(table: Table, seat: int, at: Moment) -> Table | Choice:
            turns.check_running(table)
            plays: list[Moves] = [(Draw(),)] if is_draw(intents[0]) else readings(sight(table, seat).view, intents)
            return turns.play(table, seat, plays[0], at) if len(plays) == 1 else Choice(plays)

        if is_draw(intents[0]) and len(intents) > 1:
            # The draw stands whatever becomes of the rest, or a refusal would be a free look at the stock.
            # If it is refused itself, the whole line is, below. A line typed again finds its draw made.
            with suppress(Refused):
                await self.act(actor, table_id, draw_once)
                intents = intents[1:]
        return await self.act(actor, table_id, play)

    async def undo(self, actor: Actor, table_id: int, everything: bool, revision: int | None = None) -> Played:
        return await self.act(actor, table_id, lambda table, seat, at: turns.undo(table, seat, everything), revision)

    async def trade(self, actor: Actor, table_id: int, deed: pairs.Deed, revision: int | None = None) -> Played:
        return await self.act(actor, table_id, lambda table, seat, at: pairs.do(table, seat, deed, at), revision)

    async def next_hand(self, actor: Actor, table_id: int, after: int) -> Played:
        """A late press, for a hand that has been dealt meanwhile, changes nothing."""
        return await self.act(actor, table_id, lambda t, seat, at: turns.ready(t, seat) if after == len(t.hands) else t)

    async def hint(self, actor: Actor, table_id: int) -> Hint:
        """The table isn't locked while the computer thinks, so show the hint through `act`, with its revision."""
        table = await self._tables.get(table_id)
        table.dealt_hand()
        seen = sight(table, table.seat_of(actor.id))
        if not seen.gives_hints:
            raise Declined(Why.RANKED_HINT if seen.is_ranked else Why.NO_HINTS)
        if not seen.is_to_move:
            raise Declined(Why.HINT_ON_TURN)
        return Hint(await self._thinker.run(decide, seen.view, Level.HARD), seen.revision)

"""Pausing, resuming and ending a match, and agreeing on when a league's is played live."""

from bot.present.controls import Control, TableAction
from bot.present.language import N_
from bot.present.panel.costs import ended_words
from bot.present.panel.more import aside_screen
from bot.present.screens import Screen, lines
from bot.present.table.fixture import FixtureAction, call_off_question, time_form
from bot.present.table.screen import status_words
from bot.present.table.votes import vote_words
from bot.table.sight import sight
from bot.table.state import Motion
from cogs.desk import Desk, handles, pressing
from cogs.request import Request


class VoteDesk(Desk):
    pause = pressing(
        "pause",
        N_("Ask the players to pause the match; a moderator pauses it at once"),
        TableAction.PROPOSE,
        Motion.PAUSE,
    )
    end = pressing(
        "end", N_("Ask the players to end the match; a moderator ends it at once"), TableAction.PROPOSE, Motion.END
    )

    @handles(TableAction.PROPOSE, TableAction.MODERATE)
    async def on_motion(self, request: Request, control: Control) -> None:
        # Each button says in which role it asks; a command doesn't.
        as_moderator = control.action is TableAction.MODERATE if request.is_click else None
        table = await self.app.votes.propose(request.actor, control.subject, control.choice(Motion), as_moderator)
        _, is_playing = request.language, table.hands and table.playing(request.actor.id) is not None
        if table.ended and not (is_playing and request.is_click):
            await request.show(Screen(ended_words(sight(table), _)))
        elif is_playing:
            await self.panels.show(request, table.id)
        else:
            undo = _("`/remi play resume` resumes it.") if table.paused else None
            await request.confirm(lines(status_words(sight(table), _), undo))

    @handles(TableAction.AYE, TableAction.NO)
    async def on_vote(self, request: Request, control: Control) -> None:
        await self.app.votes.cast(request.actor, control.subject, control.number, control.action is TableAction.AYE)
        await acknowledge_vote(self, request, control.subject)

    @handles(FixtureAction.ASK_TIME)
    async def on_ask_time(self, request: Request, control: Control) -> None:
        table = await self.table_for(request, control.subject)
        await self.app.votes.check_may_propose_time(request.actor, table.id)
        await request.open_form(time_form(table.id, request.language))

    @handles(FixtureAction.TIME)
    async def on_time(self, request: Request, control: Control) -> None:
        table = await self.table_for(request, control.subject)
        await self.app.votes.propose_time(request.actor, table.id, request.typed)
        await self.panels.show(request, table.id)

    @handles(FixtureAction.ASK_OFF)
    async def on_ask_off(self, request: Request, control: Control) -> None:
        table = await self.table_for(request, control.subject)
        table = await self.app.votes.count_wait(request.actor, table.id, control.revision)
        question = call_off_question(sight(table), request.language)
        # Asked from the table, it must not be followed by the mover's panel, which would push it off a phone.
        await (self.panels.aside(request, table.id, question) if request.is_on_private else request.show(question))

    @handles(FixtureAction.OFF)
    async def on_off(self, request: Request, control: Control) -> None:
        table = await self.table_for(request, control.subject)
        await self.app.votes.call_off(request.actor, table.id, control.revision)
        await self.panels.show(request, table.id)


async def acknowledge_vote(desk: Desk, request: Request, table_id: int) -> None:
    """Not with a panel that throws: the vote's row goes, and a tile would move under the finger."""
    table = await desk.tables.get(table_id)
    seen, _ = sight(table, table.playing(request.actor.id)), request.language
    if request.is_on_private and seen.is_to_move and seen.view.progress.got_tile:
        text = lines(vote_words(seen, _), status_words(seen, _))
        await desk.panels.aside(request, table_id, aside_screen(seen, text, _))
    else:
        await desk.panels.acknowledge(request, table_id)

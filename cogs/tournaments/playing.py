"""What any member can do: enter, leave, ask where to go, and read the results."""

from bot.present.controls import Control
from bot.present.language import N_
from bot.present.tournaments.controls import SURE, TournamentAction, page_asked
from bot.present.tournaments.export import export_screen, nothing_yet_screen
from bot.present.tournaments.overview import page_screen
from bot.present.tournaments.questions import leave_question, left_words
from cogs.desk import handles
from cogs.request import Request
from cogs.tournaments.desk import TournamentDesk, pressing


class PlayingDesk(TournamentDesk):
    join = pressing("join", N_("Sign up, check in, enter late or come back"), TournamentAction.JOIN)
    leave = pressing("leave", N_("Drop out of the tournament; your results stand"), TournamentAction.LEAVE)
    status = pressing("status", N_("See where you play, or what is holding things up"), TournamentAction.STATUS)
    standings = pressing("standings", N_("See the tournament's standings or bracket"), TournamentAction.STANDINGS)
    export = pressing("export", N_("Get the tournament's results as a spreadsheet"), TournamentAction.EXPORT)

    @handles(TournamentAction.JOIN)
    async def on_join(self, request: Request, control: Control) -> None:
        await self.show_status(request, await self.app.entering.join(request.actor, control.subject))

    @handles(TournamentAction.LEAVE)
    async def on_leave(self, request: Request, control: Control) -> None:
        actor, before = request.actor, await self.app.entering.get(request.actor, control.subject)
        # On a private screen, Withdraw comes in the place of Join.
        outcome = await self.app.entering.leave(
            actor, before.id, control.detail == SURE, is_tap=request.is_click, was_join=request.is_on_private
        )
        news = left_words(before, actor.id, request.language)
        await self.show_or_ask(request, outcome, lambda asked, _: leave_question(asked, actor.id, _), news)

    @handles(TournamentAction.STATUS)
    async def on_status(self, request: Request, control: Control) -> None:
        await self.show_status(request, await self.app.entering.get(request.actor, control.subject))

    @handles(TournamentAction.STANDINGS)
    async def on_standings(self, request: Request, control: Control) -> None:
        tournament = await self.app.entering.get(request.actor, control.subject)
        await request.show(page_screen(tournament, *page_asked(control), request.actor.id, request.language))

    @handles(TournamentAction.EXPORT)
    async def on_export(self, request: Request, control: Control) -> None:
        _, tournament = request.language, await self.app.entering.get(request.actor, control.subject)
        if tournament.has_results:
            await request.send(export_screen(tournament, _))
        else:
            last = await self.app.entering.last_with_results(request.actor)
            await request.send(nothing_yet_screen(tournament, last, _))

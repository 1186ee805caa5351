"""Finding a game to watch, mirroring it, and stopping a mirror."""

from discord import app_commands
from discord.app_commands import Choice

from bot.declines import Declined, Why
from bot.present.controls import Control
from bot.present.language import N_
from bot.present.screens import Screen
from bot.present.settings import SettingsAction
from bot.present.watch.hall import HallAction, hall_text_screen, standings_now_screen
from bot.present.watch.live_tables import list_screen, table_label
from bot.present.watch.mirror import WatchAction, look_up_text
from bot.services.actor import Actor
from bot.table.server import ChancesShown
from cogs.desk import command, handles, suggests
from cogs.request import Request
from cogs.settings import show_settings
from cogs.tournaments.desk import Named, TournamentDesk, names_tournament

STARTED = N_("The mirror is on its way. It ends with the game, or with `/watch stop`.")


class MirrorDesk(TournamentDesk):
    @command(N_("See the tables being played in this server"), name="list")
    async def list_tables(self, request: Request) -> None:
        await request.show(list_screen(await self.app.watching.live(request.actor), request.language))

    @command(N_("Mirror a table in this channel, with commentary"))
    @app_commands.describe(table=N_("A player's name, or the table's channel"))
    async def table(self, request: Request, table: app_commands.Range[str, 1, 100] = "") -> None:
        await self.on_table(request, Control(WatchAction.TABLE, detail=table))

    @table.autocomplete("table")
    @suggests
    async def tables_like(self, actor: Actor, typed: str) -> list[tuple[str, str]]:
        found = await self.app.watching.live(actor, typed)
        return [(table_label(live, actor.language), str(live.channel_id)) for live in found if live.can_mirror]

    @command(N_("End this channel's mirror"))
    async def stop(self, request: Request) -> None:
        await self.app.watching.stop(request.actor)
        await request.say(request.language("The mirror has stopped."))

    @command(N_("Mirror a tournament in this channel, round after round"))
    @names_tournament
    @app_commands.describe(show=N_("The top table (unless you choose), or all of a round's tables in one picture"))
    @app_commands.choices(
        show=[Choice(name=N_("The top table"), value="top"), Choice(name=N_("All tables"), value="all")]
    )
    async def tournament(self, request: Request, tournament: Named | None = None, show: str = "top") -> None:
        meant = await self.app.entering.meant(request.actor, tournament)
        await self.app.watching.follow(request.actor, meant, whole_hall=show == "all")
        await request.say(request.language(STARTED))

    @handles(WatchAction.TABLE)
    async def on_table(self, request: Request, control: Control) -> None:
        _, typed = request.language, "".join(request.values) or control.detail
        several = await self.app.watching.mirror_table(request.actor, typed)
        await request.show(Screen(_(STARTED)) if several is None else list_screen(several, _))

    @handles(WatchAction.RULES, WatchAction.SCORES, WatchAction.TEXT)
    async def on_look_up(self, request: Request, control: Control) -> None:
        seen, story = await self.app.watching.look_up(request.actor, control.number)
        await request.say(look_up_text(control.action, seen, story, request.language))

    @handles(SettingsAction.CHANCES)
    async def on_chances(self, request: Request, control: Control) -> None:
        if (when := "".join(request.values)) not in list(ChancesShown):
            raise Declined(Why.UNKNOWN_CONTROL)
        server = await self.app.watching.show_chances(request.actor, ChancesShown(when))
        await show_settings(self.app, request, server)

    @handles(HallAction.TEXT, HallAction.STANDINGS)
    async def on_hall(self, request: Request, control: Control) -> None:
        _, tournament = request.language, await self.app.entering.get(request.actor, control.subject)
        sights = await self.app.watching.round_in_play(tournament)
        if control.action == HallAction.TEXT:
            await request.show(hall_text_screen(tournament, sights, control.number, _))
        else:
            await request.show(standings_now_screen(tournament, sights, control.number, request.actor.id, _))

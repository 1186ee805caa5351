"""Opening a table, and coming and going."""

import discord
from cachetools import LRUCache
from discord import app_commands

from bot.advice.computers.levels import Level
from bot.app import RemiBot
from bot.game.match import MAX_HANDS, Length
from bot.game.rules import MAX_SEATS, MIN_SEATS, PRESETS
from bot.present.controls import Action, Control
from bot.present.language import N_
from bot.present.lobby import thread_offer
from bot.present.names import one_line
from bot.present.setups import LEVEL_NAMES, PRESET_NAMES, changed_setup
from bot.table import seating
from bot.table.declines import Declined, Why
from bot.table.state import CLOCKS, TARGETS, Moment, Setup, Table
from cogs.desk import Desk
from cogs.request import Answered, Request

TOO_MANY_THREADS = 160006
USUAL = Setup()
RULES = [app_commands.Choice(name=name, value=key) for key, name in PRESET_NAMES.items()]


class LobbyCommands(Desk):
    def __init__(self, bot: RemiBot) -> None:
        super().__init__(bot)
        self._offers_taken: LRUCache[int, bool] = LRUCache(1000)  # a double click makes one thread

    @app_commands.command(description=N_("Open a table of remi in this channel"))
    @app_commands.describe(
        rules=N_("The rules to play by (Classic unless you choose)"),
        hands=N_("How many hands to play (3 unless you choose)"),
        target=N_("Play until somebody has this many points, instead of a number of hands"),
        clock=N_("Seconds for a turn (90 unless you choose)"),
    )
    @app_commands.choices(rules=RULES)
    async def new(
        self,
        interaction: discord.Interaction,
        rules: str = "classic",
        hands: app_commands.Range[int, 1, MAX_HANDS] | None = None,
        target: app_commands.Range[int, TARGETS.start, TARGETS.stop - 1] | None = None,
        clock: app_commands.Range[int, CLOCKS.start, CLOCKS.stop - 1] = USUAL.clock,
    ) -> None:
        async with self.answering(interaction) as request:
            if hands is not None and target is not None:
                raise Declined(Why.TWO_LENGTHS)
            await self._open(request, Setup(PRESETS[rules], Length(hands or USUAL.length.hands, target), clock))

    @app_commands.command(description=N_("Play against computers, at once"))
    @app_commands.describe(
        level=N_("How well they play (normal unless you choose)"),
        opponents=N_("How many computers (1 unless you choose)"),
        rules=N_("The rules to play by (Classic unless you choose)"),
        hands=N_("How many hands to play (3 unless you choose)"),
    )
    @app_commands.choices(
        level=[app_commands.Choice(name=name, value=str(level)) for level, name in LEVEL_NAMES.items()], rules=RULES
    )
    async def practice(
        self,
        interaction: discord.Interaction,
        level: str = "normal",
        opponents: app_commands.Range[int, 1, MAX_SEATS - 1] = 1,
        rules: str = "classic",
        hands: app_commands.Range[int, 1, MAX_HANDS] = USUAL.length.hands,
    ) -> None:
        async with self.answering(interaction) as request:
            setup = Setup(PRESETS[rules], Length(hands), clock=max(CLOCKS))
            await self._open(request, setup, (Level(level),) * opponents, (request.member.id,))

    @app_commands.command(description=N_("Take a seat at this channel's table"))
    async def join(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.on_join, Control(Action.JOIN, 0))

    @app_commands.command(description=N_("Give up your seat; the others play on"))
    async def leave(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.on_leave, Control(Action.LEAVE, 0))

    @app_commands.command(description=N_("Start the match, or say that you are ready for the next hand"))
    async def start(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, self.on_start, Control(Action.START, 0))

    async def on_join(self, request: Request, control: Control) -> None:
        table = await self.tables.act(control.table, request.member, lambda t, at: seating.join(t, request.member, at))
        if table.hands:
            await self.panels.act(request, table.id)
        else:
            await request.confirm(request.language("You have a seat. Your rack will appear here at the deal."))
            self.panels.keep_token(request, table.id)

    async def on_leave(self, request: Request, control: Control) -> None:
        def leave(table: Table, at: Moment) -> Table:
            # The lobby's Leave, pressed just as somebody else starts, must not forfeit a match.
            if control.detail == "lobby" and table.hands:
                raise Declined(Why.STARTED)
            return seating.leave(table, table.seat_of(request.member.id), at)

        table = await self.tables.act(control.table, request.member, leave)
        _ = request.language
        if table.hands and not table.ended:
            await request.confirm(_("You have left, and your seat is played for you. `/remi join` takes it back."))
        else:
            await request.confirm(_("You have left the table."))

    async def on_start(self, request: Request, control: Control) -> None:
        await self.panels.act(request, control.table, seating.go_on)

    async def on_setup(self, request: Request, control: Control) -> None:
        def set_up(table: Table, at: Moment) -> Table:
            table.seat_of(request.member.id)
            setup, levels = changed_setup(table.setup, table.levels, ",".join(request.values))
            return seating.set_computers(seating.set_up(table, setup, at), levels, at)

        await self.tables.act(control.table, request.member, set_up)
        await request.acknowledge()
        self.panels.keep_token(request, control.table)

    async def on_rematch(self, request: Request, control: Control) -> None:
        played = await self.tables.get(control.table)
        invited = tuple(player.member_id for player in played.players if player.member_id and not player.left)
        is_enough = len(invited) + len(played.levels) >= MIN_SEATS
        await self._open(request, played.setup, played.levels, invited if is_enough else ())

    async def on_thread(self, request: Request, control: Control) -> None:
        _, channel, offer = request.language, request.interaction.channel, request.interaction.message
        setup, levels = changed_setup(USUAL, (), control.detail)
        parent = channel.parent if isinstance(channel, discord.Thread) else channel
        if not isinstance(parent, discord.TextChannel) or offer is None:
            raise Answered(_("I can't make a thread here. Use `/remi new` in another channel or post."))
        self.require_permissions(request, for_new_thread=True)
        if offer.id in self._offers_taken:
            await request.acknowledge()
            return
        self._offers_taken[offer.id] = True
        try:
            thread = await self.channels.create_thread(
                parent, _("Remi with {name}", name=one_line(request.member.name))
            )
        except discord.HTTPException as error:
            del self._offers_taken[offer.id]
            if error.code == TOO_MANY_THREADS:
                raise Answered(_("This server has too many open threads. Close one, and try again.")) from error
            raise Answered(_("Discord refused the thread. Make one yourself, and use `/remi new` in it.")) from error
        invited = (request.member.id,) if levels else ()
        await self.tables.open(_blank(request, thread.id, setup, levels, invited), request.member)
        await request.confirm(_("Your table is open in {thread}.", thread=thread.mention))

    async def _open(
        self, request: Request, setup: Setup, levels: tuple[Level, ...] = (), invited: tuple[int, ...] = ()
    ) -> None:
        self.require_permissions(request)
        async with self.publisher.channel_locks[request.channel_id]:
            try:
                table = await self.tables.open(
                    _blank(request, request.channel_id, setup, levels, invited), request.member
                )
            except Declined:
                occupant = await self.table_for(request)
            else:
                await self.publisher.answer_with_board(request, table.id)
                self.panels.keep_token(request, table.id)
                return
        if request.is_click and not occupant.hands:
            await self.on_join(request, Control(Action.JOIN, occupant.id))
        elif request.is_click and occupant.find(request.member.id) is not None:
            await self.panels.act(request, occupant.id)
        else:
            await request.send(thread_offer(occupant.id, not occupant.hands, setup, levels, request.language))


def _blank(
    request: Request, channel_id: int, setup: Setup, levels: tuple[Level, ...] = (), invited: tuple[int, ...] = ()
) -> Table:
    locale = request.interaction.guild_locale
    return Table(
        0,
        request.interaction.guild_id or 0,
        channel_id,
        setup,
        locale.value if locale else "",
        seating.computers(levels),
        invited,
    )

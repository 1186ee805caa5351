"""What the watching commands share, and the events that drive the mirrors."""

import discord
from discord.ext import commands

from bot.app import RemiBot, now
from bot.present.language import Language
from bot.present.screens import Screen
from bot.services.mirrors import Crowded, Limit, Mirror, Mirrors
from bot.services.tournaments.outbox import Outbox
from bot.table.state import Table
from cogs.access import Audience
from cogs.background import Coalescer
from cogs.desk import Desk
from cogs.hall import require_permissions
from cogs.request import Answered, Request
from cogs.watch.frames import Frames
from cogs.watch.projector import Projector


class WatchDesk(Desk):
    def __init__(self, bot: RemiBot) -> None:
        super().__init__(bot)
        self.audience = Audience(bot)
        self.mirrors = Mirrors(self.tables.database)
        self.frames = Frames(self.hall, self.audience, self.mirrors)
        self.projector = Projector(self.hall, self.mirrors, self.frames)
        self._finals = Coalescer(self._mirror_final)

    async def cog_load(self) -> None:
        await self.mirrors.load()
        self.tables.listeners.append(self._table_changed)

    async def cog_unload(self) -> None:
        self.tables.listeners.remove(self._table_changed)
        self._finals.stop()
        self.projector.stop()

    async def start_mirror(self, request: Request, wanted: Mirror) -> None:
        _ = request.language
        if self.tables.in_channel(request.channel_id) is not None:
            raise Answered(_("This channel has a table of its own, which a mirror would bury. Try another channel."))
        if not request.moderates:
            await self.require_play_allowed(request)
        require_permissions(request)
        try:
            await self.mirrors.start(wanted)
        except Crowded as crowded:
            raise Answered(await self._crowded_words(request, crowded, _)) from crowded
        self.projector.kick(request.channel_id)
        await request.show(Screen(_("The mirror is on its way. It ends with the game, or with `/watch stop`.")))

    async def _crowded_words(self, request: Request, crowded: Crowded, _: Language) -> str:
        if crowded.limit is Limit.CHANNEL:
            return _("This channel already has a mirror. `/watch stop` ends it.")
        if crowded.limit is Limit.SERVER:
            return _("This server has all the mirrors that it may have. `/watch stop` ends one, in its channel.")
        channels = [mirror.channel_id for mirror in crowded.mirrors]
        seen = [
            f"<#{channel}>" for channel in channels if await self.audience.includes(request.interaction.user, channel)
        ]
        full = _("That game has all the mirrors that it may have.")
        where = _("You can watch it in {channels}.", channels=", ".join(seen))
        return f"{full} {where}" if seen else full

    def _table_changed(self, table: Table) -> None:
        is_news = table.tournament is not None and self.frames.concerns_followers(table)
        for mirror in self.mirrors.in_server(table.guild_id):
            if mirror.table_id == table.id or (is_news and mirror.tournament_id == table.tournament):
                self.projector.kick(mirror.channel_id)
        if table.tournament is not None and not table.hands:
            self._finals.kick(table.tournament)

    async def _mirror_final(self, tournament_id: int) -> None:
        tournament = await self.frames.tournaments.get(tournament_id)
        finals = [pairing for pairing in tournament.unfinished if pairing.round == tournament.final_round]
        if not tournament.is_over and any(pairing.table_id for pairing in finals):
            await self.mirrors.start_final(tournament.guild_id, tournament.channel_id, tournament.id)
            self.projector.kick(tournament.channel_id)

    @commands.Cog.listener()
    async def on_hall_open(self) -> None:
        await self.projector.start()
        # A final may have opened just before a crash.
        for tournament_id in await Outbox(self.tables.database).needing_attention(int(now())):
            self._finals.kick(tournament_id)

    @commands.Cog.listener()
    async def on_server_deleted(self, guild_id: int) -> None:
        for mirror in self.mirrors.in_server(guild_id):
            await self.mirrors.stop(mirror, take_down=False)

    @commands.Cog.listener()
    async def on_clocks_moved(self) -> None:
        await self.projector.sweep()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        mirror = self.mirrors.in_channel(message.channel.id)
        if mirror and mirror.message_id != message.id and not message.flags.ephemeral:
            self.projector.hear_chat(message.channel.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        mirror = self.mirrors.in_channel(event.channel_id)
        if mirror and mirror.message_id == event.message_id:
            await self.mirrors.stop(mirror, take_down=False)

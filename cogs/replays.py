"""Looking back at a finished hand, in private: its replay, its record, its GIF and one's own review."""

from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import cached_property, partial

from bot.advice.review import review
from bot.declines import Declined
from bot.present.controls import Control
from bot.present.replay.buttons import Mark, ReplayAction
from bot.present.replay.gif import hand_gif
from bot.present.replay.playback import Playback
from bot.present.replay.records import record_screen
from bot.present.replay.reviews import review_screen
from bot.present.replay.stepping import gif_screen, replay_screen
from bot.present.screens import Screen
from bot.services.errands import AlreadyWaiting, Errands, QueueFull, T
from bot.table.state import Table
from cogs.access import can_see
from cogs.desk import Desk, handles
from cogs.request import Answered, Request
from cogs.sender import Private


class ReplayCommands(Desk):
    @cached_property
    def errands(self) -> Errands:
        return Errands(self.hall.worker)

    @handles(ReplayAction.REPLAY, ReplayAction.REPLAYSTEP)
    async def on_replay(self, request: Request, control: Control) -> None:
        table, mark = await self._scored_hand(request, control)
        screen = replay_screen(table, mark, table.find(request.member.id) is not None, request.language)
        await (request.send(screen) if control.action == ReplayAction.REPLAY else request.show(screen))

    @handles(ReplayAction.REPLAYFILE)
    async def on_replay_file(self, request: Request, control: Control) -> None:
        table, mark = await self._scored_hand(request, control)
        await request.send(record_screen(table, mark.hand, request.language))

    @handles(ReplayAction.REPLAYGIF)
    async def on_gif(self, request: Request, control: Control) -> None:
        table, mark = await self._scored_hand(request, control)
        playback, _ = Playback.of_table(table, mark.hand), request.language
        await self._answer_when_made(
            request,
            request.send,
            (ReplayAction.REPLAYGIF, table.id, mark.hand, _.code, playback.sight.players),
            partial(hand_gif, playback, _.code),
            lambda gif: gif_screen(playback, gif, _),
            _("Making the GIF…"),
        )

    @handles(ReplayAction.REVIEW, ReplayAction.REVIEWSTEP)
    async def on_review(self, request: Request, control: Control) -> None:
        table, mark = await self._scored_hand(request, control)
        seat, _ = table.find(request.member.id), request.language
        if seat is None:
            raise Answered(_("A review is for those who played the hand. Replay shows it to everybody."))
        playback = Playback.of_table(table, mark.hand)
        await self._answer_when_made(
            request,
            request.send if control.action == ReplayAction.REVIEW else request.show,
            (ReplayAction.REVIEW, table.id, mark.hand, seat),
            partial(review, playback.stages, seat),
            lambda findings: review_screen(playback, findings, mark, _),
            _("Going through your turns…"),
        )

    async def _scored_hand(self, request: Request, control: Control) -> tuple[Table, Mark]:
        """The one gate to open racks. Its answer doesn't tell a hidden table from one that never was."""
        mark, _ = Mark.parse(request.values[0] if request.values else control.detail), request.language
        table = None
        with suppress(Declined):
            table = await self.tables.get(mark.table)
        if (
            table is None
            or table.guild_id != request.guild_id
            or (table.find(request.member.id) is None and not await can_see(request, table.channel_id))
        ):
            raise Answered(_("That match is gone, or was played in a channel that you can't see."))
        if not 1 <= mark.hand <= len(table.hands) or table.hands[mark.hand - 1].sheet is None:
            raise Answered(_("Only a hand that was played to its end can be looked back at."))
        return table, mark

    async def _answer_when_made(
        self,
        request: Request,
        answer: Callable[[Screen], Awaitable[Private]],
        key: Hashable,
        work: Callable[[], T],
        screen: Callable[[T], Screen],
        meanwhile: str,
    ) -> None:
        _ = request.language
        if key in self.errands.done:
            await answer(screen(self.errands.done[key]))
            return
        try:
            with self.errands.place(request.member.id):
                message = await answer(Screen(meanwhile))
                made = await self.errands.run(key, work)
        except AlreadyWaiting:
            raise Answered(_("I am still at work on the last thing you asked for.")) from None
        except QueueFull:
            raise Answered(_("Many GIFs and reviews are being made just now. Try again in a minute.")) from None
        await message.edit(screen(made))

"""A hand with nothing left to hide, ready to be stepped through."""

from dataclasses import dataclass, replace

from bot.game.hand import Hand, View
from bot.game.moves import Redeal
from bot.game.replay import Record
from bot.game.scoring import Sheet, score_sheet
from bot.game.stages import Stage, stages
from bot.table.setup import Setup
from bot.table.sight import Sight, sight, sight_after
from bot.table.state import Player, Table


@dataclass(frozen=True, slots=True)
class Playback:
    sight: Sight  # the public's, with the match as it stood before this hand
    stages: tuple[Stage, ...]
    sheet: Sheet | None
    redeals: tuple[int, ...] = ()  # the seats that had earlier deals thrown in

    @classmethod
    def of_table(cls, table: Table, number: int) -> "Playback":
        """Only for a scored hand."""
        dealt = table.hands[number - 1]
        assert dealt.sheet is not None
        seen = sight_after(table, number)
        return cls(
            replace(
                seen,
                match=replace(seen.match, sheets=seen.match.sheets[:-1]),
                # Who is away now says nothing of then.
                players=tuple(replace(player, left=False, missed=0) for player in seen.players),
                redealt_by=None,
            ),
            stages(Hand.begin(table.setup.rules, dealt.deal), table.moves(number)),
            dealt.sheet,
            tuple(event.seat for event in table.log if event.hand == number and isinstance(event.body, Redeal)),
        )

    @classmethod
    def of_record(cls, record: Record) -> "Playback":
        names, end = record.replay
        start = Hand.begin(end.rules, record.deal)
        table = Table(0, 0, 0, Setup(start.rules), players=tuple(Player(None, name) for name in names))
        moves = ((step.seat, step.move) for step in end.history)
        return cls(sight(table), stages(start, moves), score_sheet(end) if end.ended in ("out", "stock") else None)

    @property
    def last(self) -> int:
        return len(self.stages) - 1

    def turn_number(self, index: int) -> int:
        """From 1; the stages before the first turn have 0."""
        stage = self.stages[index]
        return stage.before.turn - self.stages[0].before.turn + 1 if stage.is_turn else 0

    def showing(self, view: View, mover: int | None = None) -> Sight:
        """The scores move once the hand has ended."""
        match = self.sight.match.after(self.sheet) if view.ended and self.sheet else self.sight.match
        return replace(self.sight, hand=view, mover=mover, match=match)

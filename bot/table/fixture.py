"""What a league's table keeps that no other does: its deadline, who has used its time, and when it plays live."""

from dataclasses import dataclass
from enum import Enum

from bot.declines import N_

_HOUR = 60 * 60


class FixtureWhy(Enum):
    NO_LEAGUE = N_("Only a league's table can change between slow and live play.")
    LIVE_ALREADY = N_("This table is playing live already.")
    SLOW_ALREADY = N_("This table is playing slowly already.")
    AGREED_ALREADY = N_("The table has agreed on that time already.")
    NOT_AGREED = N_("The table's plan has changed since then, so nothing was called off.")
    AFTER_ROUND = N_("<t:{at}:F> is too late for this round. Live play has to begin by <t:{latest}:F>.")
    PLAYED_OUT = N_("The round's time is up, and a computer is finishing the match for everybody.")


@dataclass(frozen=True, slots=True)
class Fixture:
    """Time that is used or waited is in seconds of daytime during which the bot was up."""

    ends_at: int
    slow_clock: int
    live_clock: int
    share: int  # what one seat may use, while nobody has left
    used: tuple[int, ...]  # by seat, up to `since`
    since: int
    outages: tuple[tuple[int, int], ...] = ()  # after `since`, each from and until. `clocks.resume` adds them
    awaited: tuple[int, ...] = ()  # the seats that are being charged
    step: int = 0  # the turn, or the pairs phase, that is running
    spent: int = 0  # on that step
    live_at: int | None = None  # the time that the players have agreed on
    waited: int = 0  # for that time, and so far charged to nobody
    called_off_by: int = 0
    expected: tuple[int, ...] = ()  # the seats that were there when it went live
    forfeits: tuple[int, ...] | None = None  # settled once the deadline has come
    gone: tuple[int, ...] = ()  # the seats that have left
    warning: int = 0  # how long before the deadline the table is warned

    @property
    def allowance(self) -> int:
        """What the leavers haven't used is shared out, or those who stay could all be over with nobody to blame."""
        unused = sum(max(0, self.share - self.used[seat]) for seat in self.gone)
        return self.share + unused // max(1, len(self.used) - len(self.gone)) // _HOUR * _HOUR

    @property
    def is_called(self) -> bool:
        return self.forfeits is not None

    @property
    def overdrawn(self) -> tuple[int, ...]:
        return tuple(seat for seat, used in enumerate(self.used) if used > self.allowance)

    @property
    def lost_on_time(self) -> tuple[int, ...]:
        return self.overdrawn if self.is_called else ()

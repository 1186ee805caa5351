"""Set-ups kept for another day: a member's, a server's, and the one last played."""

from collections.abc import Sequence
from enum import Enum, auto, unique
from typing import NamedTuple

from bot.declines import N_, Declined
from bot.folding import folded
from bot.table.setup import Setup

MOST_SAVED = 10  # for a member, and for a server: both and the last one fit one menu
NAME_LENGTH = 40
LAST = "#last"
USE = "setup="  # with a key, a change that stands for all of that set-up's


class Source(Enum):
    LAST = auto()
    MEMBER = auto()
    SERVER = auto()


@unique
class NoSetup(Enum):
    NEVER_PLAYED = N_("You have no last set-up yet. It is that of your latest match outside tournaments.")
    GONE = N_("That set-up has been deleted.")
    UNKNOWN = N_("Neither you nor this server has a set-up of that name. A lobby's **Set-ups** saves one.")
    TWO_NAMED = N_("You and this server each have a set-up of that name. Pick one from the list.")
    BAD_NAME = N_("Give the set-up a name of 1 to {longest} characters.")
    NAME_TAKEN = N_("There is a set-up of that name already. Choose another name, or delete that one first.")
    TOO_MANY = N_("There is room for {most} set-ups, and it is full. Delete one first.")


class Saved(NamedTuple):
    source: Source
    setup: Setup
    id: int = 0
    name: str = ""

    @property
    def key(self) -> str:
        """How a control names it."""
        return LAST if self.source is Source.LAST else f"#{self.id}"


def by_key(saved: Sequence[Saved], key: str) -> Saved:
    for one in saved:
        if one.key == key:
            return one
    raise Declined(NoSetup.NEVER_PLAYED if key == LAST else NoSetup.GONE)


def by_typed(saved: Sequence[Saved], typed: str) -> Saved:
    """A suggestion that was picked, or a name typed out."""
    found = [one for one in saved if one.key == typed] or _named(saved, typed)
    if not found:
        raise Declined(NoSetup.UNKNOWN)
    if len({one.setup for one in found}) > 1:
        raise Declined(NoSetup.TWO_NAMED)
    return found[0]


def check_new(name: str, beside: Sequence[Saved]) -> None:
    if not folded(name) or len(name) > NAME_LENGTH:
        raise Declined(NoSetup.BAD_NAME, longest=NAME_LENGTH)
    if _named(beside, name):
        raise Declined(NoSetup.NAME_TAKEN)
    if len(beside) >= MOST_SAVED:
        raise Declined(NoSetup.TOO_MANY, most=MOST_SAVED)


def changes_to(setup: Setup) -> str:
    """What makes any set-up this one, for `changed_setup`. The length follows the clock, which may shorten it."""
    length = f"hands={setup.length.hands}" if setup.length.target is None else f"target={setup.length.target}"
    switches = {"assistance": setup.assistance, "casual": setup.casual, "mirrors": setup.mirrors}
    return ",".join(
        [
            f"preset={setup.rules.preset}",
            *(f"{name}={value}" for name, value in setup.rules.house_options().items()),
            f"clock={setup.clock}",
            length,
            *(f"{name}={is_on:d}" for name, is_on in switches.items()),
        ]
    )


def _named(saved: Sequence[Saved], name: str) -> list[Saved]:
    return [one for one in saved if one.name and folded(one.name) == folded(name)]

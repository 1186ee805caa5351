"""The controls that lead back into a finished hand."""

import re
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from bot.declines import Declined, Why
from bot.present.controls import Control
from bot.present.language import Language
from bot.present.screens import MENU_OPTIONS, Button, Option


class ReplayAction(StrEnum):
    """The values are on old messages: add to them, never change them."""

    REPLAY = auto()  # in a new message
    REPLAYSTEP = auto()  # in place of the one that was pressed
    REVIEW = auto()
    REVIEWSTEP = auto()
    REPLAYGIF = auto()
    REPLAYFILE = auto()  # the record, which unlike the sheet's may be asked for in any channel
    HISTORY = auto()
    RETRY = auto()  # a turn from a review, on the panel


class Mark(NamedTuple):
    """A stage of a hand's replay, or a page of its review."""

    table: int
    hand: int
    page: int = 0

    def __str__(self) -> str:
        return f"{self.table}.{self.hand}.{self.page}"

    @classmethod
    def parse(cls, text: str) -> "Mark":
        found = re.fullmatch(r"([0-9]{1,15})\.([0-9]{1,9})\.([0-9]{1,9})(?:\.[a-z]+)?", text)
        if found is None:
            raise Declined(Why.UNKNOWN_CONTROL)
        return cls(*map(int, found.groups()))

    def button(self, label: str, action: ReplayAction, tag: str = "") -> Button:
        """`tag` keeps apart two buttons that lead to the same place, as Discord demands."""
        return Button(label, Control(action, detail=f"{self}.{tag}".rstrip(".")))


def look_back_buttons(table: int, hand: int, _: Language) -> list[Button]:
    mark = Mark(table, hand)
    return [mark.button(_("Replay"), ReplayAction.REPLAY), mark.button(_("Review"), ReplayAction.REVIEW)]


def around(options: Sequence[Option], current: int) -> Sequence[Option]:
    """As many as a menu holds, with the current one in the middle."""
    start = max(0, min(current - MENU_OPTIONS // 2, len(options) - MENU_OPTIONS))
    return options[start : start + MENU_OPTIONS]

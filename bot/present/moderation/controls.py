"""The controls of the moderators' screens."""

import re
from enum import StrEnum
from typing import Any, NamedTuple

from bot.declines import Declined, Why
from bot.present.controls import Control
from bot.present.language import Language
from bot.present.screens import Button
from bot.present.seasons.facts import Page


class ModerationAction(StrEnum):
    """The values are on old messages: add to them, never change them."""

    BANS = "bans"  # the revision is the page
    UNBAN = "unban"
    PAIRS = "lopsided"  # the subject is a season's number, or 0 for the latest
    ASK_VOID = "askvoidpair"
    VOID = "voidpair"  # the revision is the mark of the matches that were asked about


class Couple(NamedTuple):
    """Two players of a server's league."""

    one: int
    other: int

    def __str__(self) -> str:
        return f"{self.one}.{self.other}"

    @classmethod
    def parse(cls, text: str) -> "Couple":
        one, _dot, other = text.partition(".")
        return cls(read_id(one), read_id(other))


def read_id(text: str) -> int:
    if not re.fullmatch("[0-9]{1,19}", text) or int(text) >= 2**63:
        raise Declined(Why.UNKNOWN_CONTROL)
    return int(text)


def page_buttons(control: Control, page: Page[Any], _: Language) -> list[Button]:
    turns = ((_("Previous"), page.number - 1), (_("Next"), page.number + 1))
    return [Button(label, control._replace(revision=number)) for label, number in turns if 0 <= number < page.pages]

"""The buttons of the league's screens."""

import re
from enum import StrEnum
from typing import Any, NamedTuple

from bot.declines import Declined, Why
from bot.present.controls import Control
from bot.present.language import Language
from bot.present.screens import Button
from bot.present.seasons.facts import Page

LATEST = 0  # in place of a season's number
_LARGEST = 2**63 - 1


class SeasonAction(StrEnum):
    """The values are on old messages: add to them, never change them."""

    STANDINGS = "seasonstandings"
    RATINGS = "seasonratings"
    HISTORY = "seasonhistory"
    AMENDMENTS = "seasonamendments"
    CARD = "seasoncard"
    REOPEN = "seasonreopen"


class Mode(StrEnum):
    PICTURE = "p"
    TEXT = "t"
    PUBLIC = "s"


class Look(NamedTuple):
    """Which screen to show, and how."""

    action: SeasonAction
    subject: int = LATEST  # a season's number, or a member
    page: int = 0
    mode: Mode = Mode.PICTURE

    @classmethod
    def of(cls, control: Control) -> "Look":
        found = re.fullmatch(rf"([0-9]{{1,19}})\.([0-9]{{1,6}})([{''.join(Mode)}])", control.detail)
        if found is None or int(found[1]) > _LARGEST:
            raise Declined(Why.UNKNOWN_CONTROL)
        return cls(SeasonAction(control.action), int(found[1]), int(found[2]), Mode(found[3]))

    @property
    def control(self) -> Control:
        return Control(self.action, detail=f"{self.subject}.{self.page}{self.mode}")

    def button(self, label: str) -> Button:
        return Button(label, self.control)


def page_buttons(look: Look, page: Page[Any], _: Language) -> list[Button]:
    turns = ((_("Previous"), page.number - 1), (_("Next"), page.number + 1))
    return [look._replace(page=number).button(label) for label, number in turns if 0 <= number < page.pages]


def mode_buttons(look: Look, _: Language) -> list[Button]:
    label, other = (_("Picture"), Mode.PICTURE) if look.mode is Mode.TEXT else (_("As text"), Mode.TEXT)
    return [look._replace(mode=other).button(label), look._replace(mode=Mode.PUBLIC).button(_("Show everybody"))]

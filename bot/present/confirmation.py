"""Asking before something that can't be undone."""

from enum import StrEnum

from bot.present.screens import Button, Screen


class AskAction(StrEnum):
    """A table's buttons that only ask. The values are on old messages: add to them, never change them."""

    LEAVE = "askleave"
    END = "askend"
    AYE = "askaye"
    MODERATE = "askmoderate"
    REDEAL = "askredeal"


def confirmation(text: str, yes: Button, no: Button) -> Screen:
    """The way back has the bottom row to itself, since that is where the second tap of a double tap lands."""
    return Screen(text, [[yes._replace(style="danger")], [no]])

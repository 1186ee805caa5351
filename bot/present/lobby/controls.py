"""The controls by which people find a table, and by which its host runs it."""

from enum import StrEnum


class LobbyAction(StrEnum):
    """The values are on old messages: add to them, never change them."""

    SIT = "sit"  # from any channel; the detail may name one's own lobby, to be given up
    OPEN = "opentable"
    NOTIFY = "notify"  # the detail is 1 or 0, or empty to switch over
    DECLINE = "decline"
    LOCK = "lock"  # the detail is 1 or 0
    FREE_SEATS = "freeseats"
    ASK_REMOVE = "askremove"  # the detail of these three is the member
    REMOVE = "hostremove"
    CANCEL_WAIT = "cancelwait"

"""Why a request was turned down, and what to do instead."""

from collections.abc import Iterable
from typing import Any, cast

from bot.declines import Declined
from bot.present.language import N_, Language
from bot.present.series.words import SERIES_DECLINES
from bot.present.tournaments.declines import TOURNAMENT_DECLINES

PERMISSIONS = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "create_public_threads": N_("Create Public Threads"),
    "attach_files": N_("Attach Files"),
}
_WORDED = TOURNAMENT_DECLINES | SERIES_DECLINES


def decline_words(declined: Declined, _: Language) -> str:
    return _(_WORDED.get(cast(Any, declined.why), declined.why.value), **declined.facts)


def permission_words(permissions: Iterable[str], _: Language) -> str:
    return ", ".join(f"**{_(PERMISSIONS[name])}**" for name in permissions)

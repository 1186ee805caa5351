"""A series' buttons. Their subject is the series, so those on an old edition's messages go on working."""

import re
from enum import StrEnum

from bot.declines import Declined, Why
from bot.league.tournament.state import Tournament
from bot.present.controls import Control
from bot.present.language import Language
from bot.present.screens import Button


class SeriesAction(StrEnum):
    """The values are on old messages: add to them, never change them."""

    SHOW = "series"
    FOLLOW = "seriesfollow"
    UNFOLLOW = "seriesunfollow"
    ASK_SKIP = "seriesaskskip"
    SKIP = "seriesskip"
    ASK_STOP = "seriesaskstop"
    STOP = "seriesstop"
    AGAIN = "seriesagain"


def series_buttons(tournament: Tournament, _: Language) -> list[Button]:
    edition = tournament.edition
    return [Button(_("Series"), Control(SeriesAction.SHOW, edition.series_id))] if edition else []


def follow_buttons(tournament: Tournament, _: Language) -> list[Button]:
    edition = tournament.edition
    if edition is None or edition.stopped:
        return []
    return [Button(_("Ping me each time"), Control(SeriesAction.FOLLOW, edition.series_id), emoji="🔔")]


def unfollow_button(series_id: int, _: Language) -> Button:
    return Button(_("Stop pinging me"), Control(SeriesAction.UNFOLLOW, series_id), emoji="🔕")


def again_button(series_id: int, _: Language) -> Button:
    return Button(_("Start it again"), Control(SeriesAction.AGAIN, series_id), "success")


def date_asked(control: Control) -> int:
    if not re.fullmatch(r"[0-9]{1,11}", control.detail):
        raise Declined(Why.UNKNOWN_CONTROL)
    return int(control.detail)

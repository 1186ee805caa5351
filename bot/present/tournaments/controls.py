"""A tournament's buttons."""

import re
from enum import StrEnum

from bot.declines import Declined, Why
from bot.league.tournament.entries import is_in_time
from bot.league.tournament.state import Stage, Tournament
from bot.present.controls import Control
from bot.present.language import Language
from bot.present.screens import Button, Style


class TournamentAction(StrEnum):
    """The values are on old messages: add to them, never change them."""

    ANNOUNCE = "cupannounce"
    JOIN = "cupjoin"
    LEAVE = "cupleave"
    STATUS = "cupstatus"
    STANDINGS = "cupstandings"
    START = "cupstart"
    PAUSE = "cuppause"
    RESUME = "cupresume"
    CANCEL = "cupcancel"
    EXPORT = "cupexport"
    READMIT = "cupreadmit"


SURE = "sure"
AS_TEXT = "text"
WAS_ENTERED = "in"


def button(
    label: str, act: TournamentAction, tournament: Tournament, style: Style = "secondary", detail: str = ""
) -> Button:
    return Button(label, Control(act, tournament.id, detail=detail), style)


def join_buttons(tournament: Tournament, _: Language, member: int = 0) -> list[Button]:
    if tournament.is_over or not is_in_time(tournament, member):
        return []
    label = _("Check in") if tournament.stage is Stage.CHECK_IN else _("Join")
    return [button(label, TournamentAction.JOIN, tournament, "success")]


def status_button(tournament: Tournament, _: Language) -> Button:
    return button(
        _("Where do I play?") if tournament.has_started else _("Status"), TournamentAction.STATUS, tournament, "primary"
    )


def way_back_button(tournament_id: int, _: Language) -> Button:
    """For a table whose match is over."""
    return Button(_("What next?"), Control(TournamentAction.STATUS, tournament_id), "primary")


def standings_button(tournament: Tournament, _: Language) -> Button:
    return button(_("Standings") if tournament.round else _("Players"), TournamentAction.STANDINGS, tournament)


def start_buttons(tournament: Tournament, _: Language) -> list[Button]:
    """It carries the stage, so that a double click moves on by one stage only."""
    labels = {Stage.SIGN_UP: _("Start"), Stage.CHECK_IN: _("Start now"), Stage.BREAK: _("Skip the break")}
    if tournament.pause or tournament.stage not in labels:
        return []
    return [button(labels[tournament.stage], TournamentAction.START, tournament, detail=step(tournament))]


def page_asked(control: Control) -> tuple[int, bool]:
    """The page of the standings, and whether as text. Buttons of 0.1.0 have the page in the revision's place."""
    page = control._replace(detail=control.detail.removeprefix(AS_TEXT))
    return page.number if page.detail else control.revision, control.detail.startswith(AS_TEXT)


def readmission_asked(control: Control) -> tuple[int, bool]:
    """The member, and whether they were in the tournament when they were removed."""
    found = re.fullmatch(f"({WAS_ENTERED})?([0-9]{{1,20}})", control.detail)
    if found is None:
        raise Declined(Why.UNKNOWN_CONTROL)
    return int(found[2]), bool(found[1])


def step(tournament: Tournament) -> str:
    return f"{tournament.stage}{tournament.round}"

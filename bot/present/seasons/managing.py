"""What a manager's commands did to the seasons, what that costs, and the way back."""

from bot.present.language import Language
from bot.present.screens import Screen, lines, small
from bot.present.seasons.controls import Look, SeasonAction
from bot.present.seasons.words import season_name
from bot.present.words.names import inert
from data.league.seasons import Season


def ended_screen(season: Season, _: Language) -> Screen:
    text = lines(
        _(
            "**{season}** has ended. Matches earn no points until `/season start` or `/season monthly`.",
            season=_name(season, _),
        ),
        _("Its standings are final, and matches still in play won't count for it. `/season reopen` undoes this."),
    )
    return Screen(text, [[Look(SeasonAction.REOPEN, season.number).button(_("Undo"))]])


def begun_screen(season: Season, before: Season | None, _: Language) -> Screen:
    """`before` is the one that was running."""
    told = [_("**{season}** has begun. Ranked matches count from now.", season=_name(season, _))]
    if before is not None and before.id != season.id:
        cost = _(
            "That has ended {season}. Until a match counts in the new season, `/season reopen` undoes it.",
            season=_name(before, _),
        )
        told.append(small([cost]))
    elif before is not None and before.month is not None:
        told.append(small([_("Seasons no longer follow the months. `/season monthly` undoes that.")]))
    return Screen(lines(*told))


def reopened_screen(season: Season, _: Language) -> Screen:
    return Screen(
        lines(
            _("**{season}** goes on, with the points that it had. Its podium is taken back.", season=_name(season, _)),
            small([_("A match that ended in between earned no points.")]),
        )
    )


def _name(season: Season, _: Language) -> str:
    return inert(season_name(season, _))

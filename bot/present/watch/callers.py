"""A season's best predictors."""

from collections.abc import Sequence
from functools import partial

from bot.present.language import Language
from bot.present.screens import Picture, Screen, lines, small
from bot.present.seasons.facts import PAGE_LINES, Page
from bot.present.seasons.words import season_name
from bot.present.watch.crowd import callers_button
from bot.present.words.names import inert, player_name
from data.league.seasons import Season
from data.predictions import Caller
from render.standings import StandingsRow, StandingsScene, draw_standings


def callers_screen(season: Season, callers: Sequence[Caller], number: int, asker: int, _: Language) -> Screen:
    """The asker's own row is on every page."""
    title, page = _("Best predictors"), Page.of(callers, number, PAGE_LINES)
    heading = f"🔮 **{title}** · {inert(season_name(season, _))}"
    how = small([_("Pick a winner on a mirror, early in a match. A pick counts once its ranked match has ended.")])
    if not callers:
        return Screen(lines(heading, _("No pick has counted in this season."), how))
    apart = [caller for caller in callers if caller.member_id == asker and caller not in page.items]
    rows = tuple(
        StandingsRow(
            caller.place,
            player_name(caller.label, _),
            _("Unknown player"),
            (str(caller.right), str(caller.picks)),
            highlighted=caller.member_id == asker,
            apart=caller in apart,
            medal=caller.right > 0,
        )
        for caller in (*page.items, *apart)
    )
    scene = StandingsScene(title, season_name(season, _), _("Spectator"), (_("Right"), _("Picks")), rows, page.label)
    alt = "; ".join(
        _("{place}. {name}: {right} of {count}", place=row.place, name=row.name, right=row.cells[0], count=row.cells[1])
        for row in rows
    )
    turns = ((_("Previous"), page.number - 1), (_("Next"), page.number + 1))
    buttons = [callers_button(label, season.number, to) for label, to in turns if 0 <= to < page.pages]
    picture = Picture("predictors.png", partial(draw_standings, scene), alt)
    return Screen(lines(heading, how), [buttons] if buttons else [], picture)

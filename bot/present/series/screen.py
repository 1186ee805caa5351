"""A series at a glance, with its standings; and what is asked before its organiser skips a date or stops it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.league.series.editions import coming_date, edition_of, is_to_come
from bot.league.series.state import Stop
from bot.league.tournament.state import Stage, Tournament
from bot.present.confirmation import confirmation
from bot.present.controls import Control
from bot.present.language import Language
from bot.present.screens import Button, Row, Screen, countdown, lines, small
from bot.present.seasons.facts import PAGE_LINES, Page
from bot.present.series.controls import SeriesAction, again_button, follow_buttons, unfollow_button
from bot.present.series.words import STOPS, recurrence_words, series_title
from bot.present.table.account import MEDALS
from bot.present.tournaments.controls import TournamentAction, button, join_buttons, status_button
from bot.present.tournaments.terms import bold_title, mentions, terms_text
from bot.present.words.names import inert, player_name
from data.series import Line

_NAME_LENGTH = 20


class Outlook(NamedTuple):
    """A series, as one member sees it."""

    latest: Tournament
    now: int
    standings: Sequence[Line]
    played: int  # editions
    champions: Sequence[int]
    role_id: int | None
    member: int
    follows: bool
    manages: bool


def series_screen(outlook: Outlook, _: Language, number: int = 0, news: str | None = None) -> Screen:
    latest, edition = outlook.latest, edition_of(outlook.latest)
    page = Page.of(outlook.standings, number, PAGE_LINES)
    text = lines(
        news,
        f"🏆 {series_title(edition, _)}",
        _(STOPS[edition.stopped]) if edition.stopped else recurrence_words(edition.recurrence, _),
        *_dates(latest, outlook.now, _),
        _champion_words(outlook, _),
        *_standings(outlook, page, _),
    )
    rows: list[Row] = [_own_buttons(outlook, _), _pages(edition.series_id, page, _)]
    if outlook.manages and edition.stopped:
        rows.append([] if edition.stopped is Stop.NO_CHANNEL else [again_button(edition.series_id, _)])
    elif outlook.manages:
        skip = Button(_("Skip a date…"), Control(SeriesAction.ASK_SKIP, edition.series_id))
        rows.append([skip, Button(_("Stop it…"), Control(SeriesAction.ASK_STOP, edition.series_id))])
    return Screen(text, [row for row in rows if row])


def skip_question(latest: Tournament, now: int, _: Language) -> Screen:
    edition, date = edition_of(latest), coming_date(latest, now)
    facts = {"date": f"<t:{date}:F>", "next": f"<t:{edition.next_date(date, now)}:F>"}
    text = lines(
        _("Skip {date}? {series} is then next played {next}.", series=series_title(edition, _), **facts),
        _("Those who have signed up keep their places, and are told.") if is_to_come(latest) else None,
    )
    skip = Button(_("Skip it"), Control(SeriesAction.SKIP, edition.series_id, detail=str(date)))
    return confirmation(text, skip, _back(latest, _))


def stop_question(latest: Tournament, _: Language) -> Screen:
    edition = edition_of(latest)
    text = lines(
        _("Stop {series}? Its standings stay, and you can start it again.", series=series_title(edition, _)),
        None if latest.is_over else _still_on(latest, _),
    )
    return confirmation(text, Button(_("Stop it"), Control(SeriesAction.STOP, edition.series_id)), _back(latest, _))


def stopped_screen(latest: Tournament, _: Language) -> Screen:
    text = _("{series} is stopped: no further edition is announced.", series=series_title(edition_of(latest), _))
    if latest.is_over:
        return Screen(text, [[_back(latest, _)]])
    cancel = button(_("Cancel that too…"), TournamentAction.CANCEL, latest)
    return Screen(lines(text, _still_on(latest, _)), [[cancel], [_back(latest, _)]])


def changed_screen(latest: Tournament, now: int, _: Language) -> Screen:
    edition = edition_of(latest)
    if latest.stage is Stage.SIGN_UP:
        head, coming = _("Changed, from {edition} on.", edition=bold_title(latest, _)), latest
    else:
        head = _("Changed, for the editions after {edition}.", edition=bold_title(latest, _))
        coming = replace(latest, terms=replace(edition.terms, starts_at=edition.next_date(latest.terms.starts_at, now)))
    return Screen(lines(head, terms_text(coming, _)), [[_back(latest, _)._replace(label=_("Series"))]])


def _back(latest: Tournament, _: Language) -> Button:
    return Button(_("Back"), Control(SeriesAction.SHOW, edition_of(latest).series_id))


def _still_on(latest: Tournament, _: Language) -> str:
    return _("{edition} still takes place, unless you cancel it.", edition=bold_title(latest, _))


def _dates(latest: Tournament, now: int, _: Language) -> list[str]:
    date, name = coming_date(latest, now), bold_title(latest, _)
    when = {"time": f"<t:{date}:F>", "countdown": countdown(date)}
    if latest.pause:
        return [_("{edition} is paused.", edition=name)]
    if is_to_come(latest) and latest.terms.starts_at:
        return [_("{edition} starts {time} ({countdown}).", edition=name, **when)]
    told = [] if latest.is_over else [_("{edition} is under way.", edition=name)]
    return told if edition_of(latest).stopped else [*told, _("The next starts {time} ({countdown}).", **when)]


def _champion_words(outlook: Outlook, _: Language) -> str | None:
    role = f" · <@&{outlook.role_id}>" if outlook.role_id else ""
    if outlook.champions:
        return _("👑 **Champion:** {champion}", champion=mentions(outlook.champions)) + role
    return _("👑 The next winner gets {role}.", role=f"<@&{outlook.role_id}>") if role else None


def _standings(outlook: Outlook, page: Page[Line], _: Language) -> list[str]:
    if not outlook.standings:
        return [small([_("The standings begin when an edition has been played.")])]
    own = [line for line in outlook.standings if line.member_id == outlook.member and line not in page.items]
    return [
        _.ngettext("**After {count} edition**", "**After {count} editions**", outlook.played),
        *(_line(line, line.member_id == outlook.member, _) for line in (*page.items, *own)),
        small([_("Playing an edition to the end earns 1 point, and 1 more for each such player below you.")]),
    ]


def _line(line: Line, is_own: bool, _: Language) -> str:
    name = inert(player_name(line.name, _, _NAME_LENGTH))
    facts = _.ngettext(
        "**{count}** pt · played {editions}", "**{count}** pts · played {editions}", line.points, editions=line.editions
    )
    place = MEDALS.get(line.place, f"{line.place}\\.")
    return f"{place} {f'**{name}**' if is_own else name}: {facts}" + f" · 🏆\u00a0{line.wins}" * bool(line.wins)


def _own_buttons(outlook: Outlook, _: Language) -> list[Button]:
    latest = outlook.latest
    pings = [unfollow_button(edition_of(latest).series_id, _)] if outlook.follows else follow_buttons(latest, _)
    if latest.is_over:
        return pings
    joins = [] if outlook.member in latest.entered else join_buttons(latest, _, outlook.member)
    return [*(joins or [status_button(latest, _)]), *pings]


def _pages(series_id: int, page: Page[Line], _: Language) -> list[Button]:
    turns = (_("Previous"), page.number - 1), (_("Next"), page.number + 1)
    return [
        Button(label, Control(SeriesAction.SHOW, series_id, detail=str(to)))
        for label, to in turns
        if 0 <= to < page.pages
    ]

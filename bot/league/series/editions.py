"""From one edition to the next, and what an organiser can do to those to come. Each takes the latest edition."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.declines import Declined
from bot.league.series.declines import SeriesWhy
from bot.league.series.recurrence import Recurrence
from bot.league.series.state import EMPTY_IN_A_ROW, Edition, Stop, numbered
from bot.league.tournament import course
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.ranking import finishers
from bot.league.tournament.state import Cause, News, Stage, Tournament
from bot.league.tournament.terms import Terms

PODIUM_SECONDS = 2 * 60  # for which an edition's last message stays the channel's last
LEAD_SECONDS = 2 * 24 * 60 * 60  # before its date, when an edition is announced though the last is still being played


def first(draft: Tournament, recurrence: Recurrence) -> Tournament:
    check_fits(draft.terms, recurrence)
    edition = Edition(0, 1, recurrence, replace(draft.terms, starts_at=None), draft.terms.starts_at or 0)
    return replace(draft, edition=edition, terms=replace(draft.terms, name=numbered(draft.terms.name, 1)))


def check_fits(terms: Terms, recurrence: Recurrence) -> None:
    if terms.seconds_for(terms.limit) > recurrence.repeat.longest_seconds:
        raise Declined(SeriesWhy.TOO_LONG)


def edition_of(tournament: Tournament) -> Edition:
    assert tournament.edition is not None
    return tournament.edition


def is_to_come(latest: Tournament) -> bool:
    return not latest.has_started


def coming_date(latest: Tournament, now: int) -> int:
    """The start that is awaited: its own, or the next edition's."""
    starts_at = latest.terms.starts_at
    return starts_at if starts_at and is_to_come(latest) else edition_of(latest).next_date(starts_at, now)


def next_due(latest: Tournament, now: int) -> int | None:
    """When the next edition is to be announced, as things stand."""
    if edition_of(latest).stopped or is_to_come(latest):
        return None
    return now + PODIUM_SECONDS if latest.is_over else coming_date(latest, now) - LEAD_SECONDS


def reason_to_stop(latest: Tournament) -> Stop | None:
    if latest.cancelled is Cause.NO_CHANNEL:
        return Stop.NO_CHANNEL
    return Stop.NOBODY_CAME if _empty_run(latest) >= EMPTY_IN_A_ROW else None


def following(latest: Tournament, seed: int, now: int) -> Tournament:
    """The next edition, as a draft."""
    old = edition_of(latest)
    # A series that is started again owes nothing to a date that was cancelled with it.
    is_afresh = old.stopped and not latest.round
    date = replace(old, used_until=0).next_date(None, now) if is_afresh else coming_date(latest, now)
    empty = 0 if old.stopped else _empty_run(latest)
    edition = replace(old, number=old.number + 1, used_until=date, empty=empty, stopped=None)
    terms = replace(old.terms, name=numbered(old.terms.name, edition.number), starts_at=date)
    return Tournament(0, latest.guild_id, latest.channel_id, latest.organiser, terms, seed, edition=edition)


def skip(latest: Tournament, date: int, now: int) -> Tournament:
    """`date` is the one that the organiser saw, so that a double click skips one only."""
    edition = _running(latest)
    if date != coming_date(latest, now):
        raise Declined(SeriesWhy.MOVED_ON)
    if not is_to_come(latest):
        return replace(latest, edition=replace(edition, used_until=date)).telling(News.SKIPPED, number=date)
    if latest.pause:
        raise Declined(TournamentWhy.PAUSED)
    moved = course.reschedule(latest, edition.next_date(date, now), now)
    return moved.telling(News.SKIPPED, moved.entered, date)


def change(
    latest: Tournament, given: Mapping[str, Any], start: int | None, recurrence: Recurrence | None, now: int
) -> Tournament:
    """`given` are fields of `Terms`. They hold for the announced edition too, unless its check-in has begun."""
    old = _running(latest)
    new = replace(old, terms=replace(old.terms, **given), recurrence=recurrence or old.recurrence)
    new.terms.system.check_options(given)
    course.check_terms(new.terms)
    check_fits(new.terms, new.recurrence)
    is_signing_up = latest.stage is Stage.SIGN_UP
    if start:
        new = replace(new, used_until=start if is_signing_up else start - 1)
    changed = replace(latest, edition=new)
    if is_signing_up:
        own = {**given, "name": numbered(given["name"], new.number)} if "name" in given else given
        terms = replace(latest.terms, **own, starts_at=start or latest.terms.starts_at)
        changed = changed if terms == latest.terms else course.edit(changed, terms, now)
    if changed == latest:
        raise Declined(SeriesWhy.NO_CHANGE)
    return changed


def stop(latest: Tournament, why: Stop) -> Tournament:
    """An edition that has been announced still takes place."""
    stopped = replace(latest, edition=replace(_running(latest), stopped=why))
    if why is Stop.NO_CHANNEL:
        return stopped
    return stopped.telling(News.SERIES_STOPPED, [latest.organiser] if why in _ORGANISER_CAN_MEND else [])


def carry_on(latest: Tournament) -> Tournament:
    """Undo a stop while this edition is still open."""
    return replace(latest, edition=replace(edition_of(latest), stopped=None, empty=0)).telling(News.SERIES_GOES_ON)


def points(tournament: Tournament) -> dict[int, tuple[int, int]]:
    """The place and points of each who played to the end: one for that, and one for each of them who placed lower."""
    places = {line.entrant.id: line.place for line in finishers(tournament)}
    return {player: (place, 1 + sum(other > place for other in places.values())) for player, place in places.items()}


_ORGANISER_CAN_MEND = (Stop.NOBODY_CAME, Stop.NOT_PLAYED_HERE)


def _running(latest: Tournament) -> Edition:
    if edition_of(latest).stopped:
        raise Declined(SeriesWhy.STOPPED)
    return edition_of(latest)


def _empty_run(latest: Tournament) -> int:
    """One that was called off says nothing of whether people would have come."""
    before = edition_of(latest).empty
    if latest.is_over and not finishers(latest) and latest.cancelled in (None, Cause.TOO_FEW, Cause.FORGOTTEN):
        return before + 1
    return 0 if latest.round else before

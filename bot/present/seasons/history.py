"""What is past: a season's podium, the champions, and the results that were amended."""

from collections.abc import Sequence
from datetime import datetime, tzinfo
from functools import partial
from itertools import accumulate
from typing import Any

from babel.dates import format_datetime

from bot.present.language import Language
from bot.present.screens import Picture, Screen, lines, small
from bot.present.seasons.controls import Look, SeasonAction, page_buttons
from bot.present.seasons.facts import Honour, Page
from bot.present.seasons.words import day, last_day, place_points_words, season_name
from bot.present.table.account import MEDALS
from bot.present.words.names import inert, player_name
from data.league.boards import Line
from data.league.results import Amendment, Placing, Status
from data.league.seasons import Season
from render.podium import PodiumScene, PodiumStep, draw_podium

REASON_LENGTH = 200
_HONOUR_ROOM = 240  # characters, for the names of one line of the history
_PODIUM_ROOM = 1500
_NUMBERS_ROOM = 400


def podium_screen(
    season: Season,
    podium: Sequence[Line],
    _: Language,
    has_changed: bool = False,
    after_ban: bool = False,
    leaves_out: bool = False,
) -> Screen:
    name = season_name(season, _)
    headline = _("## {season} is over", season=inert(name))
    if has_changed:
        title = _("## {season} has a new champion", season=inert(name))
        title = title if podium else _("## {season} no longer has a champion", season=inert(name))
        amended = _("A match was voided or corrected. `/season changes` says why.")
        headline = lines(title, small([_("A player's ban has ended.") if after_ban else amended]))
    if leaves_out:
        headline = lines(headline, small([_("Whoever is banned is left out while the ban lasts.")]))
    if not podium:
        return Screen(lines(headline, None if leaves_out else _("No match counted in it.")))
    steps = [
        PodiumStep(line.place or 0, player_name(line.name, _), _("Unknown player"), place_points_words(line.points, _))
        for line in podium
    ]
    scene = PodiumScene(name, _("Season {number}", number=season.number), tuple(steps))
    alt = "; ".join(f"{step.place} · {step.name}: {step.note}" for step in scene.steps)
    return Screen(
        lines(headline, *_fitting([f"{MEDALS[s.place]} **{inert(s.name)}** {s.note}" for s in steps], _PODIUM_ROOM)),
        [[Look(SeasonAction.STANDINGS, season.number).button(_("Final standings"))]],
        Picture("podium.png", partial(draw_podium, scene), alt),
    )


def history_screen(page: Page[Honour], _: Language) -> Screen:
    told = [_honour_words(honour, _) for honour in page.items] or [_("No season or tournament has finished yet.")]
    return _paged(SeasonAction.HISTORY, page, [_("**Champions**"), *told], _)


def amendments_screen(page: Page[Amendment], _: Language) -> Screen:
    told = [_amendment_words(amendment, _) for amendment in page.items] or [_("No result has been changed.")]
    return _paged(SeasonAction.AMENDMENTS, page, [_("**Voided and corrected matches**"), *told], _)


def void_screen(numbers: Sequence[int], by: str, reason: str, _: Language, between: Sequence[str] = ()) -> Screen:
    """`between` are the two players whose matches they all are."""
    name, listed = inert(player_name(by, _)), ", ".join(_fitting([str(number) for number in numbers], _NUMBERS_ROOM))
    pair = [inert(player_name(player, _)) for player in between]
    whose = (
        _("They are those that **{one}** and **{other}** played together in the season.", one=pair[0], other=pair[1])
        if pair
        else None
    )
    if len(numbers) == 1:
        voided = _("**{name}** voided ranked match {number}: {reason}", name=name, number=listed, reason=inert(reason))
        return Screen(lines(voided, small([_("Standings and ratings are being worked out again without it.")])))
    voided = _("**{name}** voided ranked matches {numbers}: {reason}", name=name, numbers=listed, reason=inert(reason))
    return Screen(lines(voided, whose, small([_("Standings and ratings are being worked out again without them.")])))


def match_label(number: int, ended_at: int, placings: Sequence[Placing], zone: tzinfo, _: Language) -> str:
    by_place = sorted(placings, key=lambda placing: placing.place)
    names = ", ".join(f"{MEDALS[1]} " * (p.place == 1) + player_name(p.name, _, 14) for p in by_place)
    return (
        f"{number} · {format_datetime(datetime.fromtimestamp(ended_at, zone), 'd MMM HH:mm', locale=_.code)} · {names}"
    )


def _fitting(told: Sequence[str], room: int) -> list[str]:
    """As many as fit, and the number of the rest."""
    count = sum(length <= room for length in accumulate(len(words) + 2 for words in told))
    return [*told[:count], f"+{len(told) - count}"] if count < len(told) else [*told]


def _paged(action: SeasonAction, page: Page[Any], told: Sequence[str], _: Language) -> Screen:
    buttons = page_buttons(Look(action), page, _)
    return Screen(lines(*told, small([page.label]) if buttons else None), [buttons] if buttons else [])


def _honour_words(honour: Honour, _: Language) -> str:
    event, podium = honour
    shown = (
        (place, _("*withheld during a ban*") if name is None else inert(player_name(name, _))) for place, name in podium
    )
    names = _fitting([f"{MEDALS.get(place, '')} {name}" for place, name in shown], _HONOUR_ROOM)
    if isinstance(event, Season):
        title, kind = season_name(event, _), _("Season {number}", number=event.number)
    else:
        title, kind = event.name or _("Tournament"), _("Tournament")
    winners = " ".join(names) or _("no champion")
    return lines(f"**{inert(title)}** {winners}", small([f"{kind} · {last_day(event.ended_at)}"]))


def _amendment_words(amendment: Amendment, _: Language) -> str:
    facts = {"number": amendment.table_id, "name": inert(player_name(amendment.by, _)), "day": day(amendment.at)}
    if amendment.status is Status.VOID:
        heading = _("Match {number}, voided by {name} on {day}", **facts)
    else:
        heading = _("Match {number}, corrected by {name} on {day}", **facts)
    return lines(heading, amendment.reason and small([inert(amendment.reason)]))

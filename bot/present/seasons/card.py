"""A player's card, as a picture and as text."""

from datetime import datetime, tzinfo
from functools import partial

from babel.dates import format_date
from babel.numbers import format_percent

from bot.declines import Why
from bot.league.ratings import START, is_provisional
from bot.present.language import Language
from bot.present.puzzle.words import streak_facts
from bot.present.screens import Picture, Screen, lines, small
from bot.present.seasons.controls import Look, Mode, SeasonAction, mode_buttons
from bot.present.seasons.facts import Career
from bot.present.seasons.words import decimal, match_count, place_points_words, rating_words, season_name
from bot.present.words.names import inert, player_name
from bot.present.words.tiles import figure
from bot.table.puzzle import Streak
from data.league.seasons import Season
from render.card import CardScene, TrophyScene, draw_card

_TROPHIES_SHOWN = 3


def card_screen(
    career: Career, asker: str, mode: Mode, zone: tzinfo, _: Language, streak: Streak | None = None
) -> Screen:
    scene = _scene(career, streak, asker, zone, _)
    rows = [] if mode is Mode.PUBLIC else [mode_buttons(Look(SeasonAction.CARD, career.member_id, mode=mode), _)]
    first, second, third, fourth = scene.places
    told = [
        f"{scene.rating_label}: {scene.rating} · {scene.curve_labels[1]}",
        _("👑 Reigning champion") if scene.crown else "",
        *(f"🏆 {trophy.name} · {trophy.note}" for trophy in scene.trophies),
        scene.more_trophies,
        scene.subtitle,
        _(
            "First: {first} · second: {second} · third: {third} · fourth: {fourth}",
            first=first,
            second=second,
            third=third,
            fourth=fourth,
        ),
        *(": ".join(fact) for fact in scene.facts),
        scene.rivalry,
    ]
    title = f"**{inert(scene.name)}**"
    if mode is Mode.TEXT:
        return Screen(lines(title, *map(inert, told)), rows)
    return Screen(title, rows, Picture("profile.png", partial(draw_card, scene), lines(scene.name, *told)))


def unranked_card_screen(name: str, streak: Streak, _: Language) -> Screen:
    """Of somebody who has only tried puzzles."""
    name = inert(player_name(name, _))
    facts = (f"- {label}: **{amount}**" for label, amount in streak_facts(streak, _))
    return Screen(lines(f"**{name}**", *facts, small([_(Why.NO_CAREER.value, name=name)])))


def _scene(career: Career, streak: Streak | None, asker: str, zone: tzinfo, _: Language) -> CardScene:
    rating, steps = career.rating, career.rating.steps
    first, last = (_day(step.at, zone, _) for step in (steps[0], steps[-1])) if steps else ("", "")
    curve = (START, *([step.rating for step in steps] or [START]))
    more = len(career.trophies[_TROPHIES_SHOWN:])
    return CardScene(
        name=player_name(career.name, _),
        fallback_name=_("Unknown player"),
        subtitle=_season_words(career, _),
        rating=rating_words(rating.mu, rating.matches),
        rating_label=_("Provisional rating") if is_provisional(rating.matches) else _("Rating"),
        curve=curve,
        curve_labels=(first, match_count(rating.matches, _), last),
        places=career.places,
        facts=(
            *_feats(career, _),
            (_("Highest rating"), str(max(curve))),
            *(streak_facts(streak, _) if streak else ()),
        ),
        rivalry=_rivalry_words(career, asker, _),
        trophies=_trophies(career, zone, _),
        more_trophies=_.ngettext("and {count} earlier trophy", "and {count} earlier trophies", more) if more else "",
        crown=career.reigns,
    )


def _trophies(career: Career, zone: tzinfo, _: Language) -> tuple[TrophyScene, ...]:
    return tuple(
        TrophyScene(season_name(won, _), _("Season {number}", number=won.number), _("season"))
        if isinstance(won, Season)
        else TrophyScene(won.name or _("Tournament"), _("Tournament"), _day(won.ended_at, zone, _))
        for won in career.trophies[:_TROPHIES_SHOWN]
    )


def _day(at: int, zone: tzinfo, _: Language) -> str:
    return format_date(datetime.fromtimestamp(at, zone), "d MMM y", _.code)


def _feats(career: Career, _: Language) -> list[tuple[str, str]]:
    feats = career.feats
    often = format_percent(feats.openings / feats.melded_hands, locale=_.code) if feats.melded_hands else "–"
    early = decimal(round(feats.opening_turns / feats.openings, 1), _) if feats.openings else "–"
    return [
        (_("Hands won"), _("{won} of {hands}", won=feats.hands_won, hands=feats.hands)),
        (_("Hands opened"), often),
        (_("Opens on turn"), early),
        (_("Best hand"), figure(feats.best_hand)),
        (_("Joker closes"), str(feats.joker_closes)),
    ]


def _season_words(career: Career, _: Language) -> str:
    season = season_name(career.season, _)
    if career.is_banned:
        return _("{season}: off the boards for now", season=season)
    if career.standing is None:
        return _("{season}: no matches", season=season)
    place, points = career.standing
    return _("{season}: place {place}, {points}", season=season, place=place, points=place_points_words(points, _))


def _rivalry_words(career: Career, asker: str, _: Language) -> str:
    if career.rivalry is None:
        return ""
    if not any(career.rivalry):
        return _("No match against {name} yet", name=player_name(asker, _))
    return _(
        "Against {name}: {ahead} ahead, {level} level, {behind} behind",
        name=player_name(asker, _),
        **career.rivalry._asdict(),
    )

"""A season's standings and the rating board: as a picture, as text, and as a spreadsheet."""

from collections.abc import Iterable
from functools import partial

from bot.league.ratings import INACTIVE_DAYS, PROVISIONAL_MATCHES, is_provisional
from bot.present.language import Language
from bot.present.screens import Button, Document, Picture, Screen, countdown, lines, small
from bot.present.seasons.controls import Look, Mode, SeasonAction, mode_buttons, page_buttons
from bot.present.seasons.facts import PAGE_LINES, Listing
from bot.present.seasons.words import (
    day,
    decimal,
    last_day,
    match_count,
    place_points_words,
    rating_words,
    season_name,
)
from bot.present.spreadsheet import spreadsheet
from bot.present.words.names import inert, player_name
from data.league.boards import Line
from data.league.seasons import Season
from render.standings import StandingsRow, StandingsScene, draw_standings


def listing_screen(listing: Listing, mode: Mode, _: Language) -> Screen:
    season, page = listing.season, listing.page
    look = (
        Look(SeasonAction.STANDINGS, season.number, page.number, mode)
        if season
        else Look(SeasonAction.RATINGS, 0, page.number, mode)
    )
    scene = _scene(listing, _)
    text = f"**{inert(scene.title)}** · {_term(listing, _)}" if season else f"**{scene.title}**"
    if mode is Mode.PUBLIC:
        rows = [[look._replace(mode=Mode.PICTURE).button(_("See it yourself"))]]
    else:
        other = Look(SeasonAction.RATINGS, mode=mode).button(_("Ratings"))
        other = other if season else Look(SeasonAction.STANDINGS, mode=mode).button(_("Standings"))
        turns = page_buttons(look, page, _) + _own_page_button(listing, look, _)
        rows = [row for row in (turns, [other, *mode_buttons(look, _)]) if row]
    if mode is Mode.TEXT:
        told = (_line_words(line, listing, _, marked=True) for line in _own_line_last(listing))
        return Screen(lines(text, *told, scene.note, small(filter(None, [page.label]))), rows)
    alt = "; ".join(_line_words(line, listing, _, marked=False) for line in page.items) or scene.note
    return Screen(text, rows, Picture("standings.png", partial(draw_standings, scene), alt))


def export_screen(season: Season, standings: Iterable[Line], _: Language) -> Screen:
    heads = _("Place"), _("Player"), _("Discord ID"), _("Points"), _("Played"), _("Won"), _("Rating")
    rows = (
        (
            line.place,
            player_name(line.name, _),
            str(line.member_id or ""),
            line.points,
            line.matches,
            line.wins,
            round(line.rating),
        )
        for line in standings
    )
    file = Document(f"remi-season-{season.number}.csv", spreadsheet(heads, rows, _).encode(), _("The standings"))
    return Screen(_("The standings of **{season}**.", season=inert(season_name(season, _))), attachment=file)


def _scene(listing: Listing, _: Language) -> StandingsScene:
    season, page = listing.season, listing.page
    rows = tuple(
        StandingsRow(
            line.place,
            player_name(line.name, _),
            _("Unknown player"),
            _cells(line, listing, _),
            highlighted=line.member_id == listing.asker,
            apart=line.position // PAGE_LINES != page.number or line.position >= page.total,
            medal=bool(line.has_played),
        )
        for line in _own_line_last(listing)
    )
    players = _.ngettext("{count} player", "{count} players", page.total)
    if season is None:
        title, subtitle, heads = _("Ratings"), players, [_("Rating"), _("Played")]
    else:
        title, heads = season_name(season, _), [_("Points"), _("Played"), _("Won"), _("Rating")]
        subtitle = _("Season {number} · {players}", number=season.number, players=players)
    return StandingsScene(title, subtitle, _("Player"), tuple(heads), rows, page.label, _note(listing, _))


def _own_line_last(listing: Listing) -> list[Line]:
    return sorted(listing.page.items, key=lambda line: line.position // PAGE_LINES != listing.page.number)


def _own_line(listing: Listing) -> Line | None:
    return next((line for line in listing.page.items if line.member_id == listing.asker), None)


def _cells(line: Line, listing: Listing, _: Language) -> tuple[str, ...]:
    rating = rating_words(line.rating, line.rated_matches)
    if listing.season is None:
        return rating, str(line.rated_matches)
    return decimal(line.points, _), str(line.matches), str(line.wins), rating


def _note(listing: Listing, _: Language) -> str:
    own, page = _own_line(listing), listing.page
    if listing.is_asker_banned:
        return _("You are off the boards while your ban lasts.")
    if own is not None and own.position >= page.total:
        return _.ngettext(
            "After {count} day away, play a ranked match to return to the board.",
            "After {count} days away, play a ranked match to return to the board.",
            INACTIVE_DAYS,
        )
    if not page.total:
        return _("Nobody is on this board yet.")
    if own is None:
        return _("You have no match on this board.")
    if any(is_provisional(line.rated_matches) for line in page.items):
        return _.ngettext(
            "? A rating is provisional until {count} match is played.",
            "? A rating is provisional until {count} matches are played.",
            PROVISIONAL_MATCHES,
        )
    return ""


def _term(listing: Listing, _: Language) -> str:
    assert listing.season is not None
    if listing.season.ended_at is not None:
        return _("ended on {day}", day=last_day(listing.season.ended_at))
    if listing.due_at is not None:
        return _("ends {when}", when=countdown(listing.due_at))
    return _("since {day}", day=day(listing.season.started_at))


def _line_words(line: Line, listing: Listing, _: Language, marked: bool) -> str:
    name, rating = player_name(line.name, _), rating_words(line.rating, line.rated_matches)
    if marked:
        name = f"**{inert(name)}**" if line.member_id == listing.asker else inert(name)
    # A full stop after the place would make Discord number the lines itself.
    name = f"{line.place} · {name}" if line.place else name
    if listing.season is None:
        return _(
            "{name}: rating {rating}, {matches}", name=name, rating=rating, matches=match_count(line.rated_matches, _)
        )
    return _(
        "{name}: {points}, won {wins} of {matches}, rating {rating}",
        name=name,
        points=place_points_words(line.points, _),
        wins=line.wins,
        matches=line.matches,
        rating=rating,
    )


def _own_page_button(listing: Listing, look: Look, _: Language) -> list[Button]:
    """Only where Previous and Next don't lead there."""
    own = _own_line(listing)
    if own is None or own.position >= listing.page.total or abs(own.position // PAGE_LINES - look.page) <= 1:
        return []
    return [look._replace(page=own.position // PAGE_LINES).button(_("My page"))]

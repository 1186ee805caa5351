"""What a tournament shows, at its smallest and its largest."""

from dataclasses import replace

import pytest

from bot.league.tournament import entries
from bot.league.tournament.state import News
from bot.league.tournament.terms import NAME_LENGTH, Format
from bot.present.language import ENGLISH, language
from bot.present.screens import clip
from bot.present.tournaments.notices import notice_screen
from bot.present.tournaments.overview import overview_screen, page_screen
from bot.present.tournaments.standings import standings_page
from bot.present.tournaments.terms import bare_names
from cogs.delivery.layout import CONTENT_LENGTH
from tests.league.tournament.hall import Hall

SNOWFLAKE = 10**18


def test_namesakes_can_be_told_apart():
    tournament = Hall(3).tournament
    entrants = tuple(replace(entrant, name="Ana") for entrant in reversed(tournament.entrants))
    assert bare_names(replace(tournament, entrants=entrants), ENGLISH) == {1: "Ana", 2: "Ana (2)", 3: "Ana (3)"}


def test_the_picture_shows_the_seating_and_then_the_standings_with_who_is_still_playing():
    hall = Hall.begun(8)
    assert standings_page(hall.tournament, 1, None, ENGLISH).picture.name == "bracket.png"
    hall.finish({player: player for player in hall.tournament.pairings[0].players})
    hall.do(entries.leave, hall.seated[0])
    (scene,) = standings_page(hall.tournament, 1, None, ENGLISH).picture.paint.args
    assert (scene.heads[-1], sorted(row.cells[-1] for row in scene.rows)) == ("table", [""] * 5 + ["2"] * 3)


def test_the_bracket_opens_at_the_askers_table():
    tournament = Hall.begun(48, format=Format.KNOCKOUT).tournament
    assert [standings_page(tournament, 0, tournament.pairings[n].players[0], ENGLISH).number for n in (8, 9)] == [1, 2]


def test_a_notice_gives_its_news_before_its_mentions():
    tournament = Hall.begun(3).tournament
    notice = next(notice for notice in tournament.notices if notice.news is News.CHECK_IN)
    assert notice_screen(tournament, notice, ENGLISH).text.endswith(".\n<@1> <@2> <@3>")


@pytest.mark.parametrize("format", [Format.ROUNDS, Format.KNOCKOUT])
def test_the_largest_field_with_the_longest_names_fits_its_messages(format):
    hall, _ = Hall(format=format), language("ro")
    hall.tournament = replace(hall.tournament, terms=replace(hall.tournament.terms, name="*" * NAME_LENGTH, rounds=1))
    players = range(SNOWFLAKE, SNOWFLAKE + 128)
    hall.name = lambda player: "a_" * 16
    hall.join(*players)
    screens = [overview_screen(hall.tournament, True, _), page_screen(hall.tournament, 2, False, SNOWFLAKE, _)]
    hall.start(players)
    hall.finish({player: player - SNOWFLAKE for player in hall.tournament.pairings[0].players})
    screens += [overview_screen(hall.tournament, False, _), page_screen(hall.tournament, 1, True, players[-1], _)]
    screens += [notice_screen(hall.tournament, notice, _) for notice in hall.tournament.notices]
    assert [screen.text for screen in screens if clip(screen.text, CONTENT_LENGTH) != screen.text] == []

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
from bot.present.tournaments.status import status_screen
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


def status(hall, member, manages=False):
    return status_screen(hall.tournament, {}, member, manages, ENGLISH)


@pytest.mark.parametrize("terms", [{"format": Format.KNOCKOUT}, {"rounds": 1, "final": True}])
def test_before_a_final_only_its_players_are_promised_a_table(terms):
    hall = Hall.begun(8, **terms)
    hall.play()
    promised = [player for player in range(1, 9) if "next table will ping you" in status(hall, player).text]
    assert sum("didn't make the next round" in status(hall, player).text for player in range(1, 9)) == 4
    hall.wait()
    assert promised == hall.seated


def test_the_bracket_shows_a_play_off_and_a_drop_out():
    hall = Hall.begun(8, format=Format.KNOCKOUT)
    (a, b, c, d), (e, f, g, h) = (pairing.players for pairing in hall.tournament.pairings)
    hall.finish({a: 9, b: 5, c: 5, d: 0})
    hall.finish({b: 0, c: 50})
    hall.finish({e: 3, f: 2, g: 1, h: 0})
    hall.do(entries.leave, e)
    assert standings_page(hall.tournament, 1, None, ENGLISH).text[1:] == [
        f"Round 1, Table 2: (left) P{e} 3, P{f} 2 ✓, P{g} 1 ✓, P{h} 0",
        f"Round 1, Play-off 3: P{c} 50 ✓, P{b} 0",
    ]


def test_the_standings_mark_the_finalists_and_then_show_the_finals_scores_with_no_medal_for_a_forfeit():
    def rows():
        return standings_page(hall.tournament, 1, None, ENGLISH).picture.paint.args[0].rows

    hall = Hall.begun(5, rounds=1, final=True)
    hall.play()
    assert [row.cells[-1] for row in rows()] == ["yes"] * 4 + [""]
    hall.wait()
    hall.play(lambda player: 70, forfeits=hall.seated[1:])
    assert [(row.cells[-1], row.medal) for row in rows()] == [("70", True), ("", True), *[("–", False)] * 3]


def test_join_is_offered_to_a_dropped_player_only_while_it_would_be_taken():
    hall = Hall.begun(4, rounds=1, final=True)
    hall.play(forfeits=[4])
    assert "Press Join to play the final" in status(hall, 4).text and status(hall, 4).rows[0][0].label == "Join"
    assert "Press Join" not in status(hall, 5).text

"""The whole hall: its standings as they would be now, and its size with 32 tables."""

import io
from dataclasses import replace
from random import Random

import pytest
from PIL import Image

from bot.league.tournament.ranking import ranking
from bot.league.tournament.terms import Format
from bot.present.language import ENGLISH, language
from bot.present.screens import MESSAGE_ROWS, Links
from bot.present.tournaments.terms import match_setup
from bot.present.watch.hall import hall_scene, hall_screen, hall_text_screen, has_hall
from bot.table import hosted
from bot.table.sight import sight
from bot.table.state import Member, Moment, Table
from tests.league.tournament.hall import Hall

SNOWFLAKE = 10**18


def in_play(tournament, laid, left=()):
    """The public's sights, with `laid(player)` points on the table."""
    sights, at = {}, Moment(1000, Random(1), 3)
    for pairing in tournament.unfinished:
        members = [Member(player, tournament.find(player).name) for player in pairing.players]
        table = hosted.call(Table(pairing.table_id, 1, 1, match_setup(tournament.terms)), 1, members, at)
        table = hosted.begin(replace(table, ready=tuple(range(len(members)))), at)
        players = tuple(replace(player, left=player.member_id in left) for player in table.players)
        hand = replace(table.hand, laid=tuple(map(laid, pairing.players)))
        sights[table.id] = sight(replace(table, hand=hand, players=players))
    return sights


def arrows(scene):
    return {seat.name for table in scene.tables for seat in table.seats if seat.goes_on}


@pytest.mark.parametrize("format", [Format.ROUNDS, Format.SWISS, Format.LEAGUE])
def test_the_standings_now_are_those_that_the_round_gives_if_it_ends_as_it_stands(format):
    hall = Hall.begun(12, format=format, rounds=2, final=True)
    assert not hall_scene(hall.tournament, in_play(hall.tournament, lambda _: 0), ENGLISH).ranks
    hall.play()
    hall.wait()
    scene = hall_scene(hall.tournament, in_play(hall.tournament, lambda player: 10 * player**2), ENGLISH)
    assert scene.heading == "If the round ended now"
    hall.play(lambda player: 10 * player**2)
    points = [line.tally.points for line in ranking(hall.tournament)][:8]
    assert [float(rank.points) for rank in scene.ranks] == points
    assert [rank.name for rank in scene.ranks] == [f"P{player}" for player in hall.order[:8]]
    assert hall_scene(hall.tournament, {}, ENGLISH).heading == "Standings"
    hall.wait()
    assert arrows(scene) == {f"P{player}" for player in hall.seated} and not has_hall(hall.tournament)


def test_a_knockout_marks_who_would_go_on_but_nobody_who_is_level_or_has_left():
    tournament = Hall.begun(8, format=Format.KNOCKOUT).tournament
    (a, b, c, d), (e, f, g, h) = (pairing.players for pairing in tournament.pairings)
    laid = {a: 90, b: 50, c: 50, d: 0, e: 200, f: 60, g: 50, h: 0}
    scene = hall_scene(tournament, in_play(tournament, laid.get, left=[e]), ENGLISH)
    assert arrows(scene) == {f"P{player}" for player in (a, f, g)} and not scene.ranks
    assert scene.tables[1].seats[-1].name == f"P{e}" and scene.tables[0].stock == 1


def full_hall(name=lambda player: f"{player} {'*' * 28}"):
    tournament = Hall.begun(128, format=Format.SWISS).tournament
    return replace(
        tournament,
        guild_id=SNOWFLAKE,
        entrants=tuple(replace(entrant, name=name(entrant.id)) for entrant in tournament.entrants),
        pairings=tuple(replace(pairing, thread_id=SNOWFLAKE + pairing.number) for pairing in tournament.pairings),
    )


@pytest.mark.parametrize("code", ["en", "ro"])
def test_each_of_32_tables_is_one_tap_away_and_all_fits_a_message(code):
    _, tournament = language(code), full_hall()
    sights = in_play(tournament, lambda player: 5 * player)
    screen = hall_screen(tournament, sights, _)
    linked = " ".join([screen.text, *(link.url for row in screen.rows if isinstance(row, Links) for link in row.links)])
    assert all(linked.count(f"/{SNOWFLAKE}/{pairing.thread_id}") == 1 for pairing in tournament.pairings)
    assert len(screen.rows) == MESSAGE_ROWS and len(screen.text) <= 2000
    width, height = Image.open(io.BytesIO(screen.attachment.paint())).size
    assert height <= 1.6 * width
    pages = [hall_text_screen(tournament, sights, number, _).text for number in range(1, 7)]
    assert max(map(len, pages)) <= 2000
    assert all(f"**{5 * player}**" in "".join(pages) for player in range(1, 129))

import pytest

from bot.declines import Declined
from bot.game.rules import CLASSIC
from bot.league.tournament import course, entries
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.state import Cause, News, Stage, Status
from bot.league.tournament.terms import SHORT_CHECK_IN_SECONDS, Format, Terms
from tests.league.tournament.hall import Hall


def test_the_waiting_list_moves_up_in_order():
    hall = Hall(6, limit=4)
    assert hall.refusal(entries.join, 5, "P5") is TournamentWhy.WAITING
    hall.do(entries.leave, 2)
    hall.join(2)
    assert (hall.tournament.active, hall.tournament.having(Status.WAITING)) == ((1, 3, 4, 5), (6, 2))
    assert hall.told(News.PROMOTED) == [(5,)]


def test_a_place_that_is_not_checked_in_goes_to_somebody_waiting_who_is():
    hall = Hall(7, limit=4, starts_at=9000)
    hall.wait()
    assert (hall.now, hall.told(News.CHECK_IN)) == (8400, [(1, 2, 3, 4, 5, 6, 7)])
    hall.join(1, 2, 3, 7, 6)
    hall.wait()
    assert (hall.now, hall.seated) == (9000, [1, 2, 3, 6])
    assert (hall.told(News.MISSED), hall.told(News.NO_ROOM)) == ([(4,)], [(7,)])


def test_an_announced_time_is_kept_even_when_everybody_has_checked_in():
    hall = Hall(3, starts_at=1300)
    assert (hall.tournament.stage, hall.tournament.due) == (Stage.CHECK_IN, 1300)
    assert hall.refusal(entries.join, 1, "P1") is TournamentWhy.CHECKED_IN


def test_a_bot_that_was_down_at_the_start_still_gives_time_to_check_in():
    hall = Hall(3, starts_at=9000)
    hall.do(course.meet_deadline, 10_000)
    assert (hall.tournament.stage, hall.tournament.due) == (Stage.CHECK_IN, 10_000 + SHORT_CHECK_IN_SECONDS)


def test_too_few_at_the_start_cancels_it_and_tells_them():
    hall = Hall(4, starts_at=9000)
    hall.wait()
    hall.join(1, 2)
    assert hall.refusal(course.start, hall.now) is TournamentWhy.TOO_FEW
    hall.wait()
    assert (hall.tournament.cancelled, hall.told(News.CANCELLED)) == (Cause.TOO_FEW, [(1, 2, 3, 4)])


def test_a_tournament_that_nobody_starts_is_cancelled():
    hall = Hall(4)
    hall.wait()
    assert hall.tournament.cancelled is Cause.FORGOTTEN


def test_rules_for_two_players_make_no_tournament():
    with pytest.raises(Declined, match="SMALL_TABLES"):
        course.check_terms(Terms("Cupa", rules=CLASSIC.with_option("decks", "1")))


def test_a_no_show_is_dropped_and_may_come_back():
    hall = Hall.begun(4)
    hall.play(forfeits=[1])
    hall.wait()
    assert (hall.told(News.DROPPED), hall.seated) == ([(1,)], [2, 3, 4])
    hall.join(1)
    hall.play()
    hall.wait()
    assert hall.seated == [1, 2, 3, 4]


def test_a_no_show_who_turns_up_during_the_round_is_not_dropped():
    hall = Hall.begun(4)
    hall.join(1)
    hall.play(forfeits=[1])
    assert hall.tournament.active == (1, 2, 3, 4)


def test_late_entry_lasts_while_a_round_is_still_to_be_seated_and_there_is_room():
    hall = Hall.begun(3, rounds=2, limit=4)
    hall.join(4)
    assert hall.refusal(entries.join, 5, "P5") is TournamentWhy.FULL
    hall.play()
    hall.wait()
    assert hall.seated == [1, 2, 3, 4]
    assert hall.refusal(entries.join, 5, "P5") is TournamentWhy.TOO_LATE


def test_a_knockout_has_no_late_entry():
    assert Hall.begun(8, format=Format.KNOCKOUT).refusal(entries.join, 9, "P9") is TournamentWhy.TOO_LATE


def test_a_removed_player_stays_out_and_comes_last():
    hall = Hall.begun(4, rounds=2)
    hall.play()
    hall.do(entries.remove, 1)
    assert hall.refusal(entries.join, 1, "P1") is TournamentWhy.REMOVED
    hall.play_out()
    assert (hall.order, hall.told(News.PODIUM)) == ([2, 3, 4, 1], [(2, 3, 4)])

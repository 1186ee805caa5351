from dataclasses import replace

from bot.league.tournament import course, entries, rounds
from bot.league.tournament.corrections import Amend, correct
from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.state import Call, Cause, News, Stage
from bot.league.tournament.terms import Format
from tests.league.tournament.hall import ORGANISER, Hall, results


def test_the_plan_is_kept_while_the_field_is_and_made_again_when_it_changes():
    hall = Hall.begun(16, rounds=4)
    planned = hall.tournament.plan
    hall.play()
    hall.wait()
    assert tuple(pairing.players for pairing in hall.tournament.unfinished) == planned[0]
    hall.play()
    played = hall.tournament.pairings
    hall.do(entries.leave, 16)
    hall.wait()
    assert (hall.seated, hall.tournament.pairings[:8]) == (list(range(1, 16)), played)


def test_a_result_counts_once():
    hall = Hall.begun(4)
    hall.play()
    before = hall.tournament
    hall.do(rounds.record, before.pairings[0].table_id, results({1: 0, 2: 0, 3: 0, 4: 900}))
    assert hall.tournament == before


def test_at_the_time_limit_tables_finish_their_hand_and_are_then_stopped():
    hall = Hall.begun(8, round_minutes=30)
    hall.finish(dict.fromkeys(hall.tournament.pairings[0].players, 0))
    hall.wait()
    assert (hall.now, [pairing.call for pairing in hall.tournament.pairings]) == (2800, [Call.PLAY, Call.LAST_HAND])
    hall.wait()
    assert (hall.tournament.pairings[1].call, len(hall.told(News.TIME_UP))) == (Call.STOP, 1)


def test_a_play_off_at_one_table_leaves_the_others_time_limit_as_it_was():
    hall = Hall.begun(8, format=Format.KNOCKOUT, round_minutes=30)
    hall.now += 600
    hall.finish(dict.fromkeys(hall.tournament.pairings[0].players, 0))
    assert (hall.tournament.pairings[-1].play_off, hall.tournament.due) == (True, 2800)


def test_tables_that_never_open_pause_it_and_the_organiser_is_told():
    hall = Hall.begun(4)
    hall.open_tables = lambda: None
    hall.play()
    hall.wait()
    hall.wait()
    assert (hall.tournament.pause.cause, hall.told(News.PAUSED)) == (Cause.REFUSED, [(ORGANISER,)])


def test_a_pause_keeps_the_time_left_and_holds_the_next_round():
    hall = Hall.begun(4, round_minutes=30)
    hall.do(course.pause, Cause.ORGANISER, 1600)
    hall.do(course.resume, 50_000)
    assert hall.tournament.due == 51_200
    hall.do(course.pause, Cause.ORGANISER, 50_000)
    hall.play()
    assert hall.refusal(course.start, 50_000) is TournamentWhy.PAUSED
    hall.do(course.resume, 60_000)
    assert hall.tournament.stage is Stage.BREAK


def test_a_pause_before_the_start_keeps_the_announced_time():
    hall = Hall(3, starts_at=9000)
    hall.do(course.pause, Cause.ORGANISER, 2000)
    hall.do(course.resume, 5000)
    assert hall.tournament.due == 8400


def test_a_pause_that_nobody_ends_cancels_it():
    hall = Hall.begun(4)
    hall.do(course.pause, Cause.ORGANISER, hall.now)
    hall.wait()
    assert hall.tournament.cancelled is Cause.FORGOTTEN


def test_when_the_players_have_gone_it_ends_on_what_was_played():
    hall = Hall.begun(3)
    hall.play()
    hall.do(entries.leave, 1)
    hall.do(entries.leave, 2)
    hall.wait()
    assert hall.told(News.PODIUM) == [(1, 2, 3)]


def test_nobody_wins_a_tournament_in_which_nobody_played():
    hall = Hall.begun(3)
    hall.play(forfeits=[1, 2, 3])
    hall.wait()
    assert hall.tournament.cancelled is Cause.TOO_FEW


def test_a_correction_moves_the_others_down_and_is_kept_with_its_reason():
    hall = Hall.begun(4, rounds=1)
    hall.finish({1: 300, 2: 100, 3: 100, 4: 0})
    hall.do(correct, Amend(4, 2, "wrong seat", score=150), ORGANISER, 5)
    assert [(r.player, r.place) for r in hall.tournament.pairings[0].results if r.player != 3] == [
        (1, 1),
        (4, 2),
        (2, 3),
    ]
    (kept,) = hall.tournament.corrections
    assert (kept.before.place, kept.after.score, kept.reason, kept.by) == (4, 150, "wrong seat", ORGANISER)
    assert hall.order[:2] == [1, 4]


def test_a_correction_needs_a_result_a_place_and_a_reason():
    hall = Hall.begun(3)
    assert hall.refusal(correct, Amend(1, 1, "why"), ORGANISER, 5) is TournamentWhy.NO_RESULT
    hall.play()
    assert hall.refusal(correct, Amend(1, 4, "why", round=1), ORGANISER, 5) is TournamentWhy.NO_SUCH_PLACE
    assert hall.refusal(correct, Amend(1, 2, "", round=1), ORGANISER, 5) is TournamentWhy.NO_REASON


def test_a_knockout_result_can_be_corrected_until_the_next_round_is_seated():
    hall = Hall.begun(8, format=Format.KNOCKOUT)
    hall.play(forfeits=[8])
    hall.do(correct, Amend(8, 1, "Discord was down"), ORGANISER, 5)
    hall.wait()
    assert 8 in hall.seated
    assert hall.refusal(correct, Amend(8, 4, "why", round=1), ORGANISER, 5) is TournamentWhy.BUILT_UPON


def test_the_last_hand_has_time_to_be_played_out_at_a_long_clock():
    hall = Hall.begun(4, round_minutes=30, clock=300)
    hall.wait()
    assert hall.tournament.due - hall.now == 200 * 60


def test_a_correction_that_changes_the_podium_has_it_announced_again():
    hall = Hall.begun(4, rounds=1)
    hall.play()
    hall.do(correct, Amend(1, 1, "a slip in the score", score=5), ORGANISER, 5)
    hall.do(correct, Amend(4, 1, "wrong seat"), ORGANISER, 5)
    assert hall.told(News.PODIUM) == [(1, 2, 3), (4, 1, 2)]


def test_terms_change_only_before_the_start_and_never_turn_a_player_out():
    hall = Hall(4, starts_at=9000)
    terms = hall.tournament.terms
    assert hall.refusal(course.edit, replace(terms, limit=3), hall.now) is TournamentWhy.LIMIT_TOO_LOW
    hall.do(course.edit, replace(terms, starts_at=1300), hall.now)
    assert (hall.tournament.due, hall.told(News.CHECK_IN)) == (1300, [(1, 2, 3, 4)])
    hall.join(1, 2, 3)
    hall.wait()
    assert hall.refusal(course.edit, terms, hall.now) is TournamentWhy.STARTED

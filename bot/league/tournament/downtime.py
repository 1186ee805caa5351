"""A long downtime in mid-round. The players may have gone, so no clock runs, though those who are there may play."""

from dataclasses import replace

from bot.league.tournament import course
from bot.league.tournament.state import Cause, Stage, Tournament


def interrupt(tournament: Tournament, now: int) -> Tournament:
    """It takes the place of a pause for trouble with Discord, in which the tables that can play go on."""
    is_stopped = tournament.pause is not None and tournament.pause.cause in (Cause.ORGANISER, Cause.DOWNTIME)
    if is_stopped or tournament.stage is not Stage.PLAYING or not tournament.terms.system.gathers:
        return tournament
    if tournament.pause:
        left = tournament.pause.left
        tournament = replace(tournament, pause=None, due=None if left is None else now + left)
    return course.pause(tournament, Cause.DOWNTIME, now)


def is_interrupted(tournament: Tournament) -> bool:
    return tournament.pause is not None and tournament.pause.cause is Cause.DOWNTIME


def go_on_if_played(tournament: Tournament, now: int) -> Tournament:
    """Players who have finished the round with no clock are evidently there, and needn't wait for the organiser."""
    return course.resume(tournament, now) if is_interrupted(tournament) and not tournament.unfinished else tournament

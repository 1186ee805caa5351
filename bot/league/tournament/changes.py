"""Telling players what a change has done to them: who now goes on, how lots fell, and a new podium."""

from collections.abc import Iterator

from bot.league.tournament.formats import fates, settled_by_lot
from bot.league.tournament.ranking import level_for_title, podium
from bot.league.tournament.state import NOTICE_MEMBERS, News, Notice, Stage, Tournament


def tell_changes(before: Tournament, after: Tournament) -> Tournament:
    """After something that nobody could foresee at their table: a drop-out, a return or a correction."""
    old, new, steps = fates(before), fates(after), _steps(after)
    for news, goes_on in ((News.THROUGH, True), (News.DISPLACED, False)):
        if told := [p for p in after.active if new.get(p) is goes_on and old.get(p) is not goes_on and p in old]:
            after = after.telling(news, told)
    after = tell_lots(after)
    return after if steps == _steps(before) else after.telling(News.PODIUM, steps, len(after.corrections))


def tell_lots(tournament: Tournament) -> Tournament:
    """Each draw once. Its members are those who were level, the winners first, and its number is how many won."""
    for tied, winners in _lots(tournament):
        if Notice(News.LOTS, tied[:NOTICE_MEMBERS], winners) not in tournament.notices:
            tournament = tournament.telling(News.LOTS, tied[:NOTICE_MEMBERS], winners)
    return tournament


def _lots(tournament: Tournament) -> Iterator[tuple[tuple[int, ...], int]]:
    if tournament.stage is Stage.FINISHED and (level := level_for_title(tournament)):
        yield level, 1
    for contest in settled_by_lot(tournament):
        yield contest.tied, len(set(contest.tied) & set(contest.winners))


def _steps(tournament: Tournament) -> dict[int, int]:
    """Each player's place on the podium, once there is one."""
    return {line.entrant.id: line.place for line in podium(tournament)} if tournament.stage is Stage.FINISHED else {}

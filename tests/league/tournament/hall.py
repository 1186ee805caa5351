"""A tournament with a clock, and results that the test chooses."""

import pytest

from bot.declines import Declined
from bot.league.seating.plans import plan
from bot.league.tournament import course, entries, formats, rounds
from bot.league.tournament.ranking import ranking
from bot.league.tournament.state import Result, Stage, Tournament
from bot.league.tournament.terms import Terms

ORGANISER = 1000


def results(scores, forfeits=(), won=None, best=None):
    """From each player's total."""
    merits = {player: (player not in forfeits, score) for player, score in scores.items()}
    return [
        Result(
            player,
            place=1 + sum(other > merits[player] for other in merits.values()),
            score=score,
            hands=2,
            won=(won or {}).get(player, 0),
            best=(best or {}).get(player, 0),
            forfeit=player in forfeits,
        )
        for player, score in scores.items()
    ]


class Hall:
    """Players are numbered from 1."""

    def __init__(self, players=0, **terms):
        self.now = 1000
        self.tournament = course.announce(Tournament(1, 1, 1, ORGANISER, Terms("Cupa", **terms), seed=7), self.now)
        self.join(*range(1, players + 1))

    @classmethod
    def begun(cls, players, **terms):
        hall = cls(players, **terms)
        hall.start(range(1, players + 1))
        return hall

    def start(self, players):
        self.do(course.start, self.now)
        self.join(*players)

    def name(self, player):
        return f"P{player}"

    def do(self, change, *args):
        self.tournament = course.settle(change(self.tournament, *args), self.now)
        if self.tournament.stage is Stage.SEATING and not self.tournament.pause:
            draw = formats.next_draw(self.tournament)
            seating = formats.standing_plan(self.tournament) or plan(*draw, effort=1)
            self.tournament = rounds.seat(self.tournament, seating, self.now)
        self.open_tables()

    def open_tables(self):
        for pairing in self.tournament.unfinished:
            if pairing.table_id is None:
                table_id = 1000 * pairing.round + pairing.number
                self.tournament = rounds.open_table(self.tournament, pairing, table_id, table_id, self.now)

    def refusal(self, change, *args):
        with pytest.raises(Declined) as refusal:
            self.do(change, *args)
        return refusal.value.why

    def join(self, *players):
        for player in players:
            self.do(entries.join, player, self.name(player))

    def wait(self):
        self.now = self.tournament.due
        self.do(course.meet_deadline, self.now)

    def finish(self, scores, **more):
        """End the table at which these players sit."""
        (pairing,) = (pairing for pairing in self.tournament.unfinished if set(pairing.players) == set(scores))
        self.do(rounds.record, pairing.table_id, results(scores, **more))

    def play(self, score=lambda player: -player, **more):
        """End every open table. Unless told otherwise, the lower number wins."""
        for pairing in self.tournament.unfinished:
            scores = {player: score(player) for player in pairing.players}
            self.tournament = rounds.record(self.tournament, pairing.table_id, results(scores, **more))
        self.do(lambda tournament: tournament)

    def play_out(self, *args):
        while not self.tournament.is_over:
            self.play(*args) if self.tournament.unfinished else self.wait()

    @property
    def seated(self):
        return sorted(player for pairing in self.tournament.unfinished for player in pairing.players)

    @property
    def order(self):
        return [line.entrant.id for line in ranking(self.tournament)]

    def told(self, news):
        return [notice.members for notice in self.tournament.notices if notice.news is news]

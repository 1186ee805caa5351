"""What is at stake at a tournament's table."""

from dataclasses import replace
from random import Random

import pytest

from bot.league.tournament.ranking import ranking
from bot.league.tournament.stakes import Need, stakes
from bot.league.tournament.state import Entrant, Pairing, Result, Stage, Tournament
from bot.league.tournament.terms import Format, Terms
from bot.present.language import ENGLISH, language
from bot.present.watch.stakes import stake_words

NAMES = dict(enumerate(("Ana", "Dan", "Mara", "Radu", "Ioana", "Vlad", "Oana", "Tudor"), 1))


def finished(pairing, places=None, scores=(0, 0, 0, 0)):
    places = places or range(1, len(pairing.players) + 1)
    return replace(
        pairing, results=tuple(Result(*each, hands=1) for each in zip(pairing.players, places, scores, strict=False))
    )


def cup(*rounds, **terms):
    """Each round's tables as digits, in the order in which they finished. The last round is in play."""
    pairings = [
        Pairing(number, table, tuple(map(int, players)))
        for number, tables in enumerate(rounds, 1)
        for table, players in enumerate(tables.split(), 1)
    ]
    entrants = tuple(Entrant(player, NAMES[player]) for player in {p for each in pairings for p in each.players})
    pairings = tuple(finished(each) if each.round < len(rounds) else each for each in pairings)
    terms = Terms("Cupa", **{"rounds": len(rounds)} | terms)
    return Tournament(1, 1, 1, 1, terms, 0, Stage.PLAYING, entrants=entrants, pairings=pairings)


def told(tournament, _=ENGLISH, **changes):
    pairing = replace(tournament.unfinished[0], **changes)
    return stake_words(tournament, pairing, [NAMES[player] for player in pairing.players], _)


def test_the_leader_is_told_whom_to_finish_above_and_so_is_the_challenger():
    tournament = cup("1234", "1234", "1234", "2134", "1234")
    assert told(tournament) == (
        "Ana makes sure of the cup by finishing above Dan. Dan must finish above Ana to have a chance of the cup."
    )
    assert told(cup("1234", "2134", "1234"), language("ro")) == (
        "Ana își asigură cupa dacă termină peste Dan. Dan își asigură cupa dacă termină peste Ana."
    )


def test_another_table_can_keep_it_open_or_settle_it():
    tournament = cup("1234 5678", "1278 5634")
    assert told(tournament).startswith("Ana can still win the cup, but it depends on other results.")
    settled = tournament.with_pairing(finished(tournament.pairings[-1], (4, 3, 2, 1)))
    assert told(settled).startswith("Ana makes sure of the cup by ")


def test_what_is_already_decided():
    assert told(cup(*["1234"] * 5)) == "Ana is sure of the cup."
    assert told(cup("1234 5678", "1234 5678", "3478 1256")) == "Nobody at this table can still win the cup."
    assert told(cup("1234", final=True)) == "Ana, Dan, Mara, and Radu are sure of a place in the final."


def test_other_tables_say_what_they_are_for():
    assert told(cup("123", rounds=3)) == "The places here earn 3 / 1.5 / 0 tournament points."
    assert told(cup("21", "12", rounds=3)) == "A win adds 3 tournament points. So far: Dan 3 · Ana 0."
    assert told(cup("1234 5678", format=Format.KNOCKOUT)) == "The top 2 go on."
    final = replace(cup("1234", "1234", rounds=1, final=True), final_round=2)
    assert told(final) == "Whoever wins this match takes the cup."
    assert told(final, play_off=True) == "This play-off breaks a tie for the cup."
    assert told(cup("12", final=True), play_off=True) == "This play-off breaks a tie for a place in the final."


@pytest.mark.parametrize("final", [False, True])
def test_the_real_standings_bear_out_every_claim(final):
    chance, needs = Random(0), set()
    for _ in range(30):
        orders = ["".join(chance.sample("1234567", 7)) for _ in range(chance.randint(2, 4))]
        tournament = cup(*(f"{order[:4]} {order[4:]}" for order in orders), final=final)
        here, there = tournament.unfinished
        claims = {stake.seat: stake for stake in stakes(tournament, here)}
        needs |= {stake.need for stake in claims.values()}
        for _ in range(20):
            ended = tournament
            for pairing in (there, here):
                scores = [chance.randrange(6) for _ in pairing.players]
                places = [1 + sum(other > score for other in scores) for score in scores]
                ended = ended.with_pairing(
                    finished(pairing, places, [score + chance.randrange(99) for score in scores])
                )
            through = [line.entrant.id for line in ranking(ended)][: 4 if final else 1]
            for seat, player in enumerate(here.players):
                if (stake := claims.get(seat)) is None:
                    assert player not in through
                    continue
                above = all(places[seat] < places[rival] for rival in stake.rivals)
                in_top = sum(place <= places[seat] for place in places) <= stake.top
                is_sure = {Need.NOTHING: True, Need.ENOUGH_ABOVE: above, Need.ENOUGH_TOP: in_top}.get(stake.need)
                assert not is_sure if player not in through else (above or stake.need is not Need.MUST_ABOVE)
    assert len(needs) >= 4

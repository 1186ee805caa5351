from random import Random

import pytest

from bot.league.ratings import START, Rating, rated


@pytest.mark.parametrize("places", [(1, 2), (1, 1), (2, 3, 1), (1, 1, 3, 4), (4, 2, 1, 2), (3, 1, 3, 1)])
def test_among_newcomers_a_better_place_gains_more_and_a_shared_one_the_same(places):
    changes = [rating.last_change for rating in rated([Rating()] * len(places), places, 0)]
    assert tuple(1 + sum(other > change for other in changes) for change in changes) == places
    assert abs(sum(changes)) <= 1


def test_beating_a_stronger_player_is_worth_more():
    gains = [rated([Rating(), Rating(mu)], (1, 2), 0)[0].last_change for mu in (1300, 1500, 1700)]
    assert 0 < gains[0] < gains[1] < gains[2]


def test_a_rating_settles_near_the_true_gap_and_its_changes_add_up_to_it():
    chance, ratings, changes = Random(1), [Rating(), Rating()], []
    for match in range(300):
        ratings = rated(ratings, (1, 2) if chance.random() < 0.75 else (2, 1), match)
        changes.append(ratings[0].last_change)
    steps = ratings[0].steps
    # Three wins in four are 191 points of Elo.
    assert (
        150 < sum(ours.rating - theirs.rating for ours, theirs in zip(steps, ratings[1].steps, strict=True)) / 300 < 250
    )
    assert max(map(abs, changes[-50:])) < abs(changes[0]) / 2
    assert steps[-1] == (299, START + sum(changes))

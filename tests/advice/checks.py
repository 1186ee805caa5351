"""What the solver's answers must satisfy, each replayed through the referee."""

from bot.advice.building import build, fullest
from bot.advice.grouping import grouping
from bot.advice.offers import MAX_PLAYS, offers
from bot.advice.search import Goal, Work
from bot.advice.solver import finish, going_out, opening, usable_takes
from bot.game.choices import legal_takes, legal_throws
from bot.game.melds import check_meld
from bot.game.moves import PullAtu, Throw
from bot.game.referee import is_legal, play, play_all
from bot.game.scoring import score_sheet
from tests.advice.naive import outcomes


def score_of(view, moves):
    if moves is None:
        return None
    ended = play_all(view, view.mover, moves)
    assert ended.ended == "out"
    return score_sheet(ended)[view.mover].points


def opens(view, moves):
    if moves is None:
        return False
    assert isinstance(moves[-1], Throw)
    assert view.mover in play_all(view, view.mover, moves).opened - view.opened
    return True


def best_build(view):
    way = fullest(view, None, None)
    return way.moves if way else ()


def check_turn(view):
    """For a seat that has got its tile."""
    seat, truth = view.mover, outcomes(view)
    assert score_of(view, going_out(view)) == truth.best_out
    assert opens(view, opening(view)) == truth.opens
    for limit in (None, 1):
        moves = finish(view, limit)
        assert (moves is not None) == truth.finishes
        assert moves is None or isinstance(play_all(view, seat, moves).history[-1].move, Throw)
    built = play_all(view, seat, best_build(view))
    assert (
        built.laid[seat] - view.laid[seat] if legal_throws(built) else None
    ) == truth.most_laid or view.progress.pulled
    if seat not in view.opened and not view.progress.pulled and (view.new_melds or view.progress.taken):
        least = build(view, Goal.LEAST, Work(None))
        assert (least and least.points) == truth.least_laid
    offered = check_offers(view)
    assert [play.points for play in offered.plays if play.kind == "out"] == [truth.best_out] * (
        truth.best_out is not None
    )
    assert bool(offered.plays or legal_throws(view)) == truth.finishes
    assert offered.pulls_atu == (_after_pull(view) is not None)
    check_grouping(view)
    return truth


def check_start(view):
    """For a seat that is about to get a tile."""
    truths = {take: outcomes(play(view, view.mover, take)) for take in legal_takes(view)}
    usable = [take for take, truth in truths.items() if truth.finishes]
    assert usable_takes(view) == usable
    pulled = _after_pull(view)
    scores = [score for score in (pulled, *(truth.best_out for truth in truths.values())) if score is not None]
    assert score_of(view, going_out(view)) == max(scores, default=None)
    assert opens(view, opening(view)) == (view.mover not in view.opened and bool(usable or scores))
    offered = check_offers(view)
    assert offered.pulls_atu == (pulled is not None)
    assert [(offer.take, offer.opens, offer.goes_out) for offer in offered.takes] == [
        (take, truths[take].opens, truths[take].best_out is not None) for take in usable
    ]
    return usable


def check_offers(view):
    seat, offered = view.mover, offers(view)
    assert len({play.moves for play in offered.plays}) == len(offered.plays) <= MAX_PLAYS
    for kind, moves, points in offered.plays:
        after = play_all(view, seat, moves)
        if kind == "out":
            assert score_of(view, moves) == points
            continue
        assert moves
        assert legal_throws(after)
        opened = sum(meld.value for meld in after.new_melds)
        assert points == (opened if kind == "open" else after.laid[seat] - view.laid[seat])
    for offer in offered.takes:
        after = play_all(view, seat, (offer.take, *offer.use))
        assert after.progress.taken[0].kind in [tile.kind for tile in after.progress.placed]
    return offered


def check_grouping(view):
    groups = grouping(view)
    assert sorted([*(tile for group in groups.ready + groups.almost for tile in group), *groups.loose]) == sorted(
        view.rack
    )
    for meld in groups.ready:
        check_meld(meld, view.rules)
    return groups


def _after_pull(view):
    return outcomes(play(view, view.mover, PullAtu())).best_out if is_legal(view, view.mover, PullAtu()) else None

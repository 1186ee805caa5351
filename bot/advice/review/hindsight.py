"""What became of a missed chance: the seat made it good, or another seat profited. These are facts of later turns."""

from collections import Counter
from collections.abc import Sequence

from bot.advice.computers.plans import placed
from bot.advice.review.findings import Finding, Ground, Miss, Why
from bot.game.hand import Hand
from bot.game.moves import Add, Buy, Move, Take
from bot.game.referee import play_all
from bot.game.scoring import score_sheet
from bot.game.stages import Stage
from bot.game.tiles import JOKER, Tile, kinds

_LATER = 80  # stages; no hand of melded remi has more turns


def with_hindsight(stages: Sequence[Stage], finding: Finding) -> Finding:
    if finding.miss is Miss.OUT:
        return _of_a_way_out(stages, finding)
    if finding.miss not in (Miss.OPENING, Miss.BUY, Miss.LAY_OFF, Miss.MELD, Miss.TAKE):
        return finding
    if not stages[0].before.rules.is_closed and (mended := _mended_at(stages, finding)):
        return finding._replace(cost=0, mended_at=mended)
    finding = finding._replace(taken_at=_taken_at(stages, finding))
    return _of_a_joker(stages, finding) if finding.miss is Miss.BUY and finding.taken_at else finding


def _of_a_joker(stages: Sequence[Stage], finding: Finding) -> Finding:
    """To wait is a small risk. But if the computer would have bought, and a rival did, it cost the joker."""
    hand, bought = stages[finding.stage].before, _melds_bought_from(finding.moves)
    if not bought & _melds_bought_from(finding.opinion) & _melds_bought_from(stages[finding.taken_at].moves):
        return finding
    cost = max(finding.cost, hand.rules.cost_of(JOKER) * (1 + hand.is_doubled))
    return finding._replace(cost=cost, risk=max(cost, finding.risk), why=Why(Ground.LOST_JOKER))


def _melds_bought_from(moves: Sequence[Move]) -> set[int]:
    return {move.meld for move in moves if isinstance(move, Buy)}


def _of_a_way_out(stages: Sequence[Stage], finding: Finding) -> Finding:
    """Both endings are known, so it cost no more than their difference."""
    stage, end, last = stages[finding.stage], stages[-1].after, len(stages) - 1
    seat = stage.before.mover
    if end.ended not in ("out", "stock"):
        return finding
    lost = _lead(play_all(stage.part_way(finding.made), seat, finding.moves), seat) - _lead(end, seat)
    if lost <= 0:
        return finding._replace(cost=0, mended_at=last)
    taken_at = last if end.ended == "out" and end.mover != seat else 0
    return finding._replace(cost=min(finding.cost, round(lost)), taken_at=taken_at)


def _lead(hand: Hand, seat: int) -> float:
    """Over the other seats' mean."""
    points = [score.points for score in score_sheet(hand)]
    return (len(points) * points[seat] - sum(points)) / (len(points) - 1)


def _mended_at(stages: Sequence[Stage], finding: Finding) -> int:
    """The stage by which the seat had put down all the same tiles after all, or 0."""
    stage = stages[finding.stage]
    seat, wanted = stage.before.mover, _deeds(finding.moves)
    wanted -= _deeds(stage.moves[finding.made :])
    for index, later in enumerate(stages[finding.stage + 1 :], finding.stage + 1):
        if later.before.mover == seat:
            if wanted and not (wanted := wanted - _deeds(later.moves)):
                return index
        elif finding.miss is Miss.OPENING and len(later.steps[0].taken) > 1:
            break  # the row was cleared while the seat couldn't reach into it
    return 0


def _deeds(moves: Sequence[Move]) -> Counter[Tile | int]:
    """The tiles put down, and the melds whose jokers were bought."""
    deeds: Counter[Tile | int] = Counter(move.meld for move in moves if isinstance(move, Buy))
    deeds.update(kinds(tile for move in moves if not isinstance(move, Buy) for tile in placed(move)))
    return deeds


def _taken_at(stages: Sequence[Stage], finding: Finding) -> int:
    """The stage at which another seat bought that joker, filled that place or took that tile from the row, or 0."""
    stage, first = stages[finding.stage], finding.moves[0]
    place = len(stage.before.row) - first.depth if isinstance(first, Take) else None
    spots = {_spot(move) for move in finding.moves if isinstance(move, Add | Buy) and move.tile in finding.tiles}
    for index, later in enumerate(stages[finding.stage : finding.stage + _LATER], finding.stage):
        is_gone = place is not None and len(later.before.row) - len(later.steps[0].taken) <= place
        if later.before.mover != stage.before.mover:
            if is_gone or spots.intersection(_spot(move) for move in later.moves if isinstance(move, Add | Buy)):
                return index
        elif is_gone:
            place = None
    return 0


def _spot(move: Add | Buy) -> tuple[int, Tile | None]:
    return move.meld, move.tile if isinstance(move, Add) else None

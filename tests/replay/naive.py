"""What a turn missed, found by trying every legal move through the referee."""

from bot.game.choices import legal_takes, legal_throws
from bot.game.effects import apply
from bot.game.moves import Add, Buy, Draw, Lay, PullAtu
from bot.game.referee import is_legal
from bot.game.scoring import score_sheet
from tests.advice.naive import building_moves, position_key

MOST_POSITIONS = 150
MOST_TILES = 9


class TooBig(Exception):
    pass


def missed(stage):
    """The kinds that a review of this turn of melded remi must name."""
    seat, moves = stage.before.mover, stage.moves
    start, end = stage.before.seen_by(seat), stage.part_way(len(moves) - 1).seen_by(seat)
    gets = [get for get in (*legal_takes(start), PullAtu()) if is_legal(start, seat, get)]
    holdings = [apply(start, seat, get) for get in gets] + [stage.part_way(1).seen_by(seat)] * (moves[0] == Draw())
    if any(len(view.rack) > MOST_TILES for view in holdings):
        raise TooBig
    endings = list(_endings(holdings))
    outs = [apply(view, seat, legal_throws(view)[0]) for view in endings if len(view.rack) == 1]
    if outs:
        best = max(score_sheet(out)[seat].points for out in outs)
        if stage.after.ended != "out":
            return {"out"}
        return {"better_out"} if best > score_sheet(stage.after)[seat].points else set()
    if seat not in stage.after.opened:
        return {"open"} if any(view.new_melds for view in endings) else set()
    kinds = set()
    if not end.progress.bought and any(view.progress.bought for view in endings):
        kinds.add("buy")
    for move in building_moves(end, {}):
        if isinstance(move, Lay) and not any(tile.is_joker for tile in move.tiles):
            kinds.add("lay")
        if isinstance(move, Add) and not move.tile.is_joker:
            kinds.add("add")
    if any(_lays_off_what_was_left(start, view, end) for view in endings):
        kinds.add("add")
    return kinds


def missed_in_the_row(stage):
    """For a turn of any size: the tiles left in the row that one take and one move would have put on the table."""
    seat, end = stage.before.mover, stage.part_way(len(stage.moves) - 1)
    for take in legal_takes(stage.before):
        taken = apply(stage.before, seat, take)
        for number, meld in enumerate(end.melds[: len(taken.melds)], 1) if len(taken.row) < len(end.row) else ():
            tile = taken.progress.taken[0]
            moves = [Add(number, tile, side) for side in meld.ends_for(tile)]
            for move in moves + [Buy(number, tile)] * bool(meld.jokers_for(tile) and not end.progress.bought):
                if is_legal(taken, seat, move) and legal_throws(apply(taken, seat, move)):
                    yield tile


def _lays_off_what_was_left(start, view, end):
    """With no joker bought or added: that is another kind of chance, or none."""
    made = [step.move for step in view.history[len(start.history) :]]
    adds = [move for move in made if isinstance(move, Add) and move.meld <= len(start.melds)]
    if any(isinstance(move, Buy) for move in made) or any(add.tile.is_joker for add in adds):
        return False
    left = start.row[len(view.row) : len(end.row)]
    return any(add.tile in left and end.melds[add.meld - 1].ends_for(add.tile) for add in adds)


def _endings(waiting):
    seen, lays = set(), {}
    while waiting:
        view = waiting.pop()
        if legal_throws(view):
            yield view
        for move in building_moves(view, lays):
            after = apply(view, view.mover, move)
            if (key := (position_key(after), after.row, after.progress.drawn)) not in seen:
                seen.add(key)
                waiting.append(after)
        if len(seen) > MOST_POSITIONS:
            raise TooBig

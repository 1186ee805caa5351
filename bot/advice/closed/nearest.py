"""The board that a rack is nearest to, and the rack laid out for it."""

from collections import Counter
from typing import NamedTuple

from bot.advice.closed.goals import Goal, goals, is_worth_checking, missing
from bot.game.boards import BOARD_POINTS, BOARD_SIZE, best_board
from bot.game.melds import check_meld
from bot.game.refusals import Refused
from bot.game.rules import Rules
from bot.game.tiles import Tile, Tiles, by_colour, without


class Nearest(NamedTuple):
    """`ready`, `almost` and `loose` together are the rack."""

    name: str
    missing: int  # the open places, whether or not their tiles are still to be had; with none, the rack can close
    points: int
    ready: tuple[Tiles, ...]
    almost: tuple[Tiles, ...]
    loose: Tiles


def nearest_board(rack: Tiles, rules: Rules) -> Nearest:
    """The board that is the fewest tiles away, and of those the dearest."""
    rack = tuple(sorted(rack, key=by_colour))
    # Only a record can hold more, and such a rack never closes.
    tiles, extra = rack[: BOARD_SIZE + 1], rack[BOARD_SIZE + 1 :]
    if is_worth_checking(tiles) and (whole := _whole(tiles, rules)):
        return whole._replace(loose=whole.loose + extra)
    goal = goals(tiles)[0]
    short = missing(goal, sum(tile.is_joker for tile in tiles))
    groups = _groups(goal, tiles)
    ready = tuple(group for group in groups if _is_ready(goal.name, group, rules))
    almost = tuple(group for group in groups if not _is_ready(goal.name, group, rules))
    return Nearest(goal.name, short, BOARD_POINTS[goal.name], ready, almost, without(rack, sum(groups, ())))


def _whole(tiles: Tiles, rules: Rules) -> Nearest | None:
    spares: list[Tiles] = [(tile,) for tile in dict.fromkeys(tiles)] if len(tiles) > BOARD_SIZE else [()]
    boards = [(board, spare) for spare in spares if (board := best_board(without(tiles, spare), rules))]
    if not boards:
        return None
    # A joker thrown doubles the board [S5].
    board, spare = max(boards, key=lambda found: found[0].points * (1 + any(tile.is_joker for tile in found[1])))
    return Nearest(board.name, 0, board.points, board.groups, (), spare)


def _groups(goal: Goal, tiles: Tiles) -> list[Tiles]:
    """The held part of each of the goal's groups, the jokers going where least is lacking. A lone tile is no group."""
    rest, jokers = Counter(tiles), [tile for tile in tiles if tile.is_joker]
    frames = []
    for frame in goal.frames():
        places = []
        for tile in frame:
            places.append(tile if rest[tile] > 0 else None)
            rest[tile] -= 1
        frames.append(places)
    for places in sorted(frames, key=lambda places: places.count(None)):
        for _ in range(len(jokers) if goal.name == "mosaic" else 1):
            if jokers and None in places:
                places[_gap(places)] = jokers.pop()
    groups = [tuple(tile for tile in places if tile) for places in frames]
    return sorted((group for group in groups if len(group) > 1), key=lambda group: min(map(by_colour, group)))


def _gap(places: list[Tile | None]) -> int:
    """An open place between held tiles, or else beside them."""
    held = [index for index, tile in enumerate(places) if tile] or [0]
    open_places = (index for index, tile in enumerate(places) if tile is None)
    return min(open_places, key=lambda index: max(held[0] - index, index - held[-1]))


def _is_ready(name: str, group: Tiles, rules: Rules) -> bool:
    if name in ("pairs", "mosaic"):
        return name == "pairs"
    try:
        check_meld(group, rules)
    except Refused:
        return False
    return True

"""All that the mover's panel offers, within a work limit."""

from typing import Literal, NamedTuple

from bot.advice.building import build, use_of, way_out
from bot.advice.grouping import ready_melds
from bot.advice.plays import Play, single_plays
from bot.advice.search import Goal, Work
from bot.advice.strays import Strays
from bot.advice.turn import after, can_build
from bot.game.choices import legal_takes, legal_throws
from bot.game.hand import View
from bot.game.moves import Add, Lay, Moves, PullAtu, Take, Throw
from bot.game.referee import is_legal
from bot.game.tiles import Tile, kinds, without

__all__ = ["MAX_PLAYS", "PANEL_LIMIT", "Offers", "Play", "TakeOffer", "offers", "throw_warning"]

PANEL_LIMIT = 4500  # nodes
MAX_PLAYS = 25
_SHARE = PANEL_LIMIT // 3  # no one question may starve the others


class TakeOffer(NamedTuple):
    take: Take
    use: Moves  # what puts the tile on the table, to be played straight after the take
    opens: bool
    goes_out: bool


class Offers(NamedTuple):
    takes: tuple[TakeOffer, ...] = ()
    plays: tuple[Play, ...] = ()
    pulls_atu: bool = False
    exact: bool = True  # False if the limit cut a search short


def offers(view: View) -> Offers:
    """Takes until a tile is got, and plays from then on."""
    if not view.is_to_move or view.is_first_turn:
        return Offers()
    strays = Strays(view)
    building, closing, pulling = Work(_SHARE), Work(_SHARE), Work(_SHARE)
    takes: tuple[TakeOffer, ...] = ()
    plays: tuple[Play, ...] = ()
    if can_build(view):
        plays = _plays(view, strays, building, closing)
    else:
        takes = tuple(filter(None, (_take(view, take, strays, building, closing) for take in legal_takes(view))))
    pulls = is_legal(view, view.mover, PullAtu()) and (
        any(PullAtu() in play.moves for play in plays[:1])
        or bool(way_out(after(view, (PullAtu(),)), pulling, first_found=True, strays=strays))
    )
    return Offers(takes, plays, pulls, building.exact and closing.exact and pulling.exact)


def throw_warning(view: View, tile: Tile) -> Literal["out", "joker", "meld"] | None:
    """What a legal throw would give up: going out, a joker, or a ready meld."""
    if not view.is_to_move or len(view.rack) == 1 or not is_legal(view, view.mover, Throw(tile)):
        return None
    if way_out(view, Work(_SHARE)):
        return "out"
    if len({throw.tile.kind for throw in legal_throws(view)}) == 1:
        return None
    if tile.is_joker:
        return "joker"
    ready = ready_melds(view, view.rack, keep=True)
    if sum(meld.count(tile) for meld in ready.melds) < view.rack.count(tile):
        return None
    return "meld" if ready_melds(view, without(view.rack, [tile]), keep=False).merit < ready.merit else None


def _take(view: View, take: Take, strays: Strays, building: Work, closing: Work) -> TakeOffer | None:
    use = use_of(view, take, building)
    out = way_out(after(view, (take,)), closing, first_found=True, strays=strays)
    opens = view.mover not in view.opened
    if use and opens:
        use = tuple(move for move in use if isinstance(move, Lay) and view.row[-1].kind in kinds(move.tiles))[:1]
    if not use and out:
        use = out.moves[:-1]
    return TakeOffer(take, use, opens, bool(out)) if use else None


def _plays(view: View, strays: Strays, building: Work, closing: Work) -> tuple[Play, ...]:
    out = way_out(view, closing, strays=strays)
    plays = [Play("out", *out)] if out else []
    if view.progress.pulled:
        return tuple(plays)
    opens = view.mover not in view.opened and not (view.new_melds and legal_throws(view))
    singles = [] if opens else list(single_plays(view, building))
    if opens:
        any_way = build(view, Goal.ANY, building)
        for goal in (Goal.MOST, Goal.LEAST) if any_way else ():
            if way := build(view, goal, building) or any_way:
                plays.append(Play("open", way.moves, sum(meld.value for meld in after(view, way.moves).new_melds)))
    elif (way := build(view, Goal.MOST, building)) and way.moves:
        if _is_single(way.moves):
            singles.insert(0, Play("lay" if isinstance(way.moves[0], Lay) else "add", *way))
        elif not any(_effect(way.moves) == _effect(play.moves) for play in singles):
            plays.append(Play("all", *way))
    distinct: dict[frozenset[tuple[object, int]], Play] = {}
    for play in (*plays, *singles):
        distinct.setdefault(_effect(play.moves), play)
    found = list(distinct.values())[:MAX_PLAYS]
    return tuple(sorted(found, key=lambda play: (0, 0) if play in plays else (1, -play.points)))


def _is_single(moves: Moves) -> bool:
    first = moves[0]
    if isinstance(first, Add):
        return all(isinstance(move, Add) and move.meld == first.meld for move in moves)
    return isinstance(first, Lay) and len(moves) == 1


def _effect(moves: Moves) -> frozenset[tuple[object, int]]:
    """The same for the same moves in any order."""
    return frozenset((move, moves.count(move)) for move in moves)

"""Whether a move is legal. A swap aside, that depends only on what the mover sees, so a view will do for a hand."""

from collections.abc import Iterable

from bot.game.boards import BOARD_SIZE, best_board
from bot.game.duties import check_duties
from bot.game.effects import H, apply
from bot.game.hand import Hand
from bot.game.melds import Meld, check_jokers, check_meld
from bot.game.moves import Add, Buy, Close, Draw, Lay, Move, PullAtu, Redeal, Swap, Take, Throw
from bot.game.refusals import Cause, Refused
from bot.game.tiles import COLOURS, Tile, Tiles, kinds, pairs_in, tile_class, without

STRICT_TAKE_RACK = 3
REDEAL_PAIRS = 3
MOST_TAKES_IN_A_ROW = 20


def play(hand: H, seat: int, move: Move) -> H:
    check(hand, seat, move)
    return apply(hand, seat, move)


def play_all(hand: H, seat: int, moves: Iterable[Move]) -> H:
    for move in moves:
        hand = play(hand, seat, move)
    return hand


def is_legal(hand: Hand, seat: int, move: Move) -> bool:
    try:
        check(hand, seat, move)
    except Refused:
        return False
    return True


def check(hand: Hand, seat: int, move: Move) -> None:
    """Raise `Refused` unless the seat may make this move now."""
    if hand.ended:
        raise Refused(Cause.HAND_OVER)
    if isinstance(move, Swap | Redeal):
        _check_pairs(hand, seat, move)
        return
    if seat != hand.mover:
        raise Refused(Cause.NOT_YOUR_TURN, seat=hand.mover)
    check_moment(hand, type(move))
    match move:
        case Take(depth):
            _check_take(hand, depth)
        case Lay(tiles):
            check_held(hand.racks[seat], tiles)
            check_meld(tiles, hand.rules)
            _check_one_is_kept(hand, len(tiles))
        case Add():
            _check_add(hand, move)
        case Buy():
            _check_buy(hand, move)
        case Throw(tile):
            _check_throw(hand, tile)
        case Close(tile):
            _check_close(hand, tile)


def check_moment(hand: Hand, verb: type[Move]) -> None:
    """Whether the turn is at the point for this kind of move [T1], [T2], [C1]."""
    if verb is Close and not hand.rules.is_closed:
        raise Refused(Cause.NO_CLOSE)
    if verb in (Lay, Add, Buy) and hand.rules.is_closed:
        raise Refused(Cause.NOTHING_LAID)
    if verb is PullAtu and not hand.rules.atu_pull:
        raise Refused(Cause.NO_ATU_PULL)
    if hand.turn == 0 and verb not in (Throw, Close):
        raise Refused(Cause.STARTER_THROWS)
    if hand.is_first_turn and verb not in (Draw, Throw) and not hand.rules.is_closed:
        raise Refused(Cause.FIRST_TURN)
    if verb is PullAtu:
        if hand.progress.pulled:
            raise Refused(Cause.ALREADY_PULLED)
    elif verb in (Draw, Take):
        if hand.progress.got_tile:
            raise Refused(Cause.ALREADY_DREW)
    elif not hand.progress.got_tile:
        raise Refused(Cause.DRAW_FIRST)


def check_held(rack: Tiles, tiles: Tiles) -> None:
    for tile in tiles:
        if tile not in rack:
            raise Refused(Cause.NOT_HELD, tile=tile)
        if rack.count(tile) < tiles.count(tile):
            raise Refused(Cause.ONE_COPY, tile=tile, count=rack.count(tile))


def _check_take(hand: Hand, depth: int) -> None:
    if hand.rules.is_closed:
        _check_closed_take(hand, depth)
    if not 1 <= depth <= len(hand.row):
        raise Refused(Cause.ROW_TOO_SHORT, count=len(hand.row))
    if depth > 1 and hand.mover not in hand.opened:
        raise Refused(Cause.TAKE_UNOPENED)
    if depth == len(hand.row) and hand.rules.first_discard == "dead":
        raise Refused(Cause.DEAD_DISCARD, tile=hand.row[0])
    held = len(hand.racks[hand.mover])
    if depth > 1 and hand.rules.deep_take == "strict" and held < STRICT_TAKE_RACK:
        raise Refused(Cause.RACK_TOO_SHORT, count=held, needed=STRICT_TAKE_RACK)


def _check_closed_take(hand: Hand, depth: int) -> None:
    """[C1]"""
    if depth > 1:
        raise Refused(Cause.ONLY_TOP)
    # Every turn but the starter's first is two steps.
    takes = sum(isinstance(step.move, Take) for step in hand.history[-2 * MOST_TAKES_IN_A_ROW :])
    if takes == MOST_TAKES_IN_A_ROW:
        raise Refused(Cause.MUST_DRAW, count=takes)


def _check_add(hand: Hand, move: Add) -> None:
    rules, tile = hand.rules, move.tile
    meld = _meld(hand, move.meld)
    check_held(hand.racks[hand.mover], (tile,))
    if hand.mover not in hand.opened and not (rules.opening_layoff == "own" and meld.turn == hand.turn):
        if meld.turn == hand.turn and meld.ends_for(tile):
            raise Refused(Cause.ADD_WHILE_OPENING, tile=tile)
        raise Refused(Cause.ADD_UNOPENED)
    if tile.is_joker and rules.joker_layoff == "no":
        raise Refused(Cause.JOKER_NOT_ADDED)
    if tile.is_joker and rules.joker_layoff == "own" and meld.owner != hand.mover:
        raise Refused(Cause.JOKER_ONLY_ON_OWN)
    ends = meld.ends_for(tile)
    if not ends:
        raise Refused(Cause.DOES_NOT_FIT, tile=tile, meld=meld)
    check_jokers((*meld.tiles, tile), rules)
    if meld.is_run and move.end is not None and move.end not in ends:
        raise Refused(Cause.WRONG_END, tile=tile, meld=meld)
    _check_one_is_kept(hand, 1)
    if len(ends) > 1 and move.end is None:
        raise Refused(Cause.WHICH_END, tile=tile, meld=meld)


def _check_buy(hand: Hand, move: Buy) -> None:
    meld = _meld(hand, move.meld)
    check_held(hand.racks[hand.mover], (move.tile,))
    if hand.mover not in hand.opened:
        raise Refused(Cause.BUY_UNOPENED)
    jokers = [meld.slots[index] for index in meld.jokers_for(move.tile)]
    if not jokers:
        raise Refused(Cause.NO_JOKER_FOR_TILE, tile=move.tile, meld=meld)
    if all(slot.tile.spent for slot in jokers):
        raise Refused(Cause.JOKER_SPENT)
    if all(slot.tile.spent or slot.turn == hand.turn for slot in jokers):
        raise Refused(Cause.JOKER_JUST_LAID)
    if not meld.is_run and hand.rules.set_joker == "full" and len(meld.slots) < len(COLOURS):
        raise Refused(Cause.SET_NOT_FULL)


def _check_throw(hand: Hand, tile: Tile) -> None:
    rack = hand.racks[hand.mover]
    check_held(rack, (tile,))
    if not hand.rules.is_closed:
        check_duties(hand)
    elif tile.kind in kinds(hand.progress.taken) and kinds(rack)[tile.kind] < 2:
        raise Refused(Cause.THROW_BACK, tile=tile)
    if tile.is_joker and hand.rules.joker_throw == "closing" and not all(held.is_joker for held in rack):
        raise Refused(Cause.JOKER_THROW)


def _check_close(hand: Hand, tile: Tile) -> None:
    """[C2]"""
    rack = hand.racks[hand.mover]
    check_held(rack, (tile,))
    if len(rack) - 1 != BOARD_SIZE:
        raise Refused(Cause.BOARD_SIZE, count=len(rack) - 1)
    if best_board(without(rack, (tile,)), hand.rules) is None:
        raise Refused(Cause.NO_BOARD, tile=tile)


def _check_pairs(hand: Hand, seat: int, move: Swap | Redeal) -> None:
    """[P1] to [P3]"""
    if not hand.rules.pairs:
        raise Refused(Cause.NO_PAIRS)
    if isinstance(move, Swap) and not hand.rules.has_swaps:
        raise Refused(Cause.NO_SWAPS)
    if hand.turn:
        raise Refused(Cause.PAIRS_OVER)
    if isinstance(move, Redeal):
        if hand.history:
            raise Refused(Cause.REDEAL_AFTER_SWAP)
        pairs = len(pairs_in(hand.racks[seat]))
        if pairs < REDEAL_PAIRS:
            raise Refused(Cause.TOO_FEW_PAIRS, count=pairs, needed=REDEAL_PAIRS)
        return
    if move.partner == seat:
        raise Refused(Cause.SWAP_WITH_SELF)
    for holder, tile in ((seat, move.given), (move.partner, move.received)):
        if tile not in hand.racks[holder] or kinds(hand.racks[holder])[tile.kind] < 2:
            raise Refused(Cause.NO_PAIR, seat=holder, tile=tile)
    if not hand.rules.may_swap(tile_class(move.given), tile_class(move.received)):
        raise Refused(Cause.OTHER_CLASS)


def _check_one_is_kept(hand: Hand, leaving: int) -> None:
    if leaving >= len(hand.racks[hand.mover]):
        raise Refused(Cause.KEEP_ONE)


def _meld(hand: Hand, number: int) -> Meld:
    if not 1 <= number <= len(hand.melds):
        raise Refused(Cause.NO_SUCH_MELD, number=number, count=len(hand.melds))
    return hand.melds[number - 1]

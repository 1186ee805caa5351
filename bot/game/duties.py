"""What a turn still owes before it may end: the opening, and the use of a taken tile, a bought joker or the atu."""

from collections import Counter

from bot.game.hand import Hand
from bot.game.melds import Meld
from bot.game.refusals import Cause, Refused
from bot.game.rules import Rules
from bot.game.tiles import ACE, SPENT_JOKER, kinds


def check_duties(hand: Hand) -> None:
    """Refuse, as the throw would, a turn that leaves something undone."""
    melds = hand.new_melds
    if melds and hand.mover not in hand.opened:
        points = sum(meld.value for meld in melds)
        if points < hand.rules.opening_points:
            raise Refused(Cause.OPENING_POINTS, points=points, needed=hand.rules.opening_points)
        if lack := missing_shape(melds, hand.rules):
            raise Refused(lack)
    melded = [tile for meld in melds for tile in meld.tiles]
    if hand.progress.pulled and hand.atu not in kinds(melded):
        raise Refused(Cause.ATU_NOT_MELDED, tile=hand.atu)
    if hand.progress.taken:
        _check_taken(hand)
    if hand.rules.bought_joker == "meld_now" and melded.count(SPENT_JOKER) < hand.progress.bought:
        raise Refused(Cause.JOKER_UNUSED)
    if hand.progress.pulled and (left := len(hand.racks[hand.mover]) - 1):
        raise Refused(Cause.ATU_NOT_OUT, count=left)


def missing_shape(melds: tuple[Meld, ...], rules: Rules) -> Cause | None:
    """The run or the set that these melds lack to open [O1]."""
    if rules.aces_open and any(not meld.is_run and meld.low == ACE for meld in melds):
        return None
    if not any(meld.is_run for meld in melds):
        return Cause.OPENING_NEEDS_RUN
    if rules.opening_needs == "run_and_set" and all(meld.is_run for meld in melds):
        return Cause.OPENING_NEEDS_SET
    return None


def _check_taken(hand: Hand) -> None:
    """[B1], [B4], and the twin's clause in [A1]."""
    progress = hand.progress
    tile = progress.taken[0].kind
    on_table = kinds(progress.placed)[tile]
    if hand.rules.deep_take == "strict" and len(progress.taken) > 1:
        melds = [kinds(meld.tiles) for meld in hand.new_melds]
        held = kinds(progress.held_before)
        if not any(tile in meld and ((meld - Counter([tile])) & held).total() >= 2 for meld in melds):
            raise Refused(Cause.TAKEN_NOT_MELDED, tile=tile)
        on_table = sum(meld[tile] for meld in melds)
    if not on_table:
        raise Refused(Cause.TAKEN_UNUSED if hand.mover in hand.opened else Cause.TAKEN_NOT_OPENED, tile=tile)
    if progress.pulled and tile == hand.atu and on_table < 2:
        raise Refused(Cause.TWIN_UNUSED, tile=tile)

"""How a match looks from outside: the public's view of its latest turns, and each seat's chances at them."""

from collections import deque

from bot.advice.chances import Chances, match_chances
from bot.game.effects import apply
from bot.game.hand import Hand, View
from bot.table.sight import Sight
from bot.table.state import Table


def latest_turns(table: Table, count: int) -> tuple[View, ...]:
    """As each began, the turn in play last. So nothing here moves until a tile is thrown."""
    if table.hand is None or table.hand.ended:
        return ()
    hand = Hand.begin(table.setup.rules, table.hands[-1].deal)
    starts = deque([hand], count)
    for step in table.hand.history:
        hand = apply(hand, step.seat, step.move)
        if hand.turn != starts[-1].turn:
            starts.append(hand)
    return tuple(start.seen_by(None) for start in starts)


def seat_chances(sight: Sight, view: View) -> Chances:
    """Of winning the match. Whoever has left a ranked one can't win it, whatever is played for them."""
    chances = match_chances(view, sight.match)
    left = [sight.is_ranked and player.left for player in sight.players]
    kept = [0 if has_left else chance for chance, has_left in zip(chances, left, strict=True)]
    return tuple(chance / sum(kept) for chance in kept) if any(kept) else chances

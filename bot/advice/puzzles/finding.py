"""Finding puzzles in hands that computers play, and sharing them among the days of the week."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from bot.advice.computers.decide import decide
from bot.advice.computers.levels import Level
from bot.advice.puzzles.tricks import Analysis, Trick, analyse, obvious_points
from bot.advice.turn import after
from bot.game.deal import Deal, Midhand, shuffle
from bot.game.hand import Hand
from bot.game.moves import Draw, Take
from bot.game.record import write_record
from bot.game.referee import play_all
from bot.game.replay import replay
from bot.game.rules import CLASSIC

NAMES = ("You", "West", "North", "East")
HARDER_FROM = (8, 10, 12, 14, 16, 19)  # the least difficulty of Tuesday to Sunday

# What a phone shows at a glance, and a thumb plays in a minute.
MOST_MELDS = 12
MOST_IN_ROW = 20
MOST_HELD = 14  # once the answer has taken from the row
MOST_PUT_DOWN = 12


class Find(NamedTuple):
    record: str
    analysis: Analysis

    @property
    def weekday(self) -> int:
        return bisect_right(HARDER_FROM, self.analysis.difficulty)


def find_in_hand(number: int) -> Find | None:
    """The hardest puzzle in the hand of that number. Two from one hand would be too alike."""
    seats = 2 + number % 3
    hand, finds = Hand.begin(CLASSIC, shuffle(CLASSIC, seats, 0, Random(f"puzzle:{number}"))), []
    while not hand.ended:
        decision = decide(hand.seen_by(hand.mover), Level.NORMAL)
        assert decision
        if not hand.progress.got_tile and hand.mover in hand.opened:
            finds += [_find(hand, draws) for draws in (False, True)]
        hand = play_all(hand, hand.mover, decision.moves)
    return max(filter(None, finds), key=lambda find: find.analysis.difficulty, default=None)


def weeks(finds: Iterable[Find]) -> list[tuple[Find, ...]]:
    """As many as the scarcest day has puzzles for, each from Monday to Sunday."""
    days: list[list[Find]] = [[] for _day in range(7)]
    for find in finds:
        days[find.weekday].append(find)
    count = min(map(len, days))
    chosen = [list(_varied(day, count)) for day in days]
    for weekday, day in enumerate(chosen):
        Random(weekday).shuffle(day)
    return list(zip(*chosen, strict=True))


def _varied(finds: list[Find], count: int) -> Iterator[Find]:
    """Each time, one whose tricks have been chosen least."""
    left, used = list(finds), Counter[Trick]()
    for _week in range(count):
        find = min(left, key=lambda find: min(used[trick] for trick in find.analysis.needs))
        left.remove(find)
        used.update(find.analysis.needs)
        yield find


def _find(hand: Hand, draws: bool) -> Find | None:
    if len(hand.melds) > MOST_MELDS or len(hand.row) > MOST_IN_ROW:
        return None
    if not analyse((play_all(hand, hand.mover, (Draw(),)) if draws else hand).seen_by(hand.mover)):
        return None
    # A record gives a meld's points to its owner alone, so it is the record that is judged.
    record = _record(hand, draws)
    start = replay(record).hand
    view = start.seen_by(0)
    analysis = analyse(view)
    if not analysis or not analysis.needs or obvious_points(view) >= analysis.best.points:
        return None
    takes = tuple(move for move in analysis.best.moves if isinstance(move, Take))
    if analysis.best.tiles > MOST_PUT_DOWN or len(after(view, takes).rack) > MOST_HELD:
        return None
    lucky = None if draws else analyse(play_all(start, 0, (Draw(),)).seen_by(0))
    return None if lucky and lucky.best.points >= analysis.best.points else Find(record, analysis)


def _record(hand: Hand, draws: bool) -> str:
    midhand = Midhand(tuple((meld.owner, meld.tiles) for meld in hand.melds), hand.row, hand.twin)
    deal = Deal(hand.racks, hand.atu, hand.stock, hand.mover, midhand)
    names = [NAMES[(seat - hand.mover) % hand.seats] for seat in range(hand.seats)]
    return write_record(hand.rules, names, deal, [(hand.mover, Draw())] * draws)

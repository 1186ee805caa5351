"""Each job that a member can start, on the worst legal input that we can make, in CPU time."""

from collections.abc import Callable, Iterable
from random import Random
from statistics import median
from time import process_time

from benchmarks.figures import Figure
from bot.advice.closed.nearest import nearest_board
from bot.advice.computers.levels import Level
from bot.advice.computers.simulation import play_hand
from bot.advice.review import position, review_seat
from bot.advice.review.retries import compare
from bot.game.deal import shuffle
from bot.game.hand import Hand
from bot.game.rules import CLASSIC, RUMMY45, parse_rules
from bot.game.stages import Stage, stages
from bot.league.seating.plans import plan
from bot.league.seating.sizes import MAX_PLAYERS, MAX_ROUNDS
from bot.present.language import ENGLISH
from bot.present.replay.buttons import Mark
from bot.present.replay.gif import hand_gif
from bot.present.replay.playback import Playback
from bot.present.review.overview import reviewed
from bot.present.review.pages import review_screen
from bot.table.setup import Setup
from bot.table.sight import sight
from bot.table.state import Player, Table
from tests import jobs
from tests.advice.hard_cases import BOARD, HOARDS, RULES, crowded_views, endless, full_table, hoarded

USUAL_HANDS = 45


def measure() -> list[Figure]:
    hands = [hoarded(seed, rules, **hoard) for rules in RULES for seed, hoard in enumerate(HOARDS)]
    closed = [endless(1, BOARD), endless(1, ())]
    views = [(view,) for hand in hands for view in crowded_views(hand)] + [(full_table(seed),) for seed in range(6)]
    racks = [position(stage, 1) for hand in closed for stage in hand[2::15]]
    usual = [(hand, seat) for hand in map(_usual, range(USUAL_HANDS)) for seat in range(hand[0].before.seats)]
    cut = sum(not review_seat(*asked).complete for asked in usual)
    longest = _playback(closed[0])
    return [
        _timed("review", reviewed, [(hand, 0) for hand in (*hands, *closed)], "<= 5000"),
        _timed("usual_review", reviewed, usual, "<= 1000"),
        Figure("limit_usual_reviews_cut_short", cut, "", f"of {len(usual)}"),
        _timed("review_page", review_screen, [(longest, reviewed(closed[0], 0), Mark(1, 1, 1), ENGLISH)]),
        _timed("retry", compare, [(stage, stage, 0) for hand in hands for stage in hand[-8:]]),
        _timed("panel", jobs.panel, views),
        _timed("hint", jobs.hint, views),
        _timed("throw_warning", jobs.throw_warning, views),
        _timed("pick", jobs.pick, views),
        _timed("typed_line", jobs.type_line, [(view, line) for (view,) in views for line in jobs.long_lines()]),
        _timed("closed_panel", nearest_board, [(view.rack, view.rules) for view in racks]),
        _timed("closed_hint", jobs.hint, [(view,) for view in racks]),
        _timed("replay", _restaged, [(hand[0].before, hand[-1].after) for hand in closed]),
        _timed("gif", hand_gif, [(_playback(hand), ENGLISH.code) for hand in (hands[2], closed[0])]),
        _timed("seating", plan, [(range(count), MAX_ROUNDS) for count in (MAX_PLAYERS, MAX_PLAYERS - 1, 33)]),
    ]


def _usual(seed: int) -> tuple[Stage, ...]:
    """A hand of two to four computers of all levels."""
    rules, seats = (CLASSIC, RUMMY45, parse_rules("closed", {}))[seed // 3 % 3], 2 + seed % 3
    start = Hand.begin(rules, shuffle(rules, seats, 0, Random(seed)))
    end, _ = play_hand(start, [Level.EASY, Level.NORMAL, Level.HARD, Level.NORMAL][:seats], process_time)
    return _restaged(start, end)


def _restaged(start: Hand, end: Hand) -> tuple[Stage, ...]:
    return stages(start, ((step.seat, step.move) for step in end.history))


def _playback(hand: tuple[Stage, ...]) -> Playback:
    table = Table(0, 0, 0, Setup(hand[0].before.rules), players=(Player(None, "Ana"), Player(None, "Dan")))
    return Playback(sight(table), hand, None)


def _timed(name: str, job: Callable[..., object], inputs: Iterable[tuple[object, ...]], target: str = "") -> Figure:
    times = []
    for arguments in inputs:
        start = process_time()
        job(*arguments)
        times.append((process_time() - start) * 1000)
    return Figure(f"limit_{name}_worst_ms", max(times), target, f"median {median(times):.1f} of {len(times)}")

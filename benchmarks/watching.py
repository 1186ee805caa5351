"""What a mirror's message and a final's highlights cost, in CPU time: in usual matches, and in the longest hands."""

from collections.abc import Callable, Iterable
from statistics import median
from time import process_time

from benchmarks.figures import Figure
from bot.game.deal import Deal
from bot.game.match import MAX_HANDS, Length
from bot.game.rules import CLASSIC, RUMMY45
from bot.game.scoring import score_sheet
from bot.present.language import ENGLISH
from bot.present.watch.commentary import TURNS_READ
from bot.present.watch.highlights import make_highlights
from bot.present.watch.mirror import mirror_screen
from bot.present.watch.story import Story
from bot.table.outlook import latest_turns
from bot.table.setup import Setup
from bot.table.sight import sight
from bot.table.state import Dealt, Event, Player, Table
from tests.advice.hard_cases import endless
from tests.present.broadcast import played


def measure() -> list[Figure]:
    matches = [list(played(rules, 4, 2, seed)) for rules in (CLASSIC, RUMMY45) for seed in range(5)]
    in_play, ended = _longest()
    return [
        _timed("mirror_words_ms", _mirror, (table for match in matches for table in match)),
        _timed("mirror_words_longest_ms", _mirror, [in_play] * 5),
        _timed("highlights_ms", _highlights, (match[-1] for match in matches)),
        _timed("highlights_longest_ms", _highlights, [ended] * 3, "<= 10000"),
    ]


def _mirror(table: Table) -> None:
    mirror_screen("", sight(table), Story(latest_turns(table, TURNS_READ)), False, ENGLISH)


def _highlights(table: Table) -> None:
    make_highlights(table, ENGLISH.code)


def _longest() -> tuple[Table, Table]:
    """The last turn of a closed hand that the players drag out, and the longest match of such hands."""
    stages = endless(1)
    start, end = stages[0].before, stages[-1].after
    deal, players = Deal(start.racks, start.atu, start.stock, start.starter), (Player(1, "Ana"), Player(2, "Dan"))
    setup, scored = Setup(start.rules, Length(MAX_HANDS)), (Dealt(deal, score_sheet(end)),) * MAX_HANDS
    log = tuple(Event(hand + 1, step.seat, "player", step.move) for hand in range(MAX_HANDS) for step in end.history)
    return (
        Table(0, 0, 0, setup, players=players, hands=(Dealt(deal),), hand=stages[-1].before),
        Table(0, 0, 0, setup, players=players, hands=scored, log=log, hand=end),
    )


def _timed(name: str, job: Callable[[Table], None], tables: Iterable[Table], target: str = "") -> Figure:
    times = []
    for table in tables:
        start = process_time()
        job(table)
        times.append((process_time() - start) * 1000)
    return Figure(name, median(times), target, f"{min(times):.1f} to {max(times):.1f} over {len(times)}")

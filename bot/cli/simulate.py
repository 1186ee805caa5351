"""`remi simulate`: play computers against each other, and tell how they did."""

import argparse
import json
import os
import signal
import sys
import time
from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil
from multiprocessing import get_context

from tqdm import tqdm

from bot.advice.computers.levels import Level
from bot.advice.computers.results import Estimate, Result, result
from bot.advice.computers.simulation import Outcome, play_deal
from bot.game.refusals import Cause, Refused
from bot.game.rules import CLASSIC, MIN_SEATS, Rules, parse_rules
from bot.present.language import ENGLISH
from bot.present.words.refusals import refusal_words

_ = ENGLISH

BAD_USAGE = 2


def run(args: argparse.Namespace) -> int:
    levels = [Level(word) for word in args.levels]
    try:
        rules = _rules(args.rules)
        if not MIN_SEATS <= len(levels) <= rules.max_seats:
            allowed = f"{MIN_SEATS}–{rules.max_seats}" if rules.max_seats > MIN_SEATS else str(MIN_SEATS)
            raise Refused(Cause.SEAT_COUNT, allowed=allowed, count=len(levels))
    except Refused as refused:
        print(refusal_words(refused, (), _), file=sys.stderr)
        return BAD_USAGE
    count = ceil(args.hands / len(levels))
    deals = []
    with tqdm(total=count * len(levels), unit=" " + _("hands"), file=sys.stderr, disable=args.quiet) as bar:
        for deal in _play(rules, levels, args.seed, count, args.jobs or _cores()):
            deals.append(deal)
            bar.update(len(deal))
    results = [result(deals, player) for player in range(len(levels))]
    heading = {"rules": _rules_text(rules), "seed": args.seed, "deals": count, "hands": count * len(levels)}
    if args.json:
        print(json.dumps({**heading, "players": list(map(_summary, levels, results))}))
    else:
        print(_("{rules}, seed {seed}: {hands} hands, each deal played from every seat", **heading))
        print(*_table(levels, results), sep="\n")
        print(_("± gives the 95% interval. A tie is a shared win. Think times are processor time for a turn."))
    return 0


def _play(rules: Rules, levels: Sequence[Level], seed: int, deals: int, jobs: int) -> Iterator[list[Outcome]]:
    play = partial(play_deal, rules, levels, seed, time.process_time)
    if min(jobs, deals) == 1:
        yield from map(play, range(deals))
        return
    # Ctrl-C reaches the workers too; they leave it to this process, which ends them.
    with get_context("spawn").Pool(min(jobs, deals), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, range(deals))


def _rules(text: str) -> Rules:
    """A preset and its options; options alone go on top of classic."""
    words = text.lower().split()
    preset = words.pop(0) if words and "=" not in words[0] else CLASSIC.preset
    return parse_rules(preset, {name: value for name, _equals, value in (word.partition("=") for word in words)})


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _rules_text(rules: Rules) -> str:
    return " ".join([rules.preset, *(f"{name}={value}" for name, value in rules.house_options().items())])


def _summary(level: Level, played: Result) -> dict[str, object]:
    times = {"p50": played.median_turn, "p99": played.slow_turn, "max": played.slowest_turn}
    return {
        "level": level,
        "win_rate": round(played.win_rate.mean, 4),
        "win_rate_95": _interval(played.win_rate),
        "margin": round(played.margin.mean, 4),
        "margin_95": _interval(played.margin),
        "ties": played.ties,
        "think_ms": {name: round(1000 * seconds, 2) for name, seconds in times.items()},
    }


def _interval(estimate: Estimate) -> list[float] | None:
    mean, error = estimate
    return None if error is None else [round(mean - error, 4), round(mean + error, 4)]


def _table(levels: Sequence[Level], results: Sequence[Result]) -> Iterator[str]:
    rows = [[_("level"), _("wins"), _("ties"), _("margin"), _("median ms"), _("99th ms"), _("most ms")]]
    for level, played in zip(levels, results, strict=True):
        wins, margin = _cell(played.win_rate, ".1%", ".1%"), _cell(played.margin, "+.1f", ".1f")
        times = (played.median_turn, played.slow_turn, played.slowest_turn)
        rows.append([level, wins, str(played.ties), margin, *(f"{1000 * seconds:.1f}" for seconds in times)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])


def _cell(estimate: Estimate, mean_form: str, error_form: str) -> str:
    mean, error = estimate
    return format(mean, mean_form) + ("" if error is None else f" ± {error:{error_form}}")

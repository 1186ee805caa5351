"""`remi hint`: what a computer would do for the seat to move."""

import argparse
from collections.abc import Iterator
from functools import partial

from bot.advice.computers.decide import decide
from bot.advice.computers.levels import Level
from bot.cli.records import answer_each
from bot.game.replay import Replay
from bot.present.language import ENGLISH
from bot.present.panel.hints import hint_words
from bot.present.panel.plays import moves_words
from bot.present.words.icons import without_icons

_ = ENGLISH


def run(args: argparse.Namespace) -> int:
    level = Level(args.level)
    return answer_each(args.files, args.json, partial(_answer, level), partial(_words, level))


def _answer(level: Level, result: Replay) -> dict[str, list[str] | None]:
    decision = decide(result.hand.seen_by(result.hand.mover), level)
    return {"moves": list(map(str, decision.moves)) if decision else None}


def _words(level: Level, result: Replay) -> Iterator[str]:
    names, hand = result
    view, name = hand.seen_by(hand.mover), names[hand.mover]
    if decision := decide(view, level):
        moves = without_icons(". ".join(moves_words(view, decision.moves, names, _)))
        yield _("{name} to play: {moves}.", name=name, moves=moves)
        yield hint_words(decision.reason, _)
    else:
        yield _("{name} can't finish this turn.", name=name)

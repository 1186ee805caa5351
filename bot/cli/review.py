"""`remi review`: every seat's review of a finished hand."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence

from bot.advice.chances import hand_chances
from bot.advice.review import OPINIONS, Finding, Miss, Review, review_seat
from bot.cli.records import Fault, fault_words, read_record, say
from bot.game.replay import Record
from bot.present.language import ENGLISH
from bot.present.replay.playback import Playback
from bot.present.review.overview import summary
from bot.present.review.words import facts, headline, opinion
from bot.present.words.icons import without_icons

_ = ENGLISH


def run(args: argparse.Namespace) -> int:
    refused = False
    for file in args.files:
        record = read_record(file, ended=True)
        if isinstance(record, Fault):
            refused = True
            say(json.dumps(record._asdict()) if args.json else fault_words(file, record))
            continue
        playback, names = Playback.of_record(record), record.replay.names
        reviews = [review_seat(playback.stages, seat) for seat in range(len(names))]
        if args.json:
            print(json.dumps(_answer(record, playback, reviews)))
        else:
            for name, review in zip(names, reviews, strict=True):
                say(_("{file}: {name} lost {points} points a turn.", file=file, name=name, points=f"{review.loss:.1f}"))
                for line in _words(playback, review, names):
                    say(without_icons(line))
        sys.stdout.flush()
    return int(refused)


def _answer(record: Record, playback: Playback, reviews: Sequence[Review]) -> dict[str, object]:
    names = record.replay.names
    findings = sorted((found for review in reviews for found in review.findings), key=lambda found: found.stage)
    chances = [hand_chances(stage.before) for stage in playback.stages if stage.is_turn]
    return {
        "complete": all(review.complete for review in reviews),
        "findings": [_finding(playback, found, names) for found in findings],
        "loss": {name: round(review.loss, 2) for name, review in zip(names, reviews, strict=True)},
        "chances": [dict(zip(names, moment, strict=True)) for moment in chances],
    }


def _finding(playback: Playback, found: Finding, names: Sequence[str]) -> dict[str, object]:
    stage = playback.stages[found.stage]
    is_opinion = found.miss in OPINIONS or (found.miss is Miss.GIFT and found.risk)
    moves = (*stage.moves[: found.made], *((is_opinion and found.opinion) or found.moves))
    return {
        "seat": names[stage.before.mover],
        "turn": playback.turn_number(found.stage),
        "kind": found.miss.kind,
        "cost": found.cost,
        "moves": list(map(str, moves)),
        "profited": names[playback.stages[found.taken_at].before.mover] if found.taken_at else None,
    }


def _words(playback: Playback, review: Review, names: Sequence[str]) -> Iterator[str]:
    yield from (f"  {line}" for line in summary(review, _))
    for found in review.findings:
        turn = _("Turn {number}", number=playback.turn_number(found.stage))
        yield f"  {turn}: {headline(playback, found, names, _)}"
        for part in (facts(playback, found, names, _), opinion(playback, review, found, names, _)):
            if line := " ".join(part):
                yield f"    {line}"

"""`remi solve`: whether the seat to move can open, and its best way to go out."""

import argparse
from collections.abc import Iterator

from bot.advice.solver import going_out, opening
from bot.advice.turn import after
from bot.cli.records import answer_each
from bot.game.moves import Moves
from bot.game.replay import Replay
from bot.game.scoring import score_sheet
from bot.present.language import ENGLISH
from bot.present.words.boards import board_name
from bot.present.words.tiles import points_words

_ = ENGLISH


def run(args: argparse.Namespace) -> int:
    return answer_each(args.files, args.json, _answer, _words)


def _answer(result: Replay) -> dict[str, list[str] | None]:
    view = result.hand.seen_by(result.hand.mover)
    found = {"open": opening(view), "out": going_out(view)}
    return {key: None if moves is None else list(map(str, moves)) for key, moves in found.items()}


def _words(result: Replay) -> Iterator[str]:
    names, hand = result
    view, name = hand.seen_by(hand.mover), names[hand.mover]
    if moves := opening(view):
        yield _("{name} can open: {moves}", name=name, moves=_written(moves))
    elif hand.mover not in hand.opened and not hand.rules.is_closed:
        yield _("{name} can't open.", name=name)
    if moves := going_out(view):
        score = score_sheet(after(view, moves))[hand.mover]
        facts = {"name": name, "points": points_words(score.points, _), "moves": _written(moves)}
        if score.board:
            yield _("{name} can close for {points} ({board}): {moves}", board=board_name(score.board, _), **facts)
        else:
            yield _("{name} can go out for {points}: {moves}", **facts)
    elif hand.rules.is_closed:
        yield _("{name} can't close.", name=name)
    else:
        yield _("{name} can't go out.", name=name)


def _written(moves: Moves) -> str:
    return "; ".join(map(str, moves))

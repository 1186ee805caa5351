"""`remi replay`: referee records, and tell how each hand stands."""

import argparse
import json
from collections.abc import Iterator

from bot.cli.records import Fault, fault_words, read_record, say
from bot.game.boards import Board, best_board
from bot.game.hand import Hand
from bot.game.replay import Replay
from bot.game.scoring import Sheet, score_sheet
from bot.game.tiles import by_colour
from bot.present.boards import board_name
from bot.present.language import ENGLISH
from bot.present.sums import score_terms
from bot.present.words import meld_words, points_words, tile_words, tiles_words

_ = ENGLISH


def run(args: argparse.Namespace) -> int:
    refused = False
    for file in args.files:
        result = read_record(file)
        refused |= isinstance(result, Fault)
        if args.json:
            print(json.dumps(result._asdict() if isinstance(result, Fault) else _summary(result)))
        else:
            for line in _story(file, result):
                say(line)
    return int(refused)


def _sheet(hand: Hand) -> Sheet | None:
    return score_sheet(hand) if hand.ended in ("out", "stock") else None


def _board(hand: Hand) -> Board | None:
    return best_board(hand.racks[hand.mover], hand.rules) if hand.ended == "out" else None


def _summary(result: Replay) -> dict[str, object]:
    names, hand = result
    sheet = _sheet(hand)
    return {
        "ended": hand.ended,
        "turn": None if hand.ended else names[hand.mover],
        "racks": {name: list(map(str, sorted(hand.racks[seat], key=by_colour))) for seat, name in enumerate(names)},
        "scores": sheet and {name: score.points for name, score in zip(names, sheet, strict=True)},
    }


def _story(file: str, result: Replay | Fault) -> Iterator[str]:
    if isinstance(result, Fault):
        yield fault_words(file, result)
        return
    names, hand = result
    yield f"{file}: {_standing(result)}"
    yield "  " + _("Atu: {tile}", tile=tile_words(hand.atu, _))
    for number, meld in enumerate(hand.melds, 1):
        yield "  " + _("Meld {number}, {name}: {meld}", number=number, name=names[meld.owner], meld=meld_words(meld, _))
    board = _board(hand)
    for name, rack in zip(names, hand.racks, strict=True):
        if board and name == names[hand.mover]:
            groups = " | ".join(tiles_words(group, _) for group in board.groups)
            yield "  " + _("{name} shows {tiles}", name=name, tiles=groups)
        elif rack:
            yield "  " + _("{name} holds {tiles}", name=name, tiles=tiles_words(sorted(rack, key=by_colour), _))
    for name, score in zip(names, _sheet(hand) or (), strict=False):
        terms = ", ".join(f"{label} {amount}" for label, amount in score_terms(score, _))
        yield "  " + _("{name}: {points} ({terms})", name=name, points=points_words(score.points, _), terms=terms)


def _standing(result: Replay) -> str:
    names, hand = result
    if board := _board(hand):
        tile, shown = tile_words(hand.row[-1], _), board_name(board.name, _)
        return _("{name} closed on the {tile}: {board}.", name=names[hand.mover], tile=tile, board=shown)
    match hand.ended:
        case "out":
            return _("{name} went out.", name=names[hand.mover])
        case "stock":
            return _("The stock ran out.")
        case "redeal":
            return _("{name} called a redeal, so the hand is void.", name=names[hand.history[-1].seat])
    return _("The hand is not over: {name} is to play.", name=names[hand.mover])

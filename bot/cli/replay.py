"""`remi replay`: referee records, and tell how each hand stands."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from bot.cli.records import STDIN, Fault, fault_words, read_record, say
from bot.game.boards import Board, best_board
from bot.game.hand import Hand
from bot.game.replay import Record, Replay
from bot.game.scoring import Sheet, score_sheet
from bot.game.seal import Seal
from bot.game.tiles import by_colour
from bot.present.language import ENGLISH
from bot.present.table.sums import score_terms
from bot.present.words.boards import board_name
from bot.present.words.refusals import quotable
from bot.present.words.tiles import meld_words, points_words, tile_words, tiles_words

_ = ENGLISH


def run(args: argparse.Namespace) -> int:
    verdicts = [_answer(file, args.json, args.gif) for file in args.files]
    return int(not all(verdicts))


def _answer(file: str, as_json: bool, with_gif: bool) -> bool:
    """Whether all is well with the file."""
    record = read_record(file)
    if isinstance(record, Fault):
        _tell(as_json, record._asdict(), [fault_words(file, record)])
        return False
    summary, story = _summary(record.replay), list(_story(file, record.replay))
    is_well = record.seal is None or record.seal.holds
    if record.seal is not None:
        summary["seal"] = {"hash": record.seal.digest, "holds": record.seal.holds}
        story.append("  " + _seal_words(record.seal))
    if with_gif:
        path = _gif_path(file)
        try:
            path.write_bytes(_gif(record))
        except OSError as error:
            summary["gif"], is_well = None, False
            print(_("Can't write {file}: {reason}.", file=path, reason=error.strerror or error), file=sys.stderr)
        else:
            summary["gif"] = str(path)
            story.append("  " + _("Wrote {file}.", file=path))
    _tell(as_json, summary, story)
    return is_well


def _tell(as_json: bool, summary: dict[str, object], story: list[str]) -> None:
    if as_json:
        print(json.dumps(summary))
    else:
        for line in story:
            say(line)


def _seal_words(seal: Seal) -> str:
    if seal.holds:
        return _("The deal matches its seal: {seal}", seal=seal.digest)
    return _(
        "BROKEN SEAL on line {line}: this deal and salt don't give {seal}", line=seal.line, seal=quotable(seal.digest)
    )


def _gif_path(file: str) -> Path:
    """Beside the record, and never the record itself."""
    path = Path("hand" if file == STDIN else file)
    return path.with_name(f"{path.name}.gif") if path.suffix.lower() == ".gif" else path.with_suffix(".gif")


def _gif(record: Record) -> bytes:
    # Loading the pictures takes longer than refereeing a record, so only --gif pays for it.
    from bot.present.replay.gif import hand_gif
    from bot.present.replay.playback import Playback

    return hand_gif(Playback.of_record(record), _.code)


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


def _story(file: str, result: Replay) -> Iterator[str]:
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

"""Reading a record and refereeing its moves."""

import codecs
import json
import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple, cast

from bot.game.deal import Deal
from bot.game.hand import Hand
from bot.game.notation import fold_name, parse_move, seat_of
from bot.game.referee import play
from bot.game.refusals import Cause, Refused
from bot.game.rules import MAX_SEATS, MIN_SEATS
from bot.game.seal import Seal, find_seal
from bot.game.setup import SETUP_FORMS, Line, RefusedLine, Setup, on_line, unknown_line

MAX_BYTES = 256 * 1024

_FENCE = "```"
_LINE_BREAK = re.compile(r"\r\n|\r|\n")
# What editors and chat programs slip into text unseen: byte order marks, zero-width spaces, direction marks, Ctrl-Z.
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u202a-\u202e\u2066-\u2069\x1a]")
_NOT_TEXT = re.compile("[\x00\ud800-\udfff]")

codecs.register_error("not-text", lambda error: ("\udfff", cast(UnicodeDecodeError, error).end))


class Replay(NamedTuple):
    names: tuple[str, ...]  # by seat; the first is the starter
    hand: Hand


class Record(NamedTuple):
    """All that a record holds."""

    replay: Replay
    deal: Deal
    seal: Seal | None


def decode_record(data: bytes) -> str:
    """UTF-8 or UTF-16. A byte that is neither matters only outside a comment, so it is left for its line to refuse."""
    _check_size(len(data))
    return data.decode(json.detect_encoding(data), "not-text")


def replay(text: str) -> Replay:
    """The hand after the record's last move. Raises `RefusedLine` for the first line that breaks a rule."""
    return parse_record(text).replay


def parse_record(text: str) -> Record:
    """As `replay`. A broken seal is reported, not refused: a comment never changes what a record means."""
    _check_size(len(text))
    rows = [row.partition("#") for row in _rows(text)]
    lines = [Line(number, kept) for number, row in enumerate(rows, 1) if (kept := row[0].strip())]
    names = _names(lines)
    folded = set(map(fold_name, names))
    start = next((index for index, line in enumerate(lines) if _speaker(line) in folded), len(lines))
    setup = _read_setup(names, lines[:start], lines[start:])
    deal = setup.deal()
    hand = Hand.begin(setup.rules, deal)
    for line in lines[start:]:
        with on_line(line.number, names):
            hand = _play_line(hand, line, names)
    seal = find_seal(deal, ((number, row[2]) for number, row in enumerate(rows, 1)))
    return Record(Replay(names, hand), deal, seal)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RefusedLine(1, Refused(Cause.TOO_LARGE, limit=MAX_BYTES // 1024))


def _rows(text: str) -> list[str]:
    rows = _LINE_BREAK.split(_INVISIBLE.sub("", text))
    _remove_fence(rows)
    return rows


def _remove_fence(rows: list[str]) -> None:
    """In a chat the backticks may share a line with the record, or be followed by a language's name."""
    filled = [index for index, row in enumerate(rows) if row.strip()]
    if filled and rows[filled[0]].lstrip().startswith(_FENCE):
        rest = rows[filled[0]].strip().lstrip("`")
        rows[filled[0]] = "" if len(rest.split()) == 1 and rest.lower() != "midhand" else rest
        rows[filled[-1]] = rows[filled[-1]].rstrip().rstrip("`")


def _names(lines: Sequence[Line]) -> tuple[str, ...]:
    """Found first, since the set-up comes in any order and its other lines use them."""
    for line in lines:
        if line.keyword == "seats" and not line.text[len("seats") :].lstrip().startswith(":"):
            names = tuple(line.text.split()[1:])
            if not names or ":" in line.text or len(names) > MAX_SEATS:
                with on_line(line.number):
                    Setup(names).read(line)
                    raise Refused(Cause.SEAT_COUNT, allowed=f"{MIN_SEATS}–{MAX_SEATS}", count=len(names))
            return names
    for line in lines:
        with on_line(line.number):
            _check_text(line)
            if get_close_matches(line.keyword, ["seats"]) and _speaker(line) in (None, "seats"):
                raise unknown_line(line)
    raise RefusedLine(1, Refused(Cause.MISSING_LINE, word="seats"))


def _speaker(line: Line) -> str | None:
    name, colon, _ = line.text.partition(":")
    return fold_name(name.strip()) if colon else None


def _read_setup(names: Sequence[str], lines: Sequence[Line], later: Sequence[Line]) -> Setup:
    setup = Setup(names)
    for line in lines:
        with on_line(line.number):
            _check_text(line)
            setup.read(line)
    if missing := setup.missing():
        for line in later:
            if line.keyword == missing.split()[0]:
                raise RefusedLine(line.number, Refused(Cause.LATE_SETUP, word=line.keyword))
        raise RefusedLine((later[0] if later else lines[-1]).number, Refused(Cause.MISSING_LINE, word=missing))
    return setup


def _play_line(hand: Hand, line: Line, names: Sequence[str]) -> Hand:
    _check_text(line)
    name, colon, move = line.text.partition(":")
    if colon and len(name.split()) == 1:
        return play(hand, seat_of(name.strip(), names), parse_move(move, names))
    if line.keyword in SETUP_FORMS:
        raise Refused(Cause.LATE_SETUP, word=line.keyword)
    raise unknown_line(line)


def _check_text(line: Line) -> None:
    if _NOT_TEXT.search(line.text):
        raise Refused(Cause.NOT_TEXT)

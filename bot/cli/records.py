"""Reading records from files and from standard input, and answering each in turn."""

import codecs
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import BinaryIO, NamedTuple

from anyascii import anyascii

from bot.game.refusals import Cause, Refusal, Refused
from bot.game.replay import MAX_BYTES, Record, Replay, decode_record, parse_record
from bot.game.setup import RefusedLine
from bot.present.language import ENGLISH
from bot.present.words.refusals import refusal_words

_ = ENGLISH

STDIN = "-"
_SEPARATOR = b"---"

codecs.register_error("anyascii", lambda error: (anyascii(error.object[error.start : error.end]), error.end))  # type: ignore[arg-type]


class Fault(NamedTuple):
    error: Refusal
    line: int
    message: str


def answer_each(
    files: Iterable[str],
    as_json: bool,
    answer: Callable[[Replay], Mapping[str, object]],
    words: Callable[[Replay], Iterable[str]],
) -> int:
    """Print `answer` as JSON, or else `words`, for each hand still in play. The exit status is 1 if any was not."""
    refused = False
    for file in files:
        for result in _stream() if file == STDIN else [read_record(file, in_play=True)]:
            refused |= isinstance(result, Fault)
            if as_json:
                print(json.dumps(result._asdict() if isinstance(result, Fault) else answer(result.replay)))
            elif isinstance(result, Fault):
                say(fault_words(file, result))
            else:
                for line in words(result.replay):
                    say(f"{file}: {line}")
            sys.stdout.flush()  # another program may be waiting for this answer before it writes more
    return int(refused)


def read_record(file: str, in_play: bool = False, ended: bool = False) -> Record | Fault:
    """A whole file as one record. `in_play` refuses a hand that has ended, and `ended` one that hasn't."""
    try:
        data = _read(file)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        return Fault(Refusal.MALFORMED, 1, _("Can't read {file}: {reason}.", file=file, reason=reason))
    return _referee(data, in_play, ended)


def fault_words(file: str, fault: Fault) -> str:
    return f"{file}:{fault.line}: {fault.message} [{fault.error}]"


def say(line: str) -> None:
    """Print on any console, and keep a record's names from sending it control codes."""
    line = "".join(char if char.isprintable() else "?" for char in line)
    encoding = sys.stdout.encoding or "utf-8"
    print(line.encode(encoding, "anyascii").decode(encoding))


def _referee(data: bytes, in_play: bool, ended: bool = False) -> Record | Fault:
    try:
        text = decode_record(data)
        record = parse_record(text)
    except RefusedLine as error:
        return Fault(error.refused.code, error.line, refusal_words(error.refused, error.names, _))
    if in_play and record.replay.hand.ended:
        lines = text.encode(errors="replace").splitlines()
        last = max(number for number, line in enumerate(lines, 1) if b":" in line.partition(b"#")[0])
        return Fault(Refusal.HAND_OVER, last, refusal_words(Refused(Cause.HAND_OVER), record.replay.names, _))
    if ended and not record.replay.hand.ended:
        words = _("The record stops before its hand has ended, and only a finished hand can be reviewed.")
        return Fault(Refusal.MALFORMED, len(text.encode(errors="replace").rstrip().splitlines()), words)
    return record


def _read(file: str) -> bytes:
    """One byte past the limit is enough to refuse a file, however long it is."""
    if file == STDIN:
        return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
    with Path(file).open("rb") as stream:
        return stream.read(MAX_BYTES + 1)


def _stream() -> Iterator[Record | Fault]:
    for data in _split(sys.stdin.buffer) if sys.stdin else ():
        yield _referee(data, in_play=True)


def _split(stream: BinaryIO) -> Iterator[bytes]:
    """Each record as soon as its `---` arrives; the last needs none. Of one too large, only enough to refuse it."""
    record = bytearray()
    at_start = True
    while line := stream.readline(MAX_BYTES + 1):
        if at_start and line.strip() == _SEPARATOR:
            yield bytes(record)
            record.clear()
        elif len(record) <= MAX_BYTES:
            record += line
        at_start = line.endswith(b"\n")
    if record.strip():
        yield bytes(record)

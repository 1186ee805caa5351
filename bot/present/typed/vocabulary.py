"""The words of a typed move, in English and Romanian, and how a line falls into them."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple
from unicodedata import category, normalize

MAX_TEXT = 1000
_MAX_DIGITS = 9


class Problem(Enum):
    EMPTY = auto()
    TOO_LONG = auto()
    WORD = auto()
    TILE = auto()
    ONE_TILE = auto()
    NO_TILE = auto()
    NO_VERB = auto()
    MISPLACED = auto()
    ALONE = auto()


class Unreadable(Exception):
    def __init__(self, problem: Problem, word: str = "") -> None:
        super().__init__(problem, word)
        self.problem = problem
        self.word = word


class Kind(Enum):
    VERB = auto()
    NUMBER = auto()
    TIMES = auto()  # "three", as in "three 7s"
    COLOUR = auto()
    JOKER = auto()
    SPENT = auto()
    DASH = auto()
    END = auto()
    PILE = auto()
    POINTER = auto()  # "to", "la": a meld's number may follow
    LINK = auto()  # "and", a comma
    STOP = auto()  # a semicolon, a new line
    FILLER = auto()
    ALONE = auto()  # stands for a button, and is no part of a move


class Token(NamedTuple):
    kind: Kind
    value: str
    word: str  # the whole word as it was typed
    place: int  # which word of the line; "r7" is two tokens with one place


_SPELLINGS = {
    (Kind.VERB, "draw"): "draw draws drew pull trag trage tragi tras tragere",
    (Kind.VERB, "take"): "take takes took pick pickup grab break iau ia iei luat rup rupe rupi rupt rupere",
    (Kind.VERB, "atu"): "atu atuu atuul atul trump",
    (Kind.VERB, "lay"): "lay lays laid open play put place etalez etaleaza etalezi etalat etalare pun pune pui pus "
    "cobor coboara deschid deschide joc joaca",
    (Kind.VERB, "add"): "add adds added layoff attach lipesc lipeste lipesti lipi lipit lipire adaug adauga",
    (Kind.VERB, "buy"): "buy buys bought swap replace cumpar cumpara cumperi cumparat schimb schimba schimbi schimbat "
    "inlocuiesc inlocuieste",
    (Kind.VERB, "throw"): "throw throws threw discard discards toss arunc arunca arunci aruncat aruncare decartez "
    "decarteaza dau",
    (Kind.VERB, "close"): "close closes inchid inchide inchizi inchis inchidere",
    (Kind.VERB, "redeal"): "redeal",
    (Kind.NUMBER, "1"): "ace aces as asul asi asii",
    (Kind.TIMES, "3"): "three trei",
    (Kind.TIMES, "4"): "four patru",
    (Kind.COLOUR, "r"): "r red reds rosu rosie rosii rosi 🔴 🟥",
    (Kind.COLOUR, "y"): "y g yellow yellows galben galbena galbeni galbene 🟡 🟨",
    (Kind.COLOUR, "b"): "b a blue blues albastru albastra albastri albastre 🔵 🟦",
    (Kind.COLOUR, "k"): "k n black blacks negru neagra negri negre ⚫ ⬛",
    (Kind.JOKER, "J"): "j joker jokers jokerul jokeri joly jolly joli jolli jolyul jollyul 🃏",
    (Kind.SPENT, "*"): "* spent folosit consumat cheltuit uzat ars",
    (Kind.DASH, "-"): "- ‐ – — − ..",
    (Kind.END, "low"): "low bottom left jos stanga",
    (Kind.END, "high"): "high top right sus dreapta",
    (Kind.PILE, "stock"): "stock deck gramada pachet",
    (Kind.PILE, "row"): "row sir sirul",
    (Kind.POINTER, ""): "to on onto at in into from meld number la pe din formatia formatie numarul nr # > →",
    (Kind.LINK, ""): "and then si apoi iar , + & . /",
    (Kind.STOP, ""): "; |",
    (Kind.ALONE, ""): "undo anulez anuleaza inapoi reset resetez reseteaza",
    (Kind.FILLER, ""): "i an the my of with for it up down off away end last tile tiles run set please eu o un de cu "
    "capat capatul ultima piesa piese piesele suita terta tabla ul s ! ? : ' \" ` ( ) [ ] “ ” „ ‘ ’",
}
_MEANINGS = {word: meaning for meaning, words in _SPELLINGS.items() for word in words.split()}
_INITIALS = ("rybk", "rgan")  # of the colours, in each language
_PIECE = re.compile(r"[0-9]+|[a-z]+|\.\.+|\S")
_WORD = re.compile(r"[;,|]|[^\s;,|]+")
_COMMENT = re.compile(r"#(?!\s*[0-9]).*")
# Elsewhere a lone "a" is albastru.
_ARTICLE = re.compile(r"(?<!\S)a\s+(?=(?:[0-9]+\s+)?(?:red|yellow|blue|black)\b|(?:joker|tile|run|set)\b)", re.I)


def tokens_of(text: str) -> list[Token]:
    if len(text) > MAX_TEXT:
        raise Unreadable(Problem.TOO_LONG)
    line = ";".join(_ARTICLE.sub("", _COMMENT.sub("", line)) for line in text.splitlines())
    return [token for place, word in enumerate(_WORD.findall(line)) for token in _word_tokens(word, place)]


def _word_tokens(word: str, place: int) -> Iterator[Token]:
    plain = "".join(char for char in normalize("NFKD", word) if category(char) not in ("Mn", "Cf")).casefold()
    pieces: list[str] = _PIECE.findall(plain)
    for piece in pieces:
        if piece[0] in "0123456789" and len(piece) <= _MAX_DIGITS:
            yield Token(Kind.NUMBER, piece, word, place)
        elif meaning := _MEANINGS.get(".." if piece.startswith("..") else piece):
            if meaning[0] is Kind.ALONE:
                raise Unreadable(Problem.ALONE, word)
            if meaning[0] is not Kind.FILLER:
                yield Token(*meaning, word, place)
        elif _is_colours(piece) or (set(piece) <= set("".join(_INITIALS)) and any(map(str.isdigit, pieces))):
            yield from (Token(*_MEANINGS[initial], word, place) for initial in piece)  # "7ryb"
        else:
            raise Unreadable(Problem.WORD, word)


def _is_colours(word: str) -> bool:
    """Whether a word spells the colours of a set, as in "7 kyb"."""
    return len(set(word)) == len(word) and any(set(word) <= set(initials) for initials in _INITIALS)

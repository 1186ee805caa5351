"""How a typed line falls into the words of the vocabulary, slips of the thumb included."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple
from unicodedata import category, normalize

from bot.folding import folded
from bot.present.typed.vocabulary import INITIALS, MEANINGS, Kind, Meaning, Problem, Token, Unreadable

MAX_TEXT = 1000
_MAX_DIGITS = 9
_LONGEST_PHRASE = max(map(len, MEANINGS))
_WORDS = [phrase[0] for phrase in MEANINGS if len(phrase) == 1 and phrase[0].isalpha()]

_PIECE = re.compile(r"[0-9]+|[a-z]+|\.\.|\S")
_WORD = re.compile(r"[;,|]|[^\s;,|]+")
_COMMENT = re.compile(r"#(?!\s*[0-9]).*")
_SMILEY = re.compile("[\U0001f600-\U0001f644]|(?<!\\S)[:;]-?(?:[()]+|[dp])(?!\\S)", re.I)
_LENGTH = re.compile(r"\b(?:de|of) \d+ ?:")  # "suita de 3: 4 5 6"
# The hyphen of "7-ul" or "mi-am" is no range.
_CLITIC = re.compile(r"(?<=\w)-(?=(?:ul|le|lea|ma|mi|te|am)\b)|(?<=\bmi)-(?=l\b)")
# Elsewhere a lone "a" is albastru.
_ARTICLE = re.compile(
    r"\b(throw|discard|toss|dump|add|take|draw|lay|play|put|buy|with|for|and|up|down|off|away|to|on)\s+a\s"
    r"|(?<!\S)a\s+(?=(?:[0-9]+\s+)?(?:red|yellow|blue|black)\b|(?:joker|tile|card|run|set)\b)",
    re.I,
)
_JOKER_AS = re.compile(r"\b(?:j|jo[a-z]+)(?: as (?:an? |the )?| ca | drept | pe post de | in loc de | ?= ?)[a-z]?\d+")
# "The second" might be counted from either end, and would pass for 2 albastru.
_ORDINAL = re.compile(r"\ba (?:doua|noua|\d+-a)\b")
# Melds typed with no spaces: "789", "101112", "777". "1111" could be four aces or two 11s.
_PLACES = [*range(1, 14), 1]
_RUN_TOGETHER = {
    "".join(map(str, numbers)): numbers
    for numbers in (
        *(_PLACES[low:high] for low in range(12) for high in range(low + 3, min(low + 6, 15))),
        *([number] * size for number in range(1, 14) for size in (3, 4) if (number, size) != (1, 4)),
    )
}


class _Piece(NamedTuple):
    """A stretch of digits or of letters, or one sign."""

    text: str
    word: str
    place: int


def tokens_of(text: str, names: Sequence[str] = ()) -> list[Token]:
    """`names` are the players', by seat."""
    if len(text) > MAX_TEXT:
        raise Unreadable(Problem.TOO_LONG)
    text = ";".join(_COMMENT.sub("", line) for line in text.splitlines())
    if found := _JOKER_AS.search(_plain(text)):
        raise Unreadable(Problem.JOKER_AS, found[0])
    if found := _ORDINAL.search(_plain(text)):
        raise Unreadable(Problem.WORD, found[0])
    words = _WORD.findall(_ARTICLE.sub(r"\1 ", _SMILEY.sub(" ", _LENGTH.sub(" ", text))))
    pieces = [_Piece(piece, word, place) for place, word in enumerate(words) for piece in _pieces(word)]
    return [token for token in _in_context(list(_tokens(pieces, names))) if token.kind is not Kind.FILLER]


def _plain(text: str) -> str:
    """Unlike `folded`, this keeps emojis and suits."""
    letters = normalize("NFKD", text.replace("🔟", "10"))
    return "".join(char for char in letters if category(char) not in ("Mn", "Me", "Cf")).casefold()


def _pieces(word: str) -> list[str]:
    plain = re.sub(r"\.{3,}", "..", _CLITIC.sub(" ", _plain(word)))
    plain = re.sub(r"^:([a-z]+)_circle:$", r"\1", plain)
    return _PIECE.findall(re.sub(r"(?<=\d)(?:['’]s|-?uri(?:le)?)\b", "s", plain))


def _tokens(pieces: Sequence[_Piece], names: Sequence[str]) -> Iterator[Token]:
    index = 0
    while index < len(pieces):
        texts = tuple(piece.text for piece in pieces[index : index + _LONGEST_PHRASE])
        size = next((size for size in range(len(texts), 1, -1) if texts[:size] in MEANINGS), 1)
        _, word, place = piece = pieces[index]
        if size > 1:
            meanings = [MEANINGS[texts[:size]]]
        elif texts[1:2] == ("s",) and pieces[index + 1].place == place and _is_digits(piece.text):
            meanings = [(Kind.PLURAL, piece.text)]
        else:
            meanings = _meanings(piece, names)
        for kind, value in meanings:
            if kind is Kind.ALONE:
                raise Unreadable(Problem.ALONE, word)
            yield Token(kind, value, word, place)
        index += size


def _is_digits(text: str) -> bool:
    return text[0] in "0123456789" and len(text) <= _MAX_DIGITS


def _meanings(piece: _Piece, names: Sequence[str]) -> list[Meaning]:
    text = piece.text
    if text in _RUN_TOGETHER:
        return [(Kind.NUMBER, str(number)) for number in _RUN_TOGETHER[text]]
    if _is_digits(text):
        return [(Kind.NUMBER, str(int(text)))]
    if (text,) in MEANINGS:
        return [MEANINGS[text,]]
    if _is_colours(text) or (set(text) <= set("".join(INITIALS)) and any(map(str.isdigit, piece.word))):
        return [MEANINGS[initial,] for initial in text]  # "7ryb"
    if seats := [seat for seat, name in enumerate(names) if text in re.findall("[a-z]+", folded(name))]:
        return [(Kind.OWNER, str(seat)) for seat in seats]
    if meaning := _slip(text):
        return [meaning]
    raise Unreadable(Problem.WORD, piece.word)


def _is_colours(word: str) -> bool:
    """Whether a word spells the colours of a set, as in "7 kyb"."""
    return len(set(word)) == len(word) and any(set(word) <= set(initials) for initials in INITIALS)


def _slip(text: str) -> Meaning | None:
    """What a mistyped verb, colour or joker stands for, if nothing else is as near. Numbers are never guessed."""
    if len(text) < 4:
        return None
    near = get_close_matches(text, _WORDS, n=len(_WORDS), cutoff=0.8)
    near += [word for word in _WORDS if sorted(word) == sorted(text)]
    meanings = {MEANINGS[word,] for word in near if word[0] == text[0]}
    if len(meanings) > 1 and all(kind is Kind.JOKER for kind, _ in meanings):
        return Kind.JOKER, "one"
    if len(meanings) == 1 and (meaning := meanings.pop())[0] in (Kind.VERB, Kind.COLOUR, Kind.JOKER, Kind.MELD):
        return meaning
    return None


def _in_context(tokens: Sequence[Token]) -> Iterator[Token]:
    """The few words whose neighbours decide what they are."""
    kinds = [None, *(token.kind for token in tokens), None]
    for before, token, after in zip(kinds, tokens, kinds[2:], strict=False):
        is_one = token.kind is Kind.NUMBER and re.sub(r"\W", "", _plain(token.word)) in ("one", "unul")
        if is_one and after not in (Kind.COLOUR, Kind.NUMBER) and before not in (Kind.NUMBER, Kind.POINTER, Kind.MELD):
            yield token._replace(kind=Kind.TILE, value="one")  # "the last one"
        elif (token.kind, token.value) == (Kind.POINTER, "high") and after is Kind.VERB and "dup" in _plain(token.word):
            yield token._replace(kind=Kind.LINK, value="then")  # "trag, după arunc"
        else:
            yield token

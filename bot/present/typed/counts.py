"""Several tiles of one number, written out: "3 ași", "trei de 7", "terța de 9", "7 7 7"."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from bot.present.typed.vocabulary import NUMBERS, Kind, Problem, Token, Unreadable

MAX_COUNTS = 4  # in one meld's words; each may double the senses

# Patterns are matched against a letter for each token; see `_letter`.
_LETTERS = {Kind.PLURAL: "P", Kind.COLOUR: "c", Kind.WITH: "+", Kind.LINK: ",", Kind.DASH: "-"}
_COUNTED = re.compile(
    r"""(?: (?P<count>[nw]) (?:[ox]|(?=P))  # 3 de 7, 3x7, three 7s
          | (?P<word>w) (?=[nN])            # trei 7
          | (?P<noun>[SF]) o? (?!.(?:P|[ox][nwNWP]))  # terța de 7, but not "a set of three 7s"
          | (?=P) | (?=[NW]x[nw]) )
        (?P<number>[nwNWP]) (?:x(?P<times>[nw]))? (?P<colours>(?:[,o]?c)*) (?=(?P<joker>[+,]?j)?)""",
    re.VERBOSE,
)
_REPEATED = re.compile(r"(?P<numbers>[=j](?:[-,+]?[=j]){2,})(?P<colours>(?:[,o]?c)*)")


def written_out(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """The tokens with each count replaced by its tiles, once for each sense: a set has three tiles or four."""
    tokens = _both_jokers(tokens)
    parts: list[list[list[Token]]] = []
    done = 0
    for found in _COUNTED.finditer("".join(map(_letter, tokens))):
        if senses := _senses(found, tokens):
            parts += [[tokens[done : found.start()]], senses]
            done = found.end()
    if len(parts) > 2 * MAX_COUNTS:
        raise Unreadable(Problem.TOO_LONG)
    return (_repeats([token for part in way for token in part]) for way in product(*parts, [tokens[done:]]))


def _letter(token: Token) -> str:
    """N is digits and W a number's name; they are small where the number could be a count."""
    if token.kind is Kind.NUMBER:
        letter = "N" if any(map(str.isdigit, token.word)) else "W"
        return letter.lower() if token.value in ("2", "3", "4") else letter
    if token.kind is Kind.MELD:
        return {"set": "S", "four": "F"}.get(token.value, "?")
    if token.kind in (Kind.OF, Kind.JOKER):
        return "j" if token.kind is Kind.JOKER else token.value[0]
    return _LETTERS.get(token.kind, "?")


def _both_jokers(tokens: Sequence[Token]) -> list[Token]:
    written: list[Token] = []
    for token in tokens:
        if (token.kind, token.value) == (Kind.JOKER, "several"):
            if written and (written[-1].kind, written[-1].value) == (Kind.NUMBER, "2"):
                written.pop()
            written += [token._replace(value="one")] * 2
        else:
            written.append(token)
    return written


def _senses(found: re.Match[str], tokens: Sequence[Token]) -> list[list[Token]]:
    """Nothing where these words are no count after all, as in "terța 7 8 9"."""
    number = tokens[found.start("number")]
    colours = [token for token in tokens[slice(*found.span("colours"))] if token.kind is Kind.COLOUR]
    counts = [tokens[found.start(name)] for name in ("count", "word", "times") if found[name]]
    following = next((token for token in tokens[found.end() :] if token.kind in (*NUMBERS, Kind.MELD)), None)
    if found["noun"] and following and following.kind is Kind.NUMBER and _are_near(number, following):
        return []
    if found["word"] and _are_near(counts[0], number):
        return []
    if counts:
        size = int(counts[0].value)
        if "x" in found[0] and found["count"] and found["number"] in "nw" and size != int(number.value):
            raise Unreadable(Problem.TILE, number.word)  # "3x4"
        # The screens call 7-7-J "three 7s with a joker".
        sizes = [size, size - 1] if found["joker"] == "+j" and size > 2 else [size]
    elif found["noun"]:
        sizes = [size - bool(found["joker"]) for size in ((4,) if found["noun"] == "F" else (3, 4))]
    else:
        sizes = [3, 4, 2]
    if len(colours) in sizes or (len(colours) == 1 and sizes == [2]):
        return [[number._replace(kind=Kind.NUMBER)] * (2 if len(colours) == 1 else 1) + colours]
    return [[number._replace(kind=Kind.BARE)] * size + colours for size in sizes]


def _are_near(one: Token, other: Token) -> bool:
    return abs(int(one.value) - int(other.value)) <= 1


def _repeats(tokens: list[Token]) -> list[Token]:
    """A set written as "7 7 7" takes no colour from a run beside it. In "7 7 7 r y b" each has its own."""
    for value in {token.value for token in tokens if token.kind is Kind.NUMBER}:
        shape = "".join(
            "=" if (token.kind, token.value) == (Kind.NUMBER, value) else _letter(token) for token in tokens
        )
        for found in _REPEATED.finditer(shape):
            places = [place for place in range(*found.span("numbers")) if shape[place] == "="]
            if len(places) > 1:
                has_colours = found["colours"].count("c") == len(places)
                for place in places[:-1] if has_colours else places:
                    tokens[place] = tokens[place]._replace(kind=Kind.FILLER if has_colours else Kind.BARE)
    return tokens

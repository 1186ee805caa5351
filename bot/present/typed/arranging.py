"""Arranging as people type it: `group 7 8 9 red`, `split 7 red`, `mut 7 roșu după 5 negru`."""

import re
from functools import reduce

from bot.folding import folded
from bot.game.tiles import Tiles
from bot.present.typed.tiles import count_tiles, tiles_of
from bot.present.typed.tokens import MAX_TEXT, tokens_of
from bot.present.typed.vocabulary import Kind, Problem, Unreadable
from bot.table.arranging import Arrange, Verb

_VERBS = {
    "group|grup|grupez|grupeaza|unesc|uneste": Verb.GROUP,
    "split|ungroup|despart|desparte|desfac|desfa|separ|separa": Verb.SPLIT,
    "move|mut|muta": None,
}
_PLACES = {
    "first|start|front|beginning|inceput|prima|primul|fata": Verb.FIRST,
    "left|stanga": Verb.LEFT,
    "right|dreapta": Verb.RIGHT,
    "last|end|sfarsit|final|coada|ultima|ultimul": Verb.LAST,
}
_BESIDE = {"before|left of|inainte de|inaintea|(?:in )?stanga (?:lui|de)|in fata lui": Verb.BEFORE}
_BESIDE |= {"after|right of|next to|beside|dupa|langa|(?:in )?dreapta (?:lui|de)": Verb.AFTER}
_LEAD_IN = re.compile(r"^\s*(?:vreau s[aă]|i want to|please|te rog)\s+", re.I)
_NEXT_STEP = re.compile(r";|(?:,|\band|\b[sșş]i)?\s*\b(?:then|apoi)\b", re.I)
_AND = re.compile(r"[,+|&]|\b(?:and|[sșş]i)\b", re.I)
MOST_STEPS = 10


def read_arranging(text: str) -> Arrange | None:
    """None if the line is about something else."""
    if len(text) > MAX_TEXT:
        raise Unreadable(Problem.TOO_LONG)
    parts = _NEXT_STEP.split(_LEAD_IN.sub("", text))
    clauses = [part.strip().partition(" ") for part in parts if re.search(r"\w", part)]
    words = [word for word, _space, _rest in clauses if _spelling(word)]
    if not words:
        return None
    if len(words) < len(clauses):  # or "draw; group 7 8 9 red" would lay those tiles
        raise Unreadable(Problem.ALONE, words[0])
    steps = [step for word, _space, rest in clauses for step in _steps(word, rest)]
    if len(steps) > MOST_STEPS:
        raise Unreadable(Problem.TOO_LONG)
    return reduce(lambda later, step: step._replace(then=later), reversed(steps))


def _spelling(word: str) -> str:
    return next((words for words in _VERBS if re.fullmatch(words, folded(word).strip(":"))), "")


def _steps(word: str, rest: str) -> list[Arrange]:
    if (verb := _VERBS[_spelling(word)]) is None:
        return [_move(word, rest)]
    # "7 8 9 red and 3 3 3" is two groups, but "r7, r8 and a joker" is one.
    parts = [part for part in _AND.split(rest) if part.strip()]
    is_several = len(parts) > 1 and all(count_tiles(tokens_of(part)) > 1 for part in parts)
    return [Arrange(verb, typed=_tiles(word, part)) for part in (parts if is_several else [rest])]


def _move(word: str, rest: str) -> Arrange:
    # Word by word, so that what is quoted back, and any tile emoji, is as it was typed.
    typed = rest.strip(" .!").split()
    for start in range(1, len(typed)):
        tail = folded(" ".join(typed[start:]))
        for words, verb in _BESIDE.items():
            if found := re.match(rf"(?:to the |la )?({words}) ", tail):
                beside = " ".join(typed[start + len(found[0].split()) :])
                return Arrange(verb, typed=_tiles(word, " ".join(typed[:start])), beside=_tiles(found[1], beside))
        for words, verb in _PLACES.items():
            if re.fullmatch(rf"(?:(?:to|at|la|in|spre) )?(?:the )?(?:{words})", tail):
                return Arrange(verb, typed=_tiles(word, " ".join(typed[:start])))
    raise Unreadable(Problem.NO_PLACE, word)


def _tiles(word: str, text: str) -> list[Tiles]:
    tokens = tokens_of(text)
    if any(token.kind is Kind.VERB for token in tokens):
        raise Unreadable(Problem.ALONE, word)
    if stray := next((token for token in tokens if token.kind in (Kind.END, Kind.PILE)), None):
        raise Unreadable(Problem.MISPLACED, stray.word)
    if not (senses := [tiles for tiles in tiles_of(tokens) if tiles]):
        raise Unreadable(Problem.NO_TILE, word)
    return senses

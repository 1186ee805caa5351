"""Arranging as people type it: `group 7 8 9 red`, `split 7 red`, `mut 7 roșu după 5 negru`."""

import re

from bot.folding import folded
from bot.game.tiles import Tiles
from bot.present.typed.tiles import tiles_of
from bot.present.typed.tokens import tokens_of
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
_BESIDE = {"before|left of|inainte de|inaintea|in stanga lui|in fata lui": Verb.BEFORE}
_BESIDE |= {"after|right of|next to|beside|dupa|langa|in dreapta lui": Verb.AFTER}


def read_arranging(text: str) -> Arrange | None:
    """None if the line is about something else."""
    word, _space, rest = text.strip().partition(" ")
    for words, verb in _VERBS.items():
        if re.fullmatch(words, folded(word).strip(":")):
            return Arrange(verb, typed=_tiles(word, rest)) if verb else _move(word, rest)
    return None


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

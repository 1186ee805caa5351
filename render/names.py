"""Any display name, reduced to characters that one of our fonts can draw."""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii

from render import fonts

_EMOJI_NAME = re.compile(r":(\w+):")
_MARKS_PER_LETTER = 2  # enough for Thai and Hebrew, too few for a tower
_LONGEST = 120  # more than any line holds; it bounds the work of fitting
# Hangul fillers and the empty Braille cell, which people use for blank names; and a ligature wider than any name.
_DROPPED = frozenset("\u115f\u1160\u3164\uffa0\u2800\ufdfd")
_ENCLOSED_LETTERS = range(0x1F100, 0x1F200)
# Latin, Greek, Cyrillic and symbols, which read correctly glyph by glyph from left to right.
_UNSHAPED = (range(0x0530), range(0x1C80, 0x1C90), range(0x1D00, 0x2E80), range(0xA640, 0xAB70))


def graphemes(text: str) -> list[str]:
    """Each character with its marks. Joiners and emoji, which make longer clusters, never get this far."""
    clusters: list[str] = []
    for character in text:
        if clusters and _is_mark(character):
            clusters[-1] += character
        else:
            clusters.append(character)
    return clusters


@lru_cache(maxsize=4096)
def legible(name: str, *, shaping: bool) -> tuple[str, str]:
    """What to draw for a name, which may be nothing, and the font family that has all of it.

    Scripts that have no font here are spelled in Latin letters, and without `shaping` so are those that need it.
    """
    clusters = graphemes(_plain(name))[:_LONGEST]
    families = (fonts.MAIN_FAMILY, *fonts.SHAPED_FAMILIES) if shaping else (fonts.MAIN_FAMILY,)
    family = max(families, key=lambda family: sum(_drawable(cluster[0], family, shaping) for cluster in clusters))
    text = _squeeze("".join(_respell(cluster, family, shaping) for cluster in clusters))
    if not any(character.isalnum() for character in text):
        # Emoji are only decoration beside letters, but alone they are the name: a fox becomes "fox".
        spellings = (anyascii(cluster[0]) for cluster in clusters)
        if emoji := [match[1].replace("_", " ") for match in map(_EMOJI_NAME.fullmatch, spellings) if match]:
            return " ".join(emoji)[:_LONGEST], fonts.MAIN_FAMILY
    return text, family


def _plain(name: str) -> str:
    """The name without fancy letter forms, control characters and invisible ones."""
    # NFKC splits the Thai vowel "am", whose halves would then stack in the wrong order.
    spaced = _squeeze(unicodedata.normalize("NFKC", name)).replace("\u0e4d\u0e32", "\u0e33")
    return "".join(c for c in spaced if c not in _DROPPED and not unicodedata.category(c).startswith("C"))


def _respell(cluster: str, family: str, shaping: bool) -> str:
    base, marks = cluster[0], cluster[1:]
    if _is_mark(base):
        return ""
    if _drawable(base, family, shaping):
        if _is_unshaped(base):
            return base  # NFKC has composed the usual accents; what is left is nearly always Zalgo
        kept = [mark for mark in marks if not _is_unshaped(mark) and _drawable(mark, family, shaping)]
        return base + "".join(kept[:_MARKS_PER_LETTER])
    if unicodedata.category(base).startswith(("S", "P")):
        spelled = anyascii(base)
        # A boxed letter or half a flag is a letter; any other ornament only parts the words.
        return spelled if ord(base) in _ENCLOSED_LETTERS and len(spelled) == 1 else " "
    return anyascii(cluster)


def _drawable(character: str, family: str, shaping: bool) -> bool:
    return (shaping or _is_unshaped(character)) and fonts.has_glyph(family, character)


def _is_unshaped(character: str) -> bool:
    return any(ord(character) in block for block in _UNSHAPED)


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _squeeze(text: str) -> str:
    return " ".join(text.split())

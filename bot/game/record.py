"""Writing a hand as a record."""

from collections.abc import Iterable, Iterator, Sequence
from unicodedata import normalize

from bot.game.deal import Deal, Midhand
from bot.game.moves import Move
from bot.game.notation import fold_name, write_move
from bot.game.rules import Rules
from bot.game.tiles import write_tiles

MAX_NAME = 32

# A backtick would end the code fence that a record is pasted in.
_RESERVED = str.maketrans(":#`", "   ")


def write_record(
    rules: Rules, names: Sequence[str], deal: Deal, moves: Iterable[tuple[int, Move]], comments: Iterable[str] = ()
) -> str:
    """`names` are by seat and may be any text, as may the comments; `moves` are (seat, move)."""
    names = record_names(names)
    order = [(deal.starter + step) % len(names) for step in range(len(names))]
    lines = [
        *(" ".join(["#", *_visible_words(comment)]) for comment in comments),
        " ".join(["rules", rules.preset, *(f"{name}={value}" for name, value in rules.house_options().items())]),
        " ".join(["seats", *(names[seat] for seat in order)]),
        *(f"rack {names[seat]} {write_tiles(deal.racks[seat])}" for seat in order),
        f"atu {deal.atu}",
        f"stock {write_tiles(deal.stock)}",
        *(_midhand_lines(deal.midhand, names) if deal.midhand else ()),
        "",
        *(f"{names[seat]}: {write_move(move, names)}" for seat, move in moves),
    ]
    return "\n".join(lines).rstrip() + "\n"


def record_names(names: Sequence[str]) -> list[str]:
    """Each name as one word that a record can hold, no two alike even in another case."""
    chosen: list[str] = []
    for seat, name in enumerate(names, 1):
        stem = normalize("NFC", "_".join(_visible_words(name.translate(_RESERVED))))[:MAX_NAME] or f"Seat{seat}"
        word, copy = stem, 1
        while fold_name(word) in map(fold_name, chosen):
            copy += 1
            word = f"{stem}_{copy}"
        chosen.append(word)
    return chosen


def _midhand_lines(midhand: Midhand, names: Sequence[str]) -> Iterator[str]:
    yield "midhand"
    for owner, tiles in midhand.melds:
        yield f"table {names[owner]} {write_tiles(tiles)}"
    if midhand.row:
        yield f"row {write_tiles(midhand.row)}"
    if midhand.twin is not None:
        yield f"twin {names[midhand.twin]}"


def _visible_words(text: str) -> list[str]:
    """Split at every kind of space and line break, and drop control and direction marks."""
    return "".join(char for char in text if char.isprintable() or char.isspace()).split()

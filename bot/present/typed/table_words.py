"""Typed words that are not moves, and the tiles that half-typed words may mean."""

from collections.abc import Sequence
from contextlib import suppress

from bot.folding import folded
from bot.game.tiles import Tile
from bot.present.controls import Control, TableAction
from bot.present.language import Language
from bot.present.typed.lines import read_tile
from bot.present.typed.vocabulary import Unreadable
from bot.present.words.tiles import tile_words
from bot.table.arranging import Order
from bot.table.state import Motion

_ORDERS = {
    Order.GROUPS: "by group, by groups, pe grupuri, dupa grupuri",
    Order.COLOUR: "by colour, by color, by colours, by colors, pe culori, dupa culoare, dupa culori",
    Order.NUMBER: "by number, by numbers, pe numere, dupa numar, dupa numere",
}
_WORDS = {
    "undo, back, anulez, anuleaza, anulare, inapoi": (TableAction.UNDO, ""),
    "reset, resetez, reseteaza, de la capat": (TableAction.RESET, ""),
    "next, next hand, urmatoarea, mana urmatoare": (TableAction.START, ""),
    "ready, gata, sunt gata": (TableAction.START, "ready"),
    "pause, pauza": (TableAction.PROPOSE, Motion.PAUSE),
    "resume, reia, reiau, continua": (TableAction.PROPOSE, Motion.RESUME),
    "scores, score, scor, scorul": (TableAction.SCORES, ""),
    "rules, reguli, regulile": (TableAction.RULES, ""),
    "hint, sfat, indiciu": (TableAction.HINT, ""),
    "redeal, reimpart, reimparte, reimpartire": (TableAction.PAIRS, "redeal"),
    "arrange, aranjez, aranjeaza, asez, asaza": (TableAction.ARRANGE, "open"),
    "done": (TableAction.ARRANGE, "done"),
    "unsort, ca inainte": (TableAction.ARRANGE, "unsort"),
    **{
        ", ".join(f"{verb} {way}" for verb in ("sort", "sortez", "sorteaza") for way in ways.split(", ")): (
            TableAction.SORT,
            order,
        )
        for order, ways in _ORDERS.items()
    },
    "sort, sortez, sorteaza": (TableAction.ARRANGE, "sort"),
    "menus, meniuri": (TableAction.MENUS, "1"),
    "buttons, butoane": (TableAction.MENUS, "0"),
    "text": (TableAction.TEXT, ""),
}
_CONTROLS = {word: control for words, control in _WORDS.items() for word in words.split(", ")}


def table_control(text: str, table: int) -> Control | None:
    """The button that a typed word stands for."""
    found = _CONTROLS.get(folded(text).strip(" .!?"))
    return None if found is None else Control(found[0], table, detail=found[1])


def throw_matches(tiles: Sequence[Tile], typed: str, _: Language) -> list[Tile]:
    """The tile that was typed, then those whose names begin with what was."""
    exact = None
    with suppress(Unreadable):
        exact = read_tile(typed)

    def begins(tile: Tile) -> bool:
        names = folded(f"{tile} {tile.number}{tile.colour} {tile_words(tile, _)}").split()
        return all(any(name.startswith(word) for name in names) for word in folded(typed).split())

    return sorted((tile for tile in tiles if tile.kind == exact or begins(tile)), key=lambda tile: tile.kind != exact)

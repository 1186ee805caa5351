"""Words like "to" and "la", which point at a meld only some of the time."""

from collections.abc import Sequence

from bot.present.typed.vocabulary import NUMBERS, TILE_PARTS, Kind, Token

_NAMING = (*TILE_PARTS, Kind.MELD, Kind.NUMBERED, Kind.OWNER)


def tidied(tokens: Sequence[Token], drops_from: bool = False) -> list[Token]:
    """Without the pointers that point at no meld. With `drops_from`, "from 7 to 9" is a range."""
    kept: list[Token] = []
    is_from = False
    for index, token in enumerate(tokens):
        if token.kind is not Kind.POINTER:
            is_from = is_from and token.kind in (*NUMBERS, Kind.COLOUR)
            kept.append(token)
        elif drops_from and token.value == "from":
            is_from = True
        elif is_from and token.value == "to" and kept and kept[-1].kind in TILE_PARTS:
            kept.append(token._replace(kind=Kind.DASH))
            is_from = False
        elif _points(token, tokens[index + 1 :]):
            kept.append(token)
    return kept


def _points(pointer: Token, following: Sequence[Token]) -> bool:
    kinds = [token.kind for token in following]
    if pointer.value == "on" and kinds[:1] == [Kind.COLOUR] and kinds[1:2] in ([], [Kind.LINK]):
        return False  # "7 8 9 in red"
    if kinds[:1] == [Kind.END] and kinds[1:2] and kinds[1] in TILE_PARTS:
        return False  # "la început 5 negru"
    return next((kind in _NAMING for kind in kinds if kind not in (Kind.END, Kind.OF)), False)


def as_range(tokens: Sequence[Token]) -> list[Token]:
    """The words of "7 to 9 red" as a range; nothing if they can't be one."""
    shape = [(token.kind, token.value) for token in tokens if token.kind not in (Kind.COLOUR, Kind.MELD, Kind.OF)]
    match shape:
        case [(Kind.NUMBER, low), (Kind.POINTER, "to"), (Kind.NUMBER, high)] if int(high) - int(low) > 1 or high == "1":
            is_named = any(token.kind is Kind.MELD for token in tokens[1:])
            return [] if is_named else [t._replace(kind=Kind.DASH) if t.kind is Kind.POINTER else t for t in tokens]
    return []


def tile_first(tokens: Sequence[Token]) -> list[Token]:
    """The words of "in the red run with b4" in the order of "b4 in the red run"."""
    withs = [index for index, token in enumerate(tokens) if token.kind is Kind.WITH]
    if not withs or any(token.kind is Kind.POINTER for token in tokens[withs[-1] :]):
        return list(tokens)
    return [*tokens[withs[-1] + 1 :], *tokens[: withs[-1]]]

"""The tiles of an add or a buy, and the meld that they go to: "2 k5", "5 black to 2", "3 negru la terța de 3"."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from bot.game.intents import Target
from bot.game.meld_names import MeldName
from bot.game.tiles import Tiles
from bot.present.typed.counts import written_out
from bot.present.typed.tiles import tiles_of
from bot.present.typed.vocabulary import MINE, NUMBERS, TILE_PARTS, Kind, Token, Unreadable

_NAMING = (Kind.MELD, Kind.NUMBERED, Kind.OWNER)
_MOST_WORDS = 20  # in a meld's name, or in the tiles that follow it


def meld_targets(tokens: Sequence[Token], needs_tile: bool = True) -> list[Target]:
    """One for each sense of the words; only the table can tell which is meant. None if they name no tile."""
    start = _where_name_starts(tokens)
    if start is None:
        return _unpointed(tokens) if any(token.kind in TILE_PARTS for token in tokens) or needs_tile else [Target()]
    pointer, before, name = tokens[start].value, tokens[:start], tokens[start:]
    if any(token.kind in TILE_PARTS for token in before):
        return [target for tiles in tiles_of(before) if tiles for target in _named(tiles, name, pointer)]
    targets = [] if needs_tile else _named((), name, pointer)
    for cut in _cuts(name):
        with suppress(Unreadable):
            targets += [
                target for tiles in tiles_of(name[cut:]) if tiles for target in _named(tiles, name[:cut], pointer)
            ]
    if pointer == "on" and any(token.kind is Kind.COLOUR for token in name):
        with suppress(Unreadable):
            targets += map(Target, tiles_of(name))  # "îl lipesc pe 5 negru"
    return targets


def _where_name_starts(tokens: Sequence[Token]) -> int | None:
    pointers = [index for index, token in enumerate(tokens) if token.kind is Kind.POINTER]
    if len(pointers) > 1 and tokens[pointers[0]].value == "on" and not pointers[0]:
        return pointers[1]  # "pe 5 negru la 2"
    nouns = [index for index, token in enumerate(tokens) if token.kind in _NAMING and token.value != MINE]
    return next(iter(pointers or nouns), None)


def _cuts(tokens: Sequence[Token]) -> Iterator[int]:
    """Where the meld's name may end and the tiles begin, in "to the red run 7"."""
    for cut in range(max(len(tokens) - _MOST_WORDS, 1), min(len(tokens), _MOST_WORDS)):
        name, last, rest = tokens[:cut], tokens[cut - 1], tokens[cut:]
        is_vague = all(token.kind is not Kind.COLOUR for token in name)
        wants_number = last.kind in (Kind.NUMBERED, Kind.OF, Kind.POINTER) or (
            last.kind is Kind.MELD
            and rest[0].kind is Kind.NUMBER
            and (last.value == "any" or (len(rest) == 1 and is_vague))
        )
        is_half_a_meld = sum(token.kind in (Kind.NUMBER, Kind.JOKER, Kind.DASH) for token in name) == 2 and not any(
            token.kind is Kind.OF for token in name
        )
        is_tiles = rest[0].kind not in (Kind.OF, Kind.PLURAL, Kind.WITH) and all(t.kind is not Kind.MELD for t in rest)
        if last.place != rest[0].place and is_tiles and not wants_number and not is_half_a_meld:
            yield cut


def _named(tiles: Tiles, words: Sequence[Token], pointer: str) -> list[Target]:
    """A lone number may be the meld's own, or one that it holds: "to 3", "la terța 3"."""
    numbers = [index for index, token in enumerate(words) if token.kind in NUMBERS]
    for index in numbers:
        before = words[index - 1]
        if before.kind is Kind.NUMBERED or ((before.kind, before.value) == (Kind.MELD, "any") and len(numbers) == 1):
            return [Target(tiles, int(words[index].value), _name((*words[:index], *words[index + 1 :])))]
    holding = Target(tiles, meld=_name(words))
    if len(numbers) != 1 or words[numbers[0]].kind is Kind.PLURAL or any(token.kind is Kind.COLOUR for token in words):
        return [holding]
    index, has_noun = numbers[0], any(token.kind is Kind.MELD for token in words)
    if has_noun and words[index - 1].kind is Kind.OF:
        return [holding]
    number = int(words[index].value)
    numbered = Target(tiles, number, _name((*words[:index], *words[index + 1 :])))
    is_near = any(abs(tile.number - number) <= 1 for tile in tiles if not tile.is_joker)
    if has_noun or is_near or pointer in ("low", "high", "beside"):
        return [numbered, holding]
    return [numbered]


def _name(words: Sequence[Token]) -> MeldName | None:
    nouns = {token.value for token in words if token.kind is Kind.MELD}
    words = next(written_out(words))
    listed = [int(token.value) for token in words if token.kind in NUMBERS]
    colours = frozenset(token.value for token in words if token.kind is Kind.COLOUR)
    owners = {token.value for token in words if token.kind is Kind.OWNER}
    # What it holds counts for more than its noun: some call a run of three a "terță".
    if len(set(listed)) > 1 or (len(colours) == 1 and not listed):
        is_run: bool | None = True
    elif len(listed) > 1 or len(colours) > 1 or nouns & {"set", "four"}:
        is_run = False
    else:
        is_run = True if "run" in nouns else None
    has_joker = any(token.kind is Kind.JOKER for token in words)
    seats = frozenset(map(int, owners - {MINE}))
    name = MeldName(is_run, frozenset(listed), colours, has_joker, seats, MINE in owners)
    return None if name == MeldName() else name


def _unpointed(tokens: Sequence[Token]) -> list[Target]:
    """In "add 5 6 black" the 5 may be a meld or a tile."""
    parts = [index for index, token in enumerate(tokens) if token.kind in TILE_PARTS]
    targets = [target for index in dict.fromkeys((*parts[:1], *parts[-1:])) for target in _numbered_by(index, tokens)]
    if targets and len(parts) == 2 and any(token.kind is Kind.JOKER for token in tokens):
        return targets  # "add 1 J", as a record writes it
    try:
        return targets + [Target(tiles) for tiles in tiles_of(tokens) if tiles]
    except Unreadable:
        if not targets:
            raise
        return targets


def _numbered_by(index: int, tokens: Sequence[Token]) -> list[Target]:
    """The sense in which this token is a meld's number and the rest are tiles, if there is one."""
    token, rest = tokens[index], (*tokens[:index], *tokens[index + 1 :])
    neighbours = tokens[max(index - 1, 0) : index + 2]
    is_listed = any(other.kind in (Kind.OF, Kind.PLURAL) or other.value == "and" for other in neighbours)
    if is_lone_number(token, tokens) and any(map(str.isdigit, token.word)) and not is_listed:
        with suppress(Unreadable):
            return [Target(tiles, int(token.value)) for tiles in tiles_of(rest) if tiles]
    return []


def is_lone_number(token: Token, tokens: Sequence[Token]) -> bool:
    """A number that is not joined to a colour or a range."""
    alone = sum(other.place == token.place and other.kind in TILE_PARTS for other in tokens) == 1
    return token.kind is Kind.NUMBER and alone and int(token.value) > 0

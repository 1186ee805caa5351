"""Which tiles a string of numbers, colours and jokers names: "r7 r8", "7 8 9 red", "7 r y b", "r12-1", "three 7s"."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from bot.game.intents import ANY_COLOUR
from bot.game.melds import HIGH_ACE
from bot.game.tiles import ACE, JOKER, SPENT_JOKER, Tile, Tiles
from bot.present.typed.counts import written_out
from bot.present.typed.vocabulary import NUMBERS, TILE_PARTS, Kind, Problem, Token, Unreadable

MAX_TOKENS = 120

# Each tile with the index of the token that gives it its place in the written order.
_Placed = tuple[tuple[int, Tile], ...]


def tiles_of(tokens: Sequence[Token]) -> list[Tiles]:
    """The tiles in the order written, for each sense. A colour that is not given is left for the position to settle."""
    return list(_senses(tokens))


def _senses(tokens: Sequence[Token]) -> Iterator[Tiles]:
    if len(tokens) > MAX_TOKENS:
        raise Unreadable(Problem.TOO_LONG)
    for token, following in pairwise(tokens):
        if token.kind is Kind.NUMBER and (following.kind, following.value) == (Kind.TILE, "several"):
            raise Unreadable(Problem.MISPLACED, typed_text((token, following)))  # "3 tiles" is no 3
    return (_written([token for token in sense if token.kind in TILE_PARTS]) for sense in written_out(tokens))


def count_tiles(tokens: Sequence[Token]) -> int:
    """How many tiles the words name; none if they can't be read."""
    try:
        return len(next(_senses(tokens)))
    except Unreadable:
        return 0


def _written(tokens: Sequence[Token]) -> Tiles:
    for token in tokens:
        if token.kind in NUMBERS and not ACE <= int(token.value) < HIGH_ACE:
            raise Unreadable(Problem.TILE, token.word)
    bare = [(i, Tile(ANY_COLOUR, int(token.value))) for i, token in enumerate(tokens) if token.kind is Kind.BARE]
    placed = sorted((*_numbered(tokens), *bare, *_jokers(tokens)))
    dashes = [any(token.kind is Kind.DASH for token in tokens[start:end]) for (start, _), (end, _) in pairwise(placed)]
    tiles = [tile for _, tile in placed[:1]]
    for index, ((_, before), (end, tile)) in enumerate(pairwise(placed)):
        # In "7-8-10" and "7 8 9 - 11 12 13" the dash only parts the tiles.
        is_listed = any(dashes[max(index - 1, 0) : index]) or any(dashes[index + 1 : index + 2])
        follows_on = index > 0 and not any(dashes[max(index - 2, 0) : index]) and tiles[-2].number + 1 == before.number
        if dashes[index] and not (is_listed or follows_on or tile.is_joker) and tile.colour == before.colour:
            tiles += _between(before, tile, tokens[end].word)
        tiles.append(tile)
    return tuple(tiles)


def typed_text(tokens: Sequence[Token]) -> str:
    return " ".join({token.place: token.word for token in tokens}.values())


def _jokers(tokens: Sequence[Token]) -> _Placed:
    jokers = {index: JOKER for index, token in enumerate(tokens) if token.kind is Kind.JOKER}
    for index, token in enumerate(tokens):
        if token.kind is Kind.SPENT:
            # "spent joker", but "J*" and "joker folosit".
            near = (index + 1, index - 1) if token.value == "before" else (index - 1, index + 1)
            joker = next((other for other in near if other in jokers), None)
            if joker is None:
                raise Unreadable(Problem.MISPLACED, token.word)
            jokers[joker] = SPENT_JOKER
    return tuple(jokers.items())


def _numbered(tokens: Sequence[Token]) -> _Placed:
    """Cut the numbers and colours into groups that each make tiles. The cuts must leave no doubt."""
    parts = [(i, t) for i, t in enumerate(tokens) if t.kind in (Kind.NUMBER, Kind.COLOUR)]
    if all(token.kind is Kind.NUMBER for _, token in parts):
        return tuple((index, Tile(ANY_COLOUR, int(token.value))) for index, token in parts)
    ways: dict[int, list[_Placed]] = {0: [()]}
    for end in _cuts([token for _, token in parts]):
        found = {
            tuple(tile for _, tile in way + group): way + group
            for start, earlier in ways.items()
            if earlier and (group := _group(parts[start:end]))
            for way in earlier
        }
        ways[end] = list(found.values())[:2]
    if len(ways[len(parts)]) != 1:
        read = max(end for end, found in ways.items() if found)
        raise Unreadable(Problem.TILE, typed_text([token for _, token in parts[read:] or parts]))
    return ways[len(parts)][0]


def _cuts(tokens: Sequence[Token]) -> list[int]:
    """Where a group may end: after a word, or after each whole tile of a word like "r7r8r9"."""
    cuts, position = [], 0
    for _, word in groupby(tokens, key=lambda token: token.place):
        blocks = [len(list(block)) for _, block in groupby(word, key=lambda token: token.kind)]
        for first in range(0, len(blocks), 2):
            position += sum(blocks[first : first + 2])
            cuts.append(position)
    return cuts


def _group(parts: Sequence[tuple[int, Token]]) -> _Placed:
    """Numbers beside one colour, or colours beside one number; otherwise nothing."""
    if sum(one.kind is not other.kind for (_, one), (_, other) in pairwise(parts)) != 1:
        return ()
    numbers = [(index, int(token.value)) for index, token in parts if token.kind is Kind.NUMBER]
    colours = [(index, token.value) for index, token in parts if token.kind is Kind.COLOUR]
    if len(colours) == 1:
        return tuple((index, Tile(colours[0][1], number)) for index, number in numbers)
    if len(numbers) == 1:
        return tuple((index, Tile(colour, numbers[0][1])) for index, colour in colours)
    return ()


def _between(first: Tile, last: Tile, word: str) -> list[Tile]:
    """The tiles that a range leaves out, rising or falling. A range ends on whichever ace is nearer."""
    if first == last and first.colour != ANY_COLOUR and first.number != ACE:
        raise Unreadable(Problem.TILE, word)
    if first == last and first.colour == ANY_COLOUR:
        return []  # "7-7-7"
    is_high = last.number == ACE and (first == last or first.number > HIGH_ACE // 2)
    end = HIGH_ACE if is_high else last.number
    step = 1 if end > first.number else -1
    return [Tile(first.colour, number) for number in range(first.number + step, end, step)]

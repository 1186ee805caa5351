"""Which tiles a string of numbers, colours and jokers names: "r7 r8", "7 8 9 red", "7 r y b", "r12-1", "three 7s"."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from bot.game.intents import ANY_COLOUR
from bot.game.melds import HIGH_ACE
from bot.game.tiles import ACE, JOKER, SPENT_JOKER, Tile, Tiles
from bot.present.typed.vocabulary import Kind, Problem, Token, Unreadable

MAX_TOKENS = 120

# Each tile with the index of the token that gives it its place in the written order.
_Placed = tuple[tuple[int, Tile], ...]


def tiles_of(tokens: Sequence[Token]) -> Tiles:
    """The tiles in the order written. Where no colour is given, it is left for the position to settle."""
    if len(tokens) > MAX_TOKENS:
        raise Unreadable(Problem.TOO_LONG)
    for token in tokens:
        if token.kind is Kind.NUMBER and not ACE <= int(token.value) < HIGH_ACE:
            raise Unreadable(Problem.TILE, token.word)
    placed = sorted((*_numbered(tokens), *_counted(tokens), *_jokers(tokens)))
    tiles = [tile for _, tile in placed[:1]]
    for (start, before), (end, tile) in pairwise(placed):
        dashed = any(token.kind is Kind.DASH for token in tokens[start:end])
        if dashed and not tile.is_joker and tile.colour == before.colour:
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
            near = (index + 1, index - 1) if token.word.lower() == "spent" else (index - 1, index + 1)
            joker = next((other for other in near if other in jokers), None)
            if joker is None:
                raise Unreadable(Problem.MISPLACED, token.word)
            jokers[joker] = SPENT_JOKER
    return tuple(jokers.items())


def _counted(tokens: Sequence[Token]) -> _Placed:
    """The tiles of each "three 7s"."""
    placed: _Placed = ()
    for index, token in enumerate(tokens):
        if token.kind is Kind.TIMES:
            if index + 1 == len(tokens) or tokens[index + 1].kind is not Kind.NUMBER:
                raise Unreadable(Problem.TILE, token.word)
            placed += ((index, Tile(ANY_COLOUR, int(tokens[index + 1].value))),) * int(token.value)
    return placed


def _numbered(tokens: Sequence[Token]) -> _Placed:
    """Cut the numbers and colours into groups that each make tiles. The cuts must leave no doubt."""
    counted = {index + 1 for index, token in enumerate(tokens) if token.kind is Kind.TIMES}
    parts = [(i, t) for i, t in enumerate(tokens) if t.kind in (Kind.NUMBER, Kind.COLOUR) and i not in counted]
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

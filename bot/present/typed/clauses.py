"""A typed line cut into clauses, each of which asks for one thing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from bot.present.typed.tiles import count_tiles
from bot.present.typed.vocabulary import NUMBERS, TILE_PARTS, Kind, Problem, Token, Unreadable

SMALLEST_MELD = 3


@dataclass
class Clause:
    """A verb and the words that go with it."""

    verb: str = ""  # as the vocabulary has it
    word: str = ""
    tokens: list[Token] = field(default_factory=list)

    def having(self, *kinds: Kind) -> list[Token]:
        return [token for token in self.tokens if token.kind in kinds]

    def values(self, *kinds: Kind) -> set[str]:
        return {token.value for token in self.having(*kinds)}

    def without(self, *kinds: Kind) -> "Clause":
        return replace(self, tokens=[token for token in self.tokens if token.kind not in kinds])

    def forbid(self, *kinds: Kind) -> None:
        if found := self.having(*kinds):
            raise Unreadable(Problem.MISPLACED, found[0].word)


def clauses_of(tokens: Sequence[Token]) -> list[Clause]:
    clauses = [Clause()]
    for index, token in enumerate(tokens):
        clause = clauses[-1]
        if token.kind is Kind.STOP:
            clauses.append(Clause())
        elif token.kind is not Kind.VERB:
            clause.tokens.append(token)
        elif _is_noun(clause, tokens[index:]):
            clause.verb = "atu" if token.value == "atu" else "take"
        elif _leads_up_to(clause, token):
            clause.verb, clause.word = token.value, token.word
        else:
            # In "iau 9 și îl lipesc" the pronoun is the next verb's.
            pronoun = [clause.tokens.pop()] if clause.tokens and clause.tokens[-1].kind is Kind.IT else []
            clauses.append(Clause(token.value, token.word, pronoun))
    said = (clause for clause in clauses if clause.verb or clause.having(*TILE_PARTS, Kind.END, Kind.PILE, Kind.MELD))
    merged: list[Clause] = []
    for clause in said:
        if merged and (_is_trade(merged[-1], clause) or _is_trade(clause, merged[-1])):
            merged[-1] = Clause("buy", merged[-1].word, merged[-1].tokens + clause.tokens)
        else:
            merged.append(clause)
    return merged


def _is_trade(getting: Clause, giving: Clause) -> bool:
    """Whether the two halves are one buy, as in "iau jokerul și dau 4 albastru"."""
    is_joker = [token.kind for token in getting.having(*TILE_PARTS, Kind.PILE)] == [Kind.JOKER]
    is_one_tile = not giving.having(Kind.POINTER, Kind.JOKER, Kind.IT) and count_tiles(giving.tokens) == 1
    return getting.verb in ("take", "buy") and is_joker and giving.verb in ("give", "put") and is_one_tile


def _is_noun(clause: Clause, tokens: Sequence[Token]) -> bool:
    """Whether the verb that these start with is the thing got, as in "trag atuul" and "take the discard"."""
    if clause.verb not in ("draw", "take") or clause.having(Kind.LINK, *TILE_PARTS):
        return False
    return tokens[0].value == "atu" or (
        tokens[0].word.lower().startswith("discard") and not any(token.kind in TILE_PARTS for token in tokens[1:2])
    )


def _leads_up_to(clause: Clause, verb: Token) -> bool:
    """Whether the words so far are this verb's, as in "pe 7 roșu îl arunc" and "la 2 lipesc 5 negru"."""
    if clause.verb:
        return clause.verb == verb.value == "throw" and not clause.tokens  # typed into /remi throw
    if not clause.tokens or clause.tokens[-1].kind is Kind.LINK or verb.value in ("draw", "atu"):
        return False
    if clause.having(Kind.POINTER):
        return clause.tokens[0].kind is Kind.POINTER
    return count_tiles(clause.tokens) < SMALLEST_MELD


def each_meld(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """The new melds of "7 8 9 red and 5 5 5". The commas of "7, 8, 9" part nothing."""
    start = 0
    links = [index for index, token in enumerate(tokens) if token.kind is Kind.LINK]
    for link, following in zip(links, [*links[1:], len(tokens)], strict=False):
        before, after = tokens[start:link], tokens[link + 1 : following]
        if _is_whole(before) and (_is_whole(after) or (_starts_afresh(before, after) and _is_whole(tokens[link:]))):
            yield list(before)
            start = link + 1
    yield list(tokens[start:])


def lay_then_add(tokens: Sequence[Token]) -> list[Sequence[Token]]:
    """The two parts of "7 8 9 red and 3 black to 1"; any other words stay whole."""
    pointer = next((index for index, token in enumerate(tokens) if token.kind is Kind.POINTER), 0)
    for link in reversed([index for index, token in enumerate(tokens[:pointer]) if token.kind is Kind.LINK]):
        if _is_whole(tokens[:link]) and _starts_afresh(tokens[:link], tokens[link:pointer]):
            return [tokens[:link], tokens[link + 1 :]]
    return [tokens]


def _is_whole(tokens: Sequence[Token]) -> bool:
    return count_tiles(tokens) >= SMALLEST_MELD


def _starts_afresh(before: Sequence[Token], after: Sequence[Token]) -> bool:
    last = [token for token in before if token.kind in (*NUMBERS, Kind.JOKER)][-1]
    first = next((token for token in after if token.kind in (*NUMBERS, Kind.JOKER)), None)
    return first is not None and Kind.JOKER not in (last.kind, first.kind) and not are_neighbours(last, first)


def are_neighbours(one: Token, other: Token) -> bool:
    """Whether two numbers could stand side by side in a meld."""
    return abs(int(one.value) - int(other.value)) in (0, 1, 12)


def each_addition(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """The parts of "5 black to 2 and 9 yellow to 1". In "to 4, 5 and 6" the links are within the meld's name."""
    start, is_pointing = 0, False
    for index, token in enumerate(tokens):
        is_pointing = is_pointing or token.kind is Kind.POINTER
        if token.kind is Kind.LINK and is_pointing and _is_new_addition(tokens[start:index], tokens[index + 1 :]):
            yield list(tokens[start:index])
            start, is_pointing = index + 1, False
    yield list(tokens[start:])


def _is_new_addition(before: Sequence[Token], after: Sequence[Token]) -> bool:
    if not any(token.kind in TILE_PARTS for token in after):
        return False
    if any(token.kind is Kind.POINTER for token in after):
        return True
    if before[0].kind is Kind.POINTER:
        return False  # "to 2, 5 black"
    pointer = next(index for index, token in enumerate(before) if token.kind is Kind.POINTER)
    numbers = [token for token in (*before[pointer:], *after) if token.kind is Kind.NUMBER]
    return len(numbers) < SMALLEST_MELD or not all(map(are_neighbours, numbers, numbers[1:]))

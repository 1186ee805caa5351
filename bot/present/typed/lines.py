"""Moves as people type them: `7r 8r 9r; add 2 k5; arunc 13 albastru`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from bot.game.intents import ANY_COLOUR, Intent, Target, is_draw, readings
from bot.game.melds import HIGH_ACE
from bot.game.moves import Add, Buy, Close, Draw, End, Lay, PullAtu, Redeal, Take, Throw
from bot.game.tiles import JOKER, Tile, Tiles
from bot.present.language import N_, Language
from bot.present.typed.clauses import SMALLEST_MELD, Clause, clauses_of, each_addition, each_meld, lay_then_add
from bot.present.typed.pointers import as_range, tidied, tile_first
from bot.present.typed.targets import is_lone_number, meld_targets
from bot.present.typed.tiles import count_tiles, tiles_of, typed_text
from bot.present.typed.tokens import tokens_of
from bot.present.typed.vocabulary import NUMBERS, TILE_PARTS, Kind, Problem, Unreadable
from bot.present.words.refusals import quotable

__all__ = ["Intent", "Unreadable", "is_draw", "parse_line", "read_tile", "readings", "unreadable_words"]

PROBLEMS = {
    Problem.EMPTY: N_("There is nothing to read. Try: throw 7 red"),
    Problem.TOO_LONG: N_("That is too long for one turn. Send it in parts. Try: lay 7 8 9 red"),
    Problem.WORD: N_("I can't read “{word}”. Try: lay 7 8 9 red; add 5 black to 2; throw 13 blue"),
    Problem.TILE: N_("I can't make tiles of “{word}”. Each needs a colour and a number from 1 to 13. Try: throw 7 red"),
    Problem.ONE_TILE: N_("“{word}” names several tiles where one is needed. Try: throw 7 red"),
    Problem.NO_TILE: N_("“{word}” needs a tile. Try: add 5 black to 2; throw 13 blue"),
    Problem.NO_VERB: N_("Say what to do with “{word}”: take, add, buy or throw. Try: throw 7 red"),
    Problem.MISPLACED: N_("“{word}” doesn't belong there. Try: take; lay 7 8 9 red; throw 13 blue"),
    Problem.NO_PLACE: N_(
        "“{word}” needs a tile and a place, such as left, last, or after a tile. Try: move 7 red first"
    ),
    Problem.ALONE: N_("“{word}” can't share a line with moves. Send it alone, then the rest. Try: lay 7 8 9 red"),
    Problem.WHICH_PILE: N_("That could mean the stock or the row. Draw from one, or take from the other. Try: draw"),
    Problem.JOKER_AS: N_("Instead of “{word}”, write the joker in the place that it takes. Try: lay 7 J 9 red"),
}


def parse_line(text: str, names: Sequence[str] = ()) -> tuple[Intent, ...]:
    """What a line asks for, whatever the position. With the players' names, by seat, it can say "Dan's run"."""
    intents: list[Intent] = []
    for clause in clauses_of(tokens_of(text, names)):
        intents += _intents(_with_pronoun_filled(clause, intents))
    if not intents:
        raise Unreadable(Problem.EMPTY)
    return tuple(intents)


def read_tile(text: str) -> Tile:
    """The one tile to throw; either joker is JOKER, and a number alone has ANY_COLOUR."""
    tokens = [token for token in tokens_of(text) if (token.kind, token.value) != (Kind.VERB, "throw")]
    clause = Clause(tokens=tokens).without(Kind.STOP)
    clause.forbid(Kind.VERB, Kind.END, Kind.PILE)
    if not clause.having(*NUMBERS, Kind.COLOUR, Kind.JOKER):
        raise Unreadable(Problem.EMPTY)
    return _one_tile(clause)[0].kind


def unreadable_words(error: Unreadable, _: Language) -> str:
    return _(PROBLEMS[error.problem], word=quotable(error.word))


def _with_pronoun_filled(clause: Clause, earlier: Sequence[Intent]) -> Clause:
    """In "take 9 red and lay it with 10 11", "it" is the tile just got."""
    words = clause.without(Kind.IT, Kind.END)
    lacks_tile = not words.tokens or words.tokens[0].kind in (Kind.WITH, Kind.POINTER)
    is_doubled = bool(words.tokens) and words.tokens[0].word.lower() == "pe"  # "îl lipesc pe 5 negru"
    if not clause.having(Kind.IT) or clause.verb not in ("lay", "put", "add") or not lacks_tile or is_doubled:
        return clause.without(Kind.IT)
    got = earlier[-1] if earlier else Intent(Draw)
    tiles = (JOKER,) if got.verb is Buy else got.targets[0].tiles if got.verb is Take else ()
    if not tiles:
        raise Unreadable(Problem.NO_TILE, clause.word)
    written = [token._replace(place=-1) for token in tokens_of(str(tiles[0]))]
    return replace(clause, tokens=written + clause.without(Kind.IT).tokens)


def _intents(clause: Clause) -> Iterator[Intent]:
    verb = _verb(clause)
    if verb in ("draw", "take"):
        yield _getting(clause)
    elif verb in ("atu", "redeal"):
        clause.forbid(*TILE_PARTS, Kind.END, Kind.MELD)
        yield Intent(PullAtu if verb == "atu" else Redeal)
    elif verb == "close" and not clause.having(*TILE_PARTS):
        yield Intent(Close)
    elif verb in ("throw", "close"):
        clause.forbid(Kind.MELD)
        yield Intent(Throw if verb == "throw" else Close, (Target(_one_tile(clause)),))
    elif verb == "buy":
        yield _buying(clause)
    else:
        yield from _building(clause)


def _verb(clause: Clause) -> str:
    """The verb that the whole clause amounts to: "iau jokerul cu 4" buys, and "dau 7 8 9 jos" lays."""
    verb, jokers = clause.verb, clause.values(Kind.JOKER)
    rest = clause.without(Kind.JOKER, Kind.SPENT)
    is_trade = bool(jokers and rest.having(*NUMBERS, Kind.MELD, Kind.OWNER)) and "row" not in clause.values(Kind.PILE)
    if "replaced" in jokers or (verb == "take" and is_trade):
        return "buy"
    if verb == "give" and jokers and count_tiles(rest.tokens) == 1 and clause.having(Kind.WITH, Kind.POINTER):
        return "buy"
    if verb == "give":
        is_pointed = "to" in clause.values(Kind.POINTER) and not clause.having(Kind.OWNER, Kind.PILE)
        is_meld = count_tiles(clause.tokens) >= SMALLEST_MELD
        return "put" if is_meld or is_pointed or clause.having(Kind.END) else "throw"
    return "throw" if verb == "put" and "row" in clause.values(Kind.PILE) else verb


def _getting(clause: Clause) -> Intent:
    """The pile, where one is named, counts for more than the verb: "iau din grămadă" draws, "trag de jos" takes."""
    places, parts = clause.values(Kind.PILE, Kind.END), clause.having(*TILE_PARTS)
    clause.forbid(Kind.MELD, Kind.OWNER)
    if not parts and _could_be_either_pile(clause):
        raise Unreadable(Problem.WHICH_PILE, clause.word)
    if "stock" in places or (clause.verb == "draw" and not places & {"row", "low"}):
        if [token.word for token in parts] != ["1"]:
            clause.forbid(*TILE_PARTS)
        return Intent(Draw)
    for end in clause.having(Kind.END):
        if end.value == "low" and not end.word.lower().startswith("jos"):
            raise Unreadable(Problem.MISPLACED, end.word)  # the row is counted from its top
    if not parts and "row" in places and not clause.having(Kind.POINTER):
        raise Unreadable(Problem.NO_TILE, clause.word)  # "rup șirul" doesn't say where
    if not parts:
        return Intent(Take, (Target(number=1),))
    if len(parts) == 1 and is_lone_number(parts[0], parts):
        number = int(parts[0].value)
        if "several" in clause.values(Kind.TILE):
            return Intent(Take, (Target(number=number),))
        # "Take 5" is a 5 or the fifth tile, and only the row can tell.
        as_tile = (Target((Tile(ANY_COLOUR, number),)),) if number < HIGH_ACE else ()
        is_card = not any(map(str.isdigit, parts[0].word)) and not 1 < number < 11  # "the king"
        return Intent(Take, as_tile if is_card else (*as_tile, Target(number=number)))
    tiles = _one_tile(clause)
    return Intent(Take, (Target(tiles),), otherwise=(Intent(Buy),) if tiles[0].is_joker and not places else ())


def _could_be_either_pile(clause: Clause) -> bool:
    """A draw can't be undone, so "iau o carte" and "trag ultima" are not guessed at."""
    places = clause.values(Kind.PILE, Kind.END)
    if places & {"stock", "row", "low"}:
        return len(places & {"stock", "row"}) > 1
    if clause.verb == "draw":
        return bool(places & {"last", "table"})
    is_from_above = any(token.word.lower().startswith("sus") for token in clause.tokens)
    return is_from_above or (not places - {""} and bool(clause.having(Kind.TILE, Kind.PILE)))


def _buying(clause: Clause) -> Intent:
    # In "buy the joker with b4" the joker is what comes back.
    words = tile_first(_on_the_table(clause).without(Kind.JOKER, Kind.SPENT).tokens)
    clause.forbid(Kind.END)
    targets = meld_targets(tidied(words), needs_tile=not clause.having(Kind.JOKER))
    if not targets:
        raise Unreadable(Problem.NO_TILE, clause.word)
    if not (single := tuple(target for target in targets if len(target.tiles) <= 1)):
        raise Unreadable(Problem.ONE_TILE, typed_text([token for token in words if token.kind in TILE_PARTS]))
    return Intent(Buy, single)


def _on_the_table(clause: Clause) -> Clause:
    kept = replace(clause, tokens=[token for token in clause.tokens if token[:2] != (Kind.PILE, "table")])
    kept.forbid(Kind.PILE)
    return kept


def _building(clause: Clause) -> Iterator[Intent]:
    clause = _on_the_table(clause)
    words = tidied(clause.tokens, drops_from=True)
    halves = [words] if clause.verb == "add" else lay_then_add(words)
    for part in (part for half in halves for part in each_addition(half)):
        kinds = {token.kind for token in part}
        if clause.verb == "add" or kinds & {Kind.POINTER, Kind.NUMBERED}:
            yield _adding(replace(clause, tokens=part))
        else:
            yield from (_laying(replace(clause, tokens=meld)) for meld in each_meld(part))


def _adding(clause: Clause) -> Intent:
    words = tidied(clause.without(Kind.END).tokens)
    targets = tuple(meld_targets(words))
    if not targets:
        raise Unreadable(Problem.NO_TILE, clause.word or typed_text(clause.tokens))
    adding = Intent(Add, targets, _end(clause))
    if clause.verb != "add" and (ranged := as_range(words)):
        with suppress(Unreadable):
            laying = _laying(replace(clause, tokens=ranged))
            # "Lay 7 to 9 red" is likelier a run, and "put 7 red on 9" an add. The first one's refusal is told.
            first, second = (laying, adding) if words[-1].kind is Kind.COLOUR else (adding, laying)
            return replace(first, otherwise=(second,))
    return adding


def _laying(clause: Clause) -> Intent:
    # "Pun 7 8 9 jos" is to lay down; it names no end.
    clause = replace(clause, tokens=[token for token in clause.tokens if not token.word.lower().startswith("jos")])
    clause.forbid(Kind.END)
    senses = _tiles(clause)
    if len(senses[0]) == 1:
        raise Unreadable(Problem.NO_VERB, typed_text(clause.having(*TILE_PARTS)))
    is_loose = any(
        (one.kind is Kind.WITH or one[:2] == (Kind.LINK, "and")) and other.kind is Kind.JOKER
        for pair in pairwise(token for token in clause.tokens if token.kind is not Kind.SPENT)
        for one, other in (pair, pair[::-1])
    )
    return Intent(Lay, tuple(Target(tiles, in_order=not is_loose) for tiles in senses))


def _end(clause: Clause) -> End | None:
    ends = [token for token in clause.having(Kind.END, Kind.POINTER) if token.value in ("low", "high")]
    if len({token.value for token in ends}) > 1:
        raise Unreadable(Problem.MISPLACED, ends[-1].word)
    if not ends:
        return None
    return "low" if ends[0].value == "low" else "high"


def _tiles(clause: Clause) -> list[Tiles]:
    senses = tiles_of(clause.tokens)
    if not senses[0]:
        raise Unreadable(Problem.NO_TILE, clause.word or typed_text(clause.tokens))
    return senses


def _one_tile(clause: Clause) -> Tiles:
    tiles = _tiles(clause)[0]
    if len(tiles) > 1:
        raise Unreadable(Problem.ONE_TILE, typed_text(clause.having(*TILE_PARTS)))
    return tiles

"""Moves as people type them: `7r 8r 9r; add 2 k5; arunc 13 albastru`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from bot.game.intents import ANY_COLOUR, Intent, Target, is_draw, readings
from bot.game.melds import HIGH_ACE
from bot.game.moves import Add, Buy, Close, Draw, End, Lay, Move, PullAtu, Redeal, Take, Throw
from bot.game.tiles import Tile, Tiles
from bot.present.language import N_, Language
from bot.present.typed.tiles import tiles_of, typed_text
from bot.present.typed.vocabulary import Kind, Problem, Token, Unreadable, tokens_of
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
    Problem.ALONE: N_("“{word}” can't share a line with moves. Send it alone, then the rest. Try: lay 7 8 9 red"),
}

_VERBS: dict[str, type[Move]] = {
    "draw": Draw,
    "take": Take,
    "atu": PullAtu,
    "lay": Lay,
    "add": Add,
    "buy": Buy,
    "throw": Throw,
    "close": Close,
    "redeal": Redeal,
}
_TILE_PARTS = (Kind.NUMBER, Kind.TIMES, Kind.COLOUR, Kind.JOKER, Kind.SPENT, Kind.DASH)


@dataclass
class _Clause:
    """A verb and what follows it."""

    verb: type[Move] | None = None
    word: str = ""
    tokens: list[Token] = field(default_factory=list)

    def having(self, *kinds: Kind) -> list[Token]:
        return [token for token in self.tokens if token.kind in kinds]

    def forbid(self, *kinds: Kind) -> None:
        if found := self.having(*kinds):
            raise Unreadable(Problem.MISPLACED, found[0].word)


def parse_line(text: str) -> tuple[Intent, ...]:
    """What a line asks for, whatever the position."""
    intents = tuple(_intent(clause) for clause in _clauses(tokens_of(text)))
    if not intents:
        raise Unreadable(Problem.EMPTY)
    return intents


def read_tile(text: str) -> Tile:
    """The one tile to throw; either joker is JOKER, and a number alone has ANY_COLOUR."""
    tokens = [token for token in tokens_of(text) if token.kind not in (Kind.LINK, Kind.STOP)]
    clause = _Clause(tokens=[token for token in tokens if (token.kind, token.value) != (Kind.VERB, "throw")])
    clause.forbid(Kind.VERB, Kind.END, Kind.PILE)
    if not clause.having(Kind.NUMBER, Kind.COLOUR, Kind.JOKER):
        raise Unreadable(Problem.EMPTY)
    return _one_tile(clause)[0].kind


def unreadable_words(error: Unreadable, _: Language) -> str:
    return _(PROBLEMS[error.problem], word=quotable(error.word))


def _clauses(tokens: Sequence[Token]) -> list[_Clause]:
    clauses = [_Clause()]
    for index, token in enumerate(tokens):
        clause = clauses[-1]
        if token.kind is Kind.STOP:
            clauses.append(_Clause())
        elif token.kind is not Kind.VERB:
            clause.tokens.append(token)
        elif clause.verb in (Draw, Take) and not clause.having(Kind.LINK, *_TILE_PARTS) and _is_noun(tokens[index:]):
            clause.verb = PullAtu if token.value == "atu" else Take
        else:
            clauses.append(_Clause(_VERBS[token.value], token.word))
    return [clause for clause in clauses if clause.verb or clause.having(*_TILE_PARTS, Kind.END, Kind.PILE)]


def _is_noun(tokens: Sequence[Token]) -> bool:
    """Whether the verb that these start with is the thing got, as in "trag atuul" and "take the discard"."""
    return tokens[0].value == "atu" or (
        tokens[0].word.lower().startswith("discard") and not any(token.kind in _TILE_PARTS for token in tokens[1:2])
    )


def _intent(clause: _Clause) -> Intent:
    verb = clause.verb
    if verb in (Draw, Take):
        return _getting(clause)
    if verb in (PullAtu, Redeal):
        clause.forbid(*_TILE_PARTS, Kind.END, Kind.PILE)
        return Intent(verb)
    if verb in (Throw, Close):
        clause.forbid(Kind.END)
        if verb is Close and not clause.having(*_TILE_PARTS):
            return Intent(Close)
        return Intent(verb, (Target(_one_tile(clause)),))
    clause.forbid(Kind.PILE)
    if verb is Buy:
        clause.forbid(Kind.END)
        # In "buy the joker with b4" the joker is what comes back.
        clause.tokens = [token for token in clause.tokens if token.kind not in (Kind.JOKER, Kind.SPENT)]
        targets = tuple(target for target in _meld_targets(clause) if len(target.tiles) == 1)
        if not targets:
            raise Unreadable(Problem.ONE_TILE, typed_text(clause.tokens))
        return Intent(Buy, targets)
    if verb is Add or _pointed_target(clause):
        return Intent(Add, _meld_targets(clause), _end(clause))
    return _laying(clause)


def _getting(clause: _Clause) -> Intent:
    """The pile, where one is named, counts for more than the verb: "iau din grămadă" draws, "trag de jos" takes."""
    places = {token.value for token in clause.having(Kind.PILE, Kind.END)}
    parts = clause.having(*_TILE_PARTS)
    if "stock" in places or (clause.verb is Draw and not places & {"row", "low"}):
        clause.forbid(*_TILE_PARTS)
        return Intent(Draw)
    if not parts:
        return Intent(Take, (Target(number=1),))
    if len(parts) == 1 and _is_count(parts[0], parts):
        # "Take 5" is a 5 or the fifth tile, and only the row can tell.
        number = int(parts[0].value)
        as_tile = (Target((Tile(ANY_COLOUR, number),)),) if number < HIGH_ACE else ()
        return Intent(Take, (*as_tile, Target(number=number)))
    return Intent(Take, (Target(_one_tile(clause)),))


def _laying(clause: _Clause) -> Intent:
    # "Pun jos" is to lay down; it names no end.
    clause.tokens = [token for token in clause.tokens if token.word.lower() != "jos"]
    clause.forbid(Kind.END)
    tiles = _tiles(clause, clause.tokens)
    if clause.verb is None and len(tiles) == 1:
        raise Unreadable(Problem.NO_VERB, typed_text(clause.tokens))
    return Intent(Lay, (Target(tiles),))


def _meld_targets(clause: _Clause) -> tuple[Target, ...]:
    """In "add 5 6 black" the 5 may be a meld or a tile, and only the table can tell: keep each sense."""
    if pointed := _pointed_target(clause):
        return (pointed,)
    parts = clause.having(*_TILE_PARTS)
    targets = [target for token in (*parts[:1], *parts[-1:]) if (target := _target_at(token, clause))]
    if len(parts) == 1 and _is_count(parts[0], parts) and clause.having(Kind.POINTER):
        raise Unreadable(Problem.NO_TILE, clause.word)  # "add to 2"
    if targets and clause.having(Kind.JOKER) and len(clause.having(Kind.NUMBER, Kind.COLOUR)) == 1:
        return tuple(targets)  # "add 1 J", as a record writes it
    try:
        targets.append(Target(_tiles(clause, parts)))
    except Unreadable:
        if not targets:
            raise
    return tuple(targets)


def _pointed_target(clause: _Clause) -> Target | None:
    for before, token in pairwise(clause.tokens):
        if before.kind is Kind.POINTER and (target := _target_at(token, clause)):
            return target
    return None


def _target_at(token: Token, clause: _Clause) -> Target | None:
    """The sense in which this token is a meld's number and the rest are tiles, if there is one."""
    if _is_count(token, clause.having(*_TILE_PARTS)):
        with suppress(Unreadable):
            return Target(_tiles(clause, [other for other in clause.tokens if other != token]), int(token.value))
    return None


def _is_count(token: Token, parts: Sequence[Token]) -> bool:
    """Digits that are not joined to a colour or a range."""
    alone = sum(other.place == token.place for other in parts) == 1
    return token.kind is Kind.NUMBER and alone and int(token.value) > 0 and any(map(str.isdigit, token.word))


def _end(clause: _Clause) -> End | None:
    ends = clause.having(Kind.END)
    if len({token.value for token in ends}) > 1:
        raise Unreadable(Problem.MISPLACED, ends[-1].word)
    if not ends:
        return None
    return "low" if ends[0].value == "low" else "high"


def _tiles(clause: _Clause, tokens: Sequence[Token]) -> Tiles:
    tiles = tiles_of([token for token in tokens if token.kind in _TILE_PARTS])
    if not tiles:
        raise Unreadable(Problem.NO_TILE, clause.word or typed_text(tokens))
    return tiles


def _one_tile(clause: _Clause) -> Tiles:
    tiles = _tiles(clause, clause.tokens)
    if len(tiles) > 1:
        raise Unreadable(Problem.ONE_TILE, typed_text(clause.having(*_TILE_PARTS)))
    return tiles

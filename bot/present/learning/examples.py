"""An example of a rule: moves in a small position. The referee gives its verdict, so it follows every house option."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from bot.game.boards import best_board
from bot.game.hand import Hand, Progress
from bot.game.moves import Add, Buy, Close, Lay, Move, Moves, PullAtu, Redeal, Swap, Take, Throw
from bot.game.notation import parse_move
from bot.game.referee import play_all
from bot.game.refusals import Refused
from bot.game.rules import Rules
from bot.game.tiles import SPENT_JOKER, Tile, Tiles, kinds, pairs_in, parse_tiles, without, write_tiles
from bot.present.language import Language
from bot.present.learning.positions import LEARNER, Position
from bot.present.panel.plays import moves_words
from bot.present.table.scene import face
from bot.present.words.boards import board_name
from bot.present.words.icons import without_icons
from bot.present.words.refusals import refusal_words
from bot.present.words.tiles import meld_words, points_words
from bot.table.seating import COMPUTER_NAMES
from render.examples import ExampleScene, TileGroup
from render.scenes import Piece

RIVAL_NAME = COMPUTER_NAMES[0]


@dataclass(frozen=True)
class Example:
    text: str  # moves as a record writes them, parted by semicolons
    own: str = ""  # the meld on the table is the learner's
    rivals: str = ""  # or the rival's
    row: str = ""
    kept: str = "k2 k8"  # on the rack besides what the moves use; the first is thrown if they throw nothing
    opened: bool = True

    @cached_property
    def moves(self) -> Moves:
        return tuple(parse_move(move, ("", RIVAL_NAME)) for move in self.text.split(";"))

    @cached_property
    def position(self) -> Position:
        rack, gained = parse_tiles(self.kept), [SPENT_JOKER]
        position = Position("", (self.own,) if self.own else (), (self.rivals,) if self.rivals else (), self.row)
        for move in self.moves:
            gained += parse_tiles(self.row)[-move.depth :] if isinstance(move, Take) else ()
            gained += parse_tiles(position.atu) if isinstance(move, PullAtu) else ()
            rack += tuple(tile for tile in _tiles_of(move) if tile not in gained)
        return position._replace(rack=write_tiles(rack))

    def fits(self, rules: Rules) -> bool:
        """Whether the box holds its tiles."""
        tiles = parse_tiles(" ".join((self.position.rack, self.own, self.rivals, self.row)))
        return max(kinds(tiles).values()) <= rules.decks

    def before(self, rules: Rules) -> Hand:
        hand, first = Hand.begin(rules, self.position.deal()), self.moves[0]
        if isinstance(first, Swap):
            hand = replace(hand, racks=(hand.racks[LEARNER], (first.received,) * 2))
        return replace(
            hand,
            turn=0 if isinstance(first, Swap | Redeal) else hand.turn,
            opened=frozenset({LEARNER} if self.opened else ()),
            progress=Progress(got_tile=not isinstance(first, Take | PullAtu)),
        )

    def after(self, rules: Rules) -> Hand:
        """The whole turn played, or else `Refused`."""
        needs_throw = not isinstance(self.moves[-1], Throw | Close | Swap | Redeal)
        throw = map(Throw, parse_tiles(self.kept)[:needs_throw])
        return play_all(self.before(rules), LEARNER, (*self.moves, *throw))


def example_scene(example: Example, rules: Rules, _: Language, scores: bool = True) -> ExampleScene:
    before = example.before(rules)
    groups = tuple(_groups(before, example.moves, _))
    try:
        after = example.after(rules)
    except Refused as refused:
        return ExampleScene(False, refusal_words(refused, (_("You"), RIVAL_NAME), _), groups)
    return ExampleScene(True, _caption(before, example.moves, after, scores, _), groups)


def _tiles_of(move: Move) -> Tiles:
    match move:
        case Lay(tiles):
            return tiles
        case Add(tile=tile) | Buy(tile=tile) | Throw(tile) | Close(tile):
            return (tile,)
        case Swap(given):
            return given, given
    return ()


def _groups(hand: Hand, moves: Moves, _: Language) -> Iterator[TileGroup]:
    """Each move's tiles, after whatever on the table it needs. The tile that changes hands is ringed."""
    gained: list[Tile] = [SPENT_JOKER]

    def group(tiles: Tiles, label: str = "", ringed: int | None = None) -> TileGroup:
        rings = (index == ringed or tile in gained for index, tile in enumerate(tiles))
        return TileGroup(tuple(Piece(face(tile), ring=ring) for tile, ring in zip(tiles, rings, strict=True)), label)

    if hand.melds:
        yield group(hand.melds[0].tiles, _("You") if hand.melds[0].owner == LEARNER else RIVAL_NAME)
    rack = hand.racks[LEARNER]
    for move in moves:
        match move:
            case Take(depth):
                gained.append(hand.row[-depth])
                yield group(hand.row, _("Discards"))
            case PullAtu():
                gained.append(hand.atu)
                yield group((hand.atu,), _("Atu"))
            case Lay(tiles):
                yield group(tiles, "" if isinstance(moves[0], Lay) else _("Lay"))
            case Add(tile=tile):
                yield group((tile,), _("Add"), 0)
            case Buy(tile=tile):
                yield group((tile,), _("Buy"), 0)
            case Throw(tile):
                yield group((tile,), _("Throw"))
            case Swap(given, _partner, received):
                yield from (group((given,) * 2, _("You"), 1), group((received,) * 2, RIVAL_NAME, 0))
            case Redeal():
                yield from (group((tile, tile)) for tile in pairs_in(rack))
            case Close(tile):
                board = best_board(without(rack, (tile,)), hand.rules)
                yield from map(group, board.groups if board else [without(rack, (tile,))])


def _caption(before: Hand, moves: Moves, after: Hand, scores: bool, _: Language) -> str:
    if isinstance(moves[0], Swap):
        return _("One tile of each pair changes hands.")
    if isinstance(moves[0], Redeal):
        return _("Three pairs may call a redeal.")
    if board := isinstance(moves[0], Close) and best_board(after.racks[LEARNER], after.rules):
        return f"{board_name(board.name, _).capitalize()} · {points_words(board.points, _)}"
    if not all(isinstance(move, Lay) for move in moves):
        return without_icons("; ".join(moves_words(before.seen_by(LEARNER), moves, (_("You"), RIVAL_NAME), _)))
    melds = after.melds[len(before.melds) :]
    points = after.laid[LEARNER] if LEARNER in before.opened else sum(meld.value for meld in melds)
    named = " + ".join(meld_words(meld, _) for meld in melds)
    named = named[0].upper() + named[1:]
    return f"{named} · {points_words(points, _)}" if scores else named

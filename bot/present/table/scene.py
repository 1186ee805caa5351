"""The table's picture."""

from functools import cache
from typing import Literal

from bot.game.hand import View
from bot.game.melds import Meld
from bot.game.tiles import Tile
from bot.present.language import Language
from bot.present.lobby.menus import LEVEL_NAMES
from bot.present.words.names import bare_names, seat_name
from bot.present.words.tiles import figure
from bot.table.sight import Sight
from bot.table.state import Player
from render.scenes import Face, MeldScene, Piece, SeatScene, TableLabels, TableScene

_COLOURS: dict[str | None, Literal["r", "y", "b", "k", ""]] = {"r": "r", "y": "y", "b": "b", "k": "k"}


@cache
def face(tile: Tile) -> Face:
    return Face(_COLOURS.get(tile.colour, ""), tile.number, tile.is_joker, tile.spent)


def presence_word(player: Player, _: Language) -> str:
    if player.level:
        return _(LEVEL_NAMES[player.level])
    return _("left") if player.left else _("away") if player.is_away else ""


def table_scene(sight: Sight, _: Language) -> TableScene:
    view, totals = sight.view, sight.match.totals
    seats = tuple(
        SeatScene(
            name=name,
            fallback_name=seat_name(seat, _),
            tiles=len(view.racks[seat]),
            score=totals[seat],
            melds=tuple(_meld(view, n, meld) for n, meld in enumerate(view.melds, 1) if meld.owner == seat),
            note="" if view.rules.is_closed else _("not opened"),
            tag=presence_word(sight.players[seat], _),
            to_move=seat == sight.mover,
            laid=view.laid[seat],
            total=_("total {points}", points=figure(totals[seat])) if sight.match.sheets else "",
            crown=sight.players[seat].crown,
        )
        for seat, name in enumerate(bare_names(sight, _))
    )
    first_is_dead = view.rules.first_discard == "dead"
    top = None if view.progress.taken and not view.ended else len(view.row) - 1
    row = tuple(_piece(tile, None, index == top, first_is_dead and index == 0) for index, tile in enumerate(view.row))
    labels = TableLabels(_("Stock"), _("Atu"), _("Discards"), _("oldest to newest"), _("pts"))
    return TableScene(
        seats, row, len(view.stock), None if view.progress.pulled else face(view.atu), view.is_doubled, labels
    )


@cache
def _piece(tile: Tile, added_by: int | None, ring: bool, dead: bool = False) -> Piece:
    return Piece(face(tile), added_by, ring, dead)


def _meld(view: View, number: int, meld: Meld) -> MeldScene:
    draft_turn = None if view.ended else view.turn
    pieces = []
    for index, slot in enumerate(meld.slots):
        piece = _piece(slot.tile, None if slot.seat == meld.owner else slot.seat, slot.turn == draft_turn)
        if slot.tile.is_joker:
            options = meld.stands_for(index)
            colour = options[0].colour if len(options) == 1 else None
            shown = Face(_COLOURS.get(colour, ""), options[0].number, joker=True, spent=slot.tile.spent)
            piece = Piece(shown, piece.added_by, piece.ring)
        pieces.append(piece)
    return MeldScene(number, tuple(pieces), draft=meld.turn == draft_turn)

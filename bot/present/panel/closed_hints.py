"""The reason for any advice, closed remi's included, in a sentence."""

from bot.advice.closed.players import BoardReason
from bot.advice.computers.decisions import Motive, Reason
from bot.present.language import N_, Language
from bot.present.panel.hints import reason_words
from bot.present.words.boards import board_name
from bot.present.words.tiles import points_words, tile_count, tile_words

_SENTENCES = {
    Motive.NO_TAKE: N_("There is no tile in the row that you may take now."),
    Motive.PLAIN_DRAW: N_("The {tile} on top of the row doesn't let you close, so try a fresh tile."),
    Motive.POOR_TAKE: N_("A fresh tile promises more than the {tile} on top of the row."),
    Motive.TAKE: N_("Taking the {tile} improves your rack and leaves you {tiles} short of closing ({board})."),
    Motive.GO_OUT: N_("Your other 14 tiles make a board worth {points} ({board})."),
    Motive.CLOSE_ON_JOKER: N_("Closing on the joker doubles a board worth {points} ({board})."),
    Motive.THROW_BEST_REST: N_("You can spare the {tile}, which leaves you {tiles} short of closing ({board})."),
    Motive.THROW_NO_OUTS: N_("A board takes 14 tiles, so a rack of this size can't close whatever you throw."),
}


def hint_words(reason: Reason, _: Language) -> str:
    if not isinstance(reason, BoardReason):
        return reason_words(reason, _)
    return _(
        _SENTENCES[reason.motive],
        tile=tile_words(reason.tile, _) if reason.tile else "",
        board=reason.board and board_name(reason.board, _),
        points=points_words(reason.points, _),
        tiles=tile_count(reason.count, _),
    )

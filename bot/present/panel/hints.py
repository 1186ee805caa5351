"""The reason for a computer's advice, in a sentence."""

from bot.advice.closed.players import BoardReason
from bot.advice.computers.decisions import Motive, Reason
from bot.present.language import N_, Language
from bot.present.words.boards import board_name
from bot.present.words.tiles import points_words, tile_count, tile_words

_SENTENCES = {
    Motive.MUST_DRAW: N_("Nothing may be taken from the row on your first turn."),
    Motive.NO_TAKE: N_("There is nothing in the row that you can take and use this turn."),
    Motive.POOR_TAKE: N_("You could take the {tile} from the row, but a fresh tile promises more."),
    Motive.PLAIN_DRAW: N_("Drawing is simplest, since a tile taken from the row has to be used at once."),
    Motive.TAKE_TO_OPEN: N_("The {tile} on top of the row lets you open."),
    Motive.TAKE: N_("Taking the {tile} lets you lay {points} this turn."),
    Motive.TAKE_DEEP: N_("Reaching for the {tile} lets you lay {points} now, which is worth picking up {tiles} more."),
    Motive.TAKE_TO_BUY: N_("The {tile} from the row buys you a joker."),
    Motive.OPEN: N_("These melds are worth {points}, which is enough to open."),
    Motive.GO_OUT: N_("This empties your rack, so you go out."),
    Motive.CLOSE_ON_JOKER: N_("Going out by throwing the joker doubles your score."),
    Motive.PLAY_ON_BEHIND: N_("You could go out, but you would probably still be behind, so play on for more points."),
    Motive.PLAY_ON_FOR_THE_MATCH: N_(
        "You could go out, but you would probably still be behind in the match, so play on for more points."
    ),
    Motive.PLAY_ON: N_("You could go out, but playing on is likely to earn you more."),
    Motive.HOLD_JOKER_TO_CLOSE: N_(
        "Keep the joker: you are close to going out, and throwing it last doubles your score."
    ),
    Motive.HOLD_JOKER: N_("Keep the joker for now: it pairs with any tile, so it can do more for you later."),
    Motive.HOLD_OPENING: N_("You could open, but waiting promises more: nobody can add to melds on your rack."),
    Motive.HOLD_TILES: N_("You could lay more, but keeping tiles back leaves you more ways to play your next turn."),
    Motive.THROW_ONLY: N_("The {tile} is all that you have left to throw."),
    Motive.THROW_NOT_JOKER: N_("Throwing the {tile} keeps your joker, which is worth far more."),
    Motive.THROW_LAST: N_("The hand ends with this throw, and parting with the {tile} leaves you the best score."),
    Motive.THROW_DEAR: N_("The {tile} is the dearest tile that you can spare: it counts {points} on the rack."),
    Motive.THROW_NO_OUTS: N_("Throwing the {tile} costs you no chance of a new meld on your next draw."),
    Motive.THROW_SAFE: N_("The {tile} is a safer throw than the {other}: the next player is less likely to use it."),
    Motive.THROW_TO_RETAKE: N_(
        "The {tile} makes a meld with tiles you keep, so you may take it back with later throws."
    ),
    Motive.THROW_BEST_REST: N_("Of all your throws, the {tile} leaves you the best prospects."),
}
_CLOSED_SENTENCES = {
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
        _CLOSED_SENTENCES[reason.motive],
        tile=tile_words(reason.tile, _) if reason.tile else "",
        board=reason.board and board_name(reason.board, _),
        points=points_words(reason.points, _),
        tiles=tile_count(reason.count, _),
    )


def reason_words(reason: Reason, _: Language) -> str:
    tile, other = (tile_words(named, _) if named else "" for named in (reason.tile, reason.other))
    if reason.motive is Motive.THROW_FEW_OUTS:
        return _.ngettext(
            "The {tile} is the easiest to spare: only {count} unseen tile needs it to make a meld.",
            "The {tile} is the easiest to spare: only {count} unseen tiles need it to make a meld.",
            reason.count,
            tile=tile,
        )
    points, tiles = points_words(reason.points, _), tile_count(reason.count, _)
    return _(_SENTENCES[reason.motive], tile=tile, other=other, points=points, tiles=tiles)

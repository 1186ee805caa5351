"""The reason for the computer's opinion, in a sentence."""

from collections.abc import Sequence

from bot.advice.review.findings import Ground, Why
from bot.present.language import N_, Language
from bot.present.words.tiles import points_words, tile_count, tile_words

# `amount` is offered as {count}, {points} and {tiles}, and `other` as {other} and {other_tiles}.
_SENTENCES = {
    Ground.LOST_JOKER: N_("A joker is worth far more than any other tile."),
    Ground.BUYS_JOKER: N_("The {tile} buys a joker on the table."),
    Ground.FITS_TABLE: N_("The {tile} fits a meld on the table."),
    Ground.BROKE_MELD: N_("The {tile} was part of a ready meld on your rack."),
    Ground.KNOWN_PAIR: N_("{name} had been seen to pick up two tiles that make a meld with the {tile}."),
    Ground.OUT_IN_ROW: N_("The {tile} and another of your tiles made a meld with one in the row."),
    Ground.OUTS_GONE: N_("The {tile} was the one to spare: of the {other_tiles} that would complete its meld, {gone}."),
    Ground.MORE_OUTS: N_(
        "Your throw gave up {tiles} that you could still have drawn for a meld; this gives up {other}."
    ),
    Ground.NO_OUTS: N_("Your throw gave up {tiles} that you could still have drawn for a meld; this gives up none."),
    Ground.MELD_IN_ROW: N_("The {tile} completed a meld in the row, there for whoever reached for it."),
    Ground.RISKIER: N_("The chance that {name} could meld the {tile} was about {count}%, against {other}% for this."),
    Ground.DEARER: N_("The {tile} costs {points} more if it stays on your rack."),
    Ground.GAVE_MORE: N_("The {tile} is worth up to {points} to whoever lays it."),
    Ground.NO_PARTNER: N_("The {tile} went with nothing on your rack."),
    Ground.BAGGAGE: N_("Your take laid {points}, but left you with {other_tiles} more than before."),
    Ground.SMALL_TAKE: N_("Your take laid {points}, and a fresh tile promised more."),
    Ground.LAYS_MORE: N_("That puts down {points} more, and leaves you {other_tiles}."),
    Ground.FEWER_LEFT: N_("That leaves you {tiles}, not {other}."),
    Ground.KEEPS_JOKER: N_(
        "That leaves you a joker more: it pairs with any tile, and going out on it doubles a score."
    ),
    Ground.KEEPS_ENOUGH: N_("That leaves you {tiles}. With under three, no draw gives you both a meld and a throw."),
    Ground.MADE_ROOM: N_("Your play made room on the table for {tiles} that others could get."),
    Ground.WENT_OUT_BEHIND: N_("Going out ended the hand while you were behind."),
    Ground.RIVAL_NEARLY_OUT: N_("{name} had only {tiles} left, so waiting was risky."),
    Ground.NEARER: N_("That leaves you {tiles} short of closing, not {other}."),
    Ground.NO_NEARER: N_("The tile that you took brought no board nearer."),
    Ground.MORE_HELP: N_("That leaves {tiles} that could bring you nearer, not {other}."),
    Ground.DEARER_BOARD: N_("That keeps you nearer to a board that pays more."),
}


def why_words(why: Why, who: Sequence[str], _: Language) -> str:
    return _(
        _SENTENCES[why.ground],
        tile=tile_words(why.tile, _) if why.tile else "",
        name=who[why.seat],
        count=why.amount,
        points=points_words(why.amount, _),
        tiles=tile_count(why.amount, _),
        gone=_.ngettext("{count} was gone", "{count} were gone", why.amount),
        other=why.other,
        other_tiles=tile_count(why.other, _),
    )

"""In closed remi, what a player takes is the only clue to their board."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.advice.computers.piles import BIT, partners
from bot.game.hand import View
from bot.game.tiles import Tile
from bot.present.language import Language
from bot.present.watch.remarks.turn import Remark, Topic, Turn
from bot.present.words.icons import tile_brief, tile_shown

TAKES_LISTED = 4
BURIED_TOLD = 3  # one in so many


def remarks(turn: Turn, _: Language) -> Iterator[Remark]:
    yield from _take(turn, _)
    yield from _throw(turn, _)
    yield from _buried(turn, _)
    if rounds := turn.lull(lambda step: bool(step.taken)):
        words = _.ngettext(
            "💤 No discard has been taken for {count} round.",
            "💤 No discard has been taken for {count} rounds.",
            rounds,
        )
        yield Remark(Topic.LULL, words, turn.is_latest)


def collections(view: View, who: Sequence[str], _: Language) -> Iterator[str]:
    for seat, name in enumerate(who):
        if taken := [tile_brief(tile, _) for tile in _taken(view, seat)]:
            listed = ["…", *taken[-TAKES_LISTED:]] if len(taken) > TAKES_LISTED else taken
            yield _("🔎 **{name}** has taken: {tiles}.", name=name, tiles=", ".join(listed))


def _taken(view: View, seat: int) -> list[Tile]:
    return [tile for step in view.history if step.seat == seat for tile in step.taken]


def _partner(tile: Tile, view: View, seat: int) -> Tile | None:
    """The latest that the seat took, and that could lie in one meld with this."""
    near = 0 if tile.is_joker else partners(BIT[tile])
    return next((other for other in reversed(_taken(view, seat)) if not other.is_joker and BIT[other] & near), None)


def _take(turn: Turn, _: Language) -> Iterator[Remark]:
    for tile in (tile for step in turn.steps for tile in step.taken):
        facts = {"name": turn.name, "tile": tile_shown(tile, _)}
        count = len(_taken(turn.after, turn.seat))
        if partner := _partner(tile, turn.before, turn.seat):
            facts["earlier"] = tile_shown(partner, _)
            if partner.number == tile.number:
                words = _("🧩 **{name}** takes the {tile} after the {earlier}: a set in the making?", **facts)
            else:
                words = _("🧩 **{name}** takes the {tile} after the {earlier}: a run in the making?", **facts)
        elif count == 1:
            words = _("🧩 **{name}** takes the {tile}, a first clue to that board.", **facts)
        else:
            words = _("🧩 **{name}** picks up the {tile}. That makes {count} from the row.", count=count, **facts)
        yield Remark(Topic.TAKE, words)


def _throw(turn: Turn, _: Language) -> Iterator[Remark]:
    tile, following = turn.thrown, turn.after.mover
    facts = {"name": turn.name, "tile": tile_shown(tile, _), "other": turn.who[following]}
    if tile in _taken(turn.before, turn.seat):
        yield Remark(Topic.REGRET, _("🔄 **{name}** took the {tile} earlier, and now throws one. A new plan?", **facts))
    elif partner := _partner(tile, turn.after, following):
        words = _(
            "🎁 **{name}** throws the {tile} to {other}, who took the {earlier}.",
            earlier=tile_shown(partner, _),
            **facts,
        )
        yield Remark(Topic.GIFT, words, turn.is_latest)


def _buried(turn: Turn, _: Language) -> Iterator[Remark]:
    """Only the top tile can be taken, so one that is passed over is out of the game."""
    below = Counter(tile for tile in turn.after.row[:-1] if not tile.is_joker)
    if len(turn.after.row) <= max(1, len(turn.before.row)) or below[turn.before.row[-1]] != 2:
        return
    count, tile = list(below.values()).count(2), tile_shown(turn.before.row[-1], _)
    if count == 1:
        words = _("🚫 The second {tile} is buried in the row, so no board can count on it.", tile=tile)
        yield Remark(Topic.BURIED, words)
    elif count % BURIED_TOLD == 1:
        words = _.ngettext(
            "🚫 With the {tile}, {count} tile is gone for good: the row has buried both copies.",
            "🚫 With the {tile}, {count} tiles are gone for good: the row has buried both copies.",
            count,
            tile=tile,
        )
        yield Remark(Topic.BURIED, words)

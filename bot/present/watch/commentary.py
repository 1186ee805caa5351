"""What a commentator would point out, from the public's sight alone.

Swaps are never told: they would show who holds a pair.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.game.hand import Step, View
from bot.game.match import Match
from bot.game.melds import Meld
from bot.game.moves import Buy, Lay, PullAtu, Take
from bot.present.language import Language
from bot.present.words.boards import board_name
from bot.present.words.icons import tile_shown
from bot.present.words.names import names
from bot.present.words.tiles import figure, melds_words, points_words
from bot.table.sight import Sight

MOMENTS = 3  # the latest are told; with a picture below, more won't fit a phone
FEW_TILES = 3
LAST_ROUNDS = 2
TAKES_LISTED = 4


def commentary(sight: Sight, _: Language) -> list[str]:
    """The hand's latest moments, oldest first, and then what is worth knowing now."""
    view, who = sight.view, names(sight, _)
    if view.ended:
        return [_ending(sight, who, _), *_lead(sight.match, who, _)]
    moments = [*_last_hand(sight.match, who, _), *(() if view.rules.is_closed else _moments(view, who, _))]
    told = [*_stakes(sight, _), *moments[-MOMENTS:]]
    told += _collections(view, who, _) if view.rules.is_closed else _last_tiles(view, who, _)
    if (left := len(view.stock)) <= LAST_ROUNDS * view.seats:
        told.append(_.ngettext("⌛ The stock is down to {count} tile.", "⌛ The stock is down to {count} tiles.", left))
    return told


def _stakes(sight: Sight, _: Language) -> Iterator[str]:
    if sight.view.is_doubled:
        yield _("✨ Atu: {tile}. Every score in this hand is doubled.", tile=tile_shown(sight.view.atu, _))
    if sight.is_pairing and sight.setup.rules.has_swaps:
        yield _("🤝 The players may swap tiles from their pairs, in secret.")


def _last_hand(match: Match, who: Sequence[str], _: Language) -> Iterator[str]:
    """The break can be over before a spectator has seen it."""
    if match.sheets:
        points = [figure(score.points, signed=True) for score in match.sheets[-1]]
        scores = " · ".join(f"{name} {scored}" for name, scored in zip(who, points, strict=True))
        yield _("📋 Hand {number}: {scores}", number=len(match.sheets), scores=scores)
        yield from _lead(match, who, _)


def _lead(match: Match, who: Sequence[str], _: Language) -> Iterator[str]:
    if match.is_over:
        return
    leaders, before = _leaders(match), _leaders(replace(match, sheets=match.sheets[:-1]))
    first, second = sorted(match.totals, reverse=True)[:2]
    facts = {"name": who[leaders[0]], "points": points_words(first - second, _)}
    if len(leaders) > 1:
        yield _("⚖️ Level at the top: {names}.", names=", ".join(who[seat] for seat in leaders))
    elif leaders == before:
        yield _("👑 **{name}** stays ahead, by {points}.", **facts)
    elif len(before) == 1:
        yield _("👑 **{name}** takes the lead from {other}, by {points}.", other=who[before[0]], **facts)
    else:
        yield _("👑 **{name}** takes the lead, by {points}.", **facts)


def _leaders(match: Match) -> list[int]:
    return [seat for seat, place in enumerate(match.places) if place == 1]


def _moments(view: View, who: Sequence[str], _: Language) -> Iterator[str]:
    opened: set[int] = set()
    for seat, group in groupby(view.history, lambda step: step.seat):
        steps = list(group)
        melds = [Meld.of(step.move.tiles) for step in steps if isinstance(step.move, Lay)]
        if melds and seat not in opened:
            facts = {"name": who[seat], "melds": melds_words(melds, _)}
            yield (
                _("🔓 **{name}** opens with {melds}.", **facts)
                if opened
                else _("🔓 **{name}** is the first to open: {melds}.", **facts)
            )
            opened.add(seat)
        yield from filter(None, (_feat(view, step, who, _) for step in steps))


def _feat(view: View, step: Step, who: Sequence[str], _: Language) -> str | None:
    match step.move:
        case Take(depth) if depth > 1:
            # Babel drops the plural of a call that has another `_` among its arguments.
            reached = tile_shown(step.taken[0], _)
            return _.ngettext(
                "⛏️ **{name}** takes {count} tile from the row to reach the {tile}.",
                "⛏️ **{name}** takes {count} tiles from the row to reach the {tile}.",
                depth,
                name=who[step.seat],
                tile=reached,
            )
        case Buy(number, tile):
            owner = view.melds[number - 1].owner
            facts = {"name": who[step.seat], "tile": tile_shown(tile, _)}
            if owner == step.seat:
                return _("🃏 **{name}** buys a joker back with the {tile}.", **facts)
            return _("🃏 **{name}** buys a joker from {other} with the {tile}.", other=who[owner], **facts)
    return None


def _last_tiles(view: View, who: Sequence[str], _: Language) -> Iterator[str]:
    for seat, rack in enumerate(view.racks):
        # A tile that has just been drawn will be thrown again.
        held = len(rack) - (seat == view.mover and view.progress.got_tile)
        if held <= FEW_TILES:
            yield _.ngettext(
                "🔥 **{name}** is down to {count} tile.",
                "🔥 **{name}** is down to {count} tiles.",
                held,
                name=who[seat],
            )


def _collections(view: View, who: Sequence[str], _: Language) -> Iterator[str]:
    """In closed remi, what a player takes is the only clue to their board."""
    for seat, name in enumerate(who):
        taken = [tile_shown(tile, _) for step in view.history if step.seat == seat for tile in step.taken]
        if taken:
            listed = ["…", *taken[-TAKES_LISTED:]] if len(taken) > TAKES_LISTED else taken
            yield _("🔎 **{name}** has taken: {tiles}.", name=name, tiles=", ".join(listed))


def _ending(sight: Sight, who: Sequence[str], _: Language) -> str:
    view = sight.view
    if view.ended != "out":
        return _("🏁 The stock has run out.")
    score = sight.match.sheets[-1][view.mover]
    facts = {"name": who[view.mover], "points": points_words(score.points, _)}
    if score.board:
        told = [_("🏁 **{name}** closes: {board}, for {points}.", board=board_name(score.board, _), **facts)]
    elif all(meld.turn == view.turn for meld in view.melds if meld.owner == view.mover):
        told = [_("🏁 **{name}** opens and goes out in one turn, for {points}.", **facts)]
    else:
        told = [_("🏁 **{name}** goes out, for {points}.", **facts)]
    if any(isinstance(step.move, PullAtu) for step in view.history):
        told.append(_("It took the atu to do it."))
    if score.joker_doubled:
        told.append(_("The last tile was a joker, which doubled the score."))
    return " ".join(told)

"""Turns told in words."""

from collections.abc import Sequence
from itertools import groupby

from bot.game.hand import Step, View
from bot.game.melds import Meld
from bot.game.moves import Add, Buy, Close, Draw, Lay, PullAtu, Swap, Take, Throw
from bot.present.language import N_, Language
from bot.present.phrases import joined
from bot.present.screens import clip
from bot.present.words.icons import tile_brief
from bot.present.words.names import names
from bot.present.words.tiles import melds_words, tile_count
from bot.table.sight import Sight

ROOM = 1100  # characters of a message's 2000
MOST_NAMED = 2  # lay-offs in a turn; more are only counted
STAND_INS = {"clock": N_("{turn} (by the clock)"), "computer": N_("{turn} (by the computer)")}


def last_turns(sight: Sight, count: int, _: Language) -> list[str]:
    """The last finished turns, oldest first."""
    view, who = sight.view, names(sight, _)
    first = view.turn + bool(view.ended) - count
    told = (
        []
        if sight.redealt_by is None
        else [_("{name} held three pairs and called a redeal.", name=who[sight.redealt_by])]
    )
    for turn, group in groupby((step for step in view.history if step.turn >= first), lambda step: step.turn):
        steps = [step for step in group if not isinstance(step.move, Swap)]
        if steps and isinstance(steps[-1].move, Throw | Close):
            line = _("{name} {deeds}.", name=who[steps[-1].seat], deeds=_deeds(view, steps, _))
            told.append(_(STAND_INS[sight.stand_ins[turn]], turn=line) if turn in sight.stand_ins else line)
    return [clip(line, ROOM // len(told)) for line in told] if sum(map(len, told)) > ROOM else told


def draft_words(sight: Sight, _: Language) -> str:
    steps = sight.view.history[-len(sight.draft) :]
    who = names(sight, _)
    # With the name, since a language may put the deeds in the third person.
    deeds = clip(_deeds(sight.view, steps, _), ROOM // 3)
    return _("So far, seen only by you: {name} {deeds}.", name=who[sight.view.mover], deeds=deeds)


def _deeds(view: View, steps: Sequence[Step], _: Language) -> str:
    """All the new melds are told together, and so are the lay-offs, in the place of the first."""
    melds = [Meld.of(step.move.tiles) for step in steps if isinstance(step.move, Lay)]
    added = [step.move.tile for step in steps if isinstance(step.move, Add)]
    deeds = []
    for step in steps:
        if isinstance(step.move, Lay):
            owned = [meld.turn for meld in view.melds if meld.owner == step.seat]
            words = melds_words(melds, _)
            opens = step.seat in view.opened and step.turn == min(owned)
            deeds.append(_("opened with {melds}", melds=words) if opens else _("laid {melds}", melds=words))
        elif isinstance(step.move, Add) and len(added) > MOST_NAMED:
            deeds.append(_("added {tiles}", tiles=tile_count(len(added), _)))
        elif isinstance(step.move, Add):
            deeds.append(_("added {tile}", tile=joined(" + ", (tile_brief(tile, _) for tile in added))))
        else:
            deeds.append(_deed(view, step, _))
    return ", ".join(filter(None, dict.fromkeys(deeds)))


def _deed(view: View, step: Step, _: Language) -> str:
    match step.move:
        case Draw():
            return _("drew")
        case Take(1):
            return _("took {tile}", tile=tile_brief(step.taken[0], _))
        case Take(depth):
            return _("took {tile} and {count} more", tile=tile_brief(step.taken[0], _), count=depth - 1)
        case PullAtu():
            return _("pulled the atu")
        case Buy(tile=tile):
            return _("bought a joker with {tile}", tile=tile_brief(tile, _))
        case Close(tile):
            return _("closed on **{tile}**", tile=tile_brief(tile, _))
        case Throw(tile) if view.ended == "out" and step.turn == view.turn:
            return _("went out on **{tile}**", tile=tile_brief(tile, _))
        case Throw(tile):
            return _("threw **{tile}**", tile=tile_brief(tile, _))
    return ""

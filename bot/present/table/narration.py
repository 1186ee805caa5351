"""Turns told in words."""

from collections.abc import Sequence
from itertools import groupby

from bot.game.hand import Step, View
from bot.game.melds import Meld
from bot.game.moves import Add, Buy, Close, Draw, Lay, PullAtu, Swap, Take, Throw
from bot.present.language import N_, Language
from bot.present.screens import clip
from bot.present.words.icons import tile_shown
from bot.present.words.names import names
from bot.present.words.tiles import melds_words
from bot.table.sight import Sight

ROOM = 1100  # characters of a message's 2000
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
            line = _("{name} {deeds}.", name=who[steps[-1].seat], deeds=_deeds(view, steps, who, _))
            told.append(_(STAND_INS[sight.stand_ins[turn]], turn=line) if turn in sight.stand_ins else line)
    return [clip(line, ROOM // len(told)) for line in told] if sum(map(len, told)) > ROOM else told


def draft_words(sight: Sight, _: Language) -> str:
    steps = sight.view.history[-len(sight.draft) :]
    who = names(sight, _)
    # With the name, since a language may put the deeds in the third person.
    deeds = clip(_deeds(sight.view, steps, who, _), ROOM // 3)
    return _("So far, seen only by you: {name} {deeds}.", name=who[sight.view.mover], deeds=deeds)


def _deeds(view: View, steps: Sequence[Step], who: Sequence[str], _: Language) -> str:
    deeds: list[str] = []
    for is_lay, group in groupby(steps, lambda step: isinstance(step.move, Lay)):
        if not is_lay:
            deeds += (_deed(view, step, who, _) for step in group)
            continue
        melds = melds_words((Meld.of(step.move.tiles) for step in group if isinstance(step.move, Lay)), _)
        seat, turn = steps[0].seat, steps[0].turn
        opens = seat in view.opened and turn == min(meld.turn for meld in view.melds if meld.owner == seat)
        deeds.append(_("opened with {melds}", melds=melds) if opens else _("laid {melds}", melds=melds))
    return ", ".join(deed for deed in deeds if deed)


def _deed(view: View, step: Step, who: Sequence[str], _: Language) -> str:
    match step.move:
        case Draw():
            return _("drew")
        case Take(1):
            return _("took {tile}", tile=tile_shown(step.taken[0], _))
        case Take(depth):
            return _("took {tile} and {count} more", tile=tile_shown(step.taken[0], _), count=depth - 1)
        case PullAtu():
            return _("pulled the atu")
        case Add(number, tile):
            meld = view.melds[number - 1]
            facts = {"tile": tile_shown(tile, _), "name": who[meld.owner]}
            if meld.owner == step.seat:
                return _("added {tile}", **facts)
            return (
                _("added {tile} to {name}'s run", **facts)
                if meld.is_run
                else _("added {tile} to {name}'s set", **facts)
            )
        case Buy(tile=tile):
            return _("bought a joker with {tile}", tile=tile_shown(tile, _))
        case Close(tile):
            return _("closed on **{tile}**", tile=tile_shown(tile, _))
        case Throw(tile) if view.ended == "out" and step.turn == view.turn:
            return _("went out on **{tile}**", tile=tile_shown(tile, _))
        case Throw(tile):
            return _("threw **{tile}**", tile=tile_shown(tile, _))
    return ""

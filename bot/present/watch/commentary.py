"""What a commentator would point out, from public facts alone.

Swaps are never told: they would show who holds a pair.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from bot.game.match import Match
from bot.game.moves import PullAtu
from bot.present.language import Language
from bot.present.watch.remarks import closed, melded
from bot.present.watch.remarks import match as any_rules
from bot.present.watch.remarks.turn import Remark, Topic, Turn
from bot.present.watch.story import Story
from bot.present.words.boards import board_name
from bot.present.words.icons import tile_shown
from bot.present.words.names import names
from bot.present.words.tiles import figure, points_words
from bot.table.outlook import seat_chances
from bot.table.sight import Sight

LINES = 3  # with a picture below, more won't fit a phone
FRESH_TURNS = 3  # for which a remark stays
QUIET_TURNS = 6  # before small talk comes back to a topic
TURNS_READ = FRESH_TURNS + QUIET_TURNS + 1


def commentary(sight: Sight, story: Story, _: Language) -> list[str]:
    """The latest remarks that still hold, oldest first."""
    view, who = sight.view, names(sight, _)
    if view.ended:
        return [_ending(sight, who, _), *_lead(sight.match, who, _)]
    turns = [Turn(before, after, who) for before, after in pairwise(story.turns)]
    rules = closed if view.rules.is_closed else melded
    found = [[*rules.remarks(turn, _), *any_rules.remarks(turn, story.rivals, _)] for turn in turns]
    fresh = range(len(turns))[-FRESH_TURNS:]
    if story.shows_chances:
        chances = {start.turn: seat_chances(sight, start) for start in story.turns[-FRESH_TURNS - 1 :]}
        for index in fresh:
            found[index] += any_rules.swing(turns[index], chances, _)
    told: list[str | None] = [*_preview(sight, who, _)] if len(turns) < FRESH_TURNS else []
    for index in fresh:
        lately = {remark.topic for earlier in found[max(0, index - QUIET_TURNS) : index] for remark in earlier}
        # One that no longer holds keeps its place, so that an older one doesn't come back.
        told += (
            r.words if all(map(r.holds, story.turns[index + 1 :])) else None for r in _chosen(found[index], lately)
        )
    return list(filter(None, told[-LINES:]))


def _chosen(remarks: Sequence[Remark], lately: set[Topic]) -> list[Remark]:
    """One to a topic."""
    by_topic = {remark.topic: remark for remark in reversed(remarks)}
    ranked = [by_topic[topic] for topic in sorted(by_topic)]
    news = [remark for remark in ranked if not remark.topic.is_small_talk]
    return news[:LINES] or [remark for remark in ranked if remark.topic not in lately][:1]


def _preview(sight: Sight, who: Sequence[str], _: Language) -> Iterator[str]:
    yield from _last_hand(sight.match, who, _)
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

"""A mirror's message, from public facts alone."""

from enum import StrEnum
from functools import partial

from bot.advice.chances import Chances
from bot.present.controls import Control
from bot.present.language import Language
from bot.present.lobby.screen import lobby_screen
from bot.present.replay.buttons import Mark, ReplayAction
from bot.present.rulebook import rules_text
from bot.present.screens import Button, Document, Picture, Screen, lines, small
from bot.present.table.narration import last_turns
from bot.present.table.scene import table_scene
from bot.present.table.screen import status_words, table_screen
from bot.present.table.sheets import result_screen, scores_text, sheet_screen
from bot.present.table.text_form import table_text
from bot.present.watch.chances import bar_scene, chances_words
from bot.present.watch.commentary import commentary
from bot.present.watch.remarks.closed import collections
from bot.present.watch.stakes import listed, stake_words
from bot.present.watch.story import Story
from bot.present.words.names import bare_names, names
from bot.table.arranging import Order
from bot.table.sight import Sight
from render.chance_bar import draw_table_with_bar


class WatchAction(StrEnum):
    """A spectator's controls. The values are on old messages: add to them, never change them."""

    TABLE = "watchtable"
    RULES = "watchrules"
    SCORES = "watchscores"
    TEXT = "watchtext"


def table_heading(channel_id: int, is_over: bool, _: Language) -> str:
    channel = f"<#{channel_id}>"
    return _("📺 Played in {channel}", channel=channel) if is_over else _("📺 Live from {channel}", channel=channel)


def mirror_screen(heading: str, sight: Sight, story: Story, offers_replay: bool, _: Language) -> Screen:
    who = names(sight, _)
    at_stake = small([f"🎯 {stake_words(*story.hosted, who, _)}"]) if story.hosted and not sight.ended else None
    if sight.hand is None:
        waiting = _("Waiting for the deal: {names}.", names=", ".join(who))
        return Screen(lines(heading, at_stake, lobby_screen(sight, _).text if sight.ended else waiting))
    chances = story.chances(sight)
    picture = _picture(sight, chances, _)
    scored = len(sight.match.sheets) if offers_replay else 0
    label = _("Replay hand {number}", number=scored)
    replay = [[Mark(sight.table_id, scored).button(label, ReplayAction.REPLAY)]] if scored else []
    if sight.ended:
        ending = commentary(sight, story, _)[:1] if sight.view.ended else []
        return Screen(lines(heading, *ending, result_screen(sight, _).text), replay, picture)
    notes = last_turns(sight, 1, _)
    if sight.view.ended and chances:
        notes.append(f"📊 {chances_words(sight, chances, who, _)}")
    elif story.turns and sight.view.rules.is_closed:
        notes += collections(story.turns[-1], who, _)
    labels = {WatchAction.RULES: _("Rules"), WatchAction.SCORES: _("Scores"), WatchAction.TEXT: _("As text")}
    return Screen(
        lines(
            heading, at_stake, status_words(sight, _), *_leavers(sight, _), *commentary(sight, story, _), small(notes)
        ),
        [[Button(label, Control(action, detail=str(sight.table_id))) for action, label in labels.items()], *replay],
        picture,
    )


def _leavers(sight: Sight, _: Language) -> list[str]:
    """Or else a leader on points would have no chances, and nothing would say why."""
    gone = [f"**{name}**" for name, player in zip(names(sight, _), sight.players, strict=True) if player.left]
    if not gone or not sight.is_ranked:
        return []
    who = listed(gone, _)
    words = _.ngettext(
        "🚪 {names} has left, and stands last whatever the score.",
        "🚪 {names} have left, and stand last whatever the score.",
        len(gone),
        names=who,
    )
    return [words]


def _picture(sight: Sight, chances: Chances | None, _: Language) -> Picture | Document | None:
    # The score sheet opens the racks, as it does at the table, once the hand is over.
    picture = (sheet_screen if sight.view.ended else table_screen)(sight, _).attachment
    if sight.view.ended or chances is None:
        return picture
    assert isinstance(picture, Picture)
    return picture._replace(
        paint=partial(draw_table_with_bar, table_scene(sight, _), bar_scene(sight, chances, _)),
        alt=f"{chances_words(sight, chances, bare_names(sight, _), _)}. {picture.alt}",
    )


def look_up_text(action: str, sight: Sight, story: Story, _: Language) -> str:
    if action == WatchAction.RULES:
        return rules_text(sight.setup, _)
    if action == WatchAction.SCORES or sight.hand is None:
        return scores_text(sight, _)
    who, chances = names(sight, _), story.chances(sight)
    return lines(chances_words(sight, chances, who, _) if chances else None, *table_text(sight, who, Order.COLOUR, _))

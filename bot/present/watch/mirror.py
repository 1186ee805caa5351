"""A mirror's message, from the public's sight alone."""

from enum import StrEnum

from bot.present.controls import Control
from bot.present.language import Language
from bot.present.lobby.screen import lobby_screen
from bot.present.replay.buttons import Mark, ReplayAction
from bot.present.rulebook import rules_text
from bot.present.screens import Button, Screen, lines, small
from bot.present.table.narration import last_turns
from bot.present.table.screen import status_words, table_screen
from bot.present.table.sheets import result_screen, scores_text, sheet_screen
from bot.present.table.text_form import table_text
from bot.present.watch.commentary import commentary
from bot.present.words.names import names
from bot.table.arranging import Order
from bot.table.sight import Sight


class WatchAction(StrEnum):
    """A spectator's controls. The values are on old messages: add to them, never change them."""

    TABLE = "watchtable"
    RULES = "watchrules"
    SCORES = "watchscores"
    TEXT = "watchtext"


def table_heading(channel_id: int, is_over: bool, _: Language) -> str:
    channel = f"<#{channel_id}>"
    return _("📺 Played in {channel}", channel=channel) if is_over else _("📺 Live from {channel}", channel=channel)


def mirror_screen(heading: str, sight: Sight, offers_replay: bool, _: Language) -> Screen:
    if sight.hand is None:
        waiting = _("Waiting for the deal: {names}.", names=", ".join(names(sight, _)))
        return Screen(lines(heading, lobby_screen(sight, _).text if sight.ended else waiting))
    # The score sheet opens the racks, as it does at the table, once the hand is over.
    picture = (sheet_screen if sight.view.ended else table_screen)(sight, _).attachment
    scored = len(sight.match.sheets) if offers_replay else 0
    label = _("Replay hand {number}", number=scored)
    replay = [[Mark(sight.table_id, scored).button(label, ReplayAction.REPLAY)]] if scored else []
    if sight.ended:
        ending = commentary(sight, _)[:1] if sight.view.ended else []
        return Screen(lines(heading, *ending, result_screen(sight, _).text), replay, picture)
    labels = {WatchAction.RULES: _("Rules"), WatchAction.SCORES: _("Scores"), WatchAction.TEXT: _("As text")}
    return Screen(
        lines(heading, status_words(sight, _), *commentary(sight, _), small(last_turns(sight, 1, _))),
        [[Button(label, Control(action, detail=str(sight.table_id))) for action, label in labels.items()], *replay],
        picture,
    )


def look_up_text(action: str, sight: Sight, _: Language) -> str:
    if action == WatchAction.RULES:
        return rules_text(sight.setup, _)
    if action == WatchAction.SCORES or sight.hand is None:
        return scores_text(sight, _)
    return lines(*table_text(sight, names(sight, _), Order.COLOUR, _))

"""The pings of a slow table, other than for a turn."""

from collections.abc import Sequence

from bot.present.controls import Control, TableAction
from bot.present.language import Language
from bot.present.lobby.calls import lobby_call_screen
from bot.present.screens import Button, Screen, lines
from bot.present.table.fixture import fixture_buttons, news_words
from bot.present.table.screen import rack_button, resume_button, status_words
from bot.present.table.votes import asked_words, lost_vote_words, vote_buttons
from bot.present.words.names import mention
from bot.table import lobby_calls
from bot.table.calls import awaited
from bot.table.sight import Sight, sight
from bot.table.state import Occasion, Table


def call_screen(table: Table, number: int, _: Language) -> Screen:
    call = next(call for call in table.calls if call.number == number)
    if call.occasion in lobby_calls.OCCASIONS:
        return lobby_call_screen(sight(table), call, _)
    called: Sequence[int | None] = [table.players[seat].member_id for seat in call.seats] or awaited(table)
    members = [member for member in called if member and member > 0]
    text, buttons = _news(table, sight(table), call.occasion, _)
    return Screen(lines(" ".join(map(mention, members)), text), [buttons] if buttons else [], pings=members)


def _news(table: Table, seen: Sight, occasion: Occasion, _: Language) -> tuple[str, list[Button]]:
    if occasion is Occasion.VOTE and table.vote:
        return asked_words(seen, table.vote, _), vote_buttons(seen, _)
    if news := news_words(seen, occasion, _):
        return news, [rack_button(seen, _), *(fixture_buttons(seen, _) if occasion is Occasion.LAST_DAY else ())]
    if occasion is Occasion.LOST_VOTE and table.lost_vote:
        return lost_vote_words(seen, table.lost_vote, _), []
    if occasion is Occasion.ANSWER:
        return _("Your offer has an answer. Play waits for you to accept it or not."), [rack_button(seen, _)]
    if occasion is Occasion.AWAY:
        back = rack_button(seen, _)._replace(label=_("I'm back"))
        return _("You missed two turns, so your seat is being played for you."), [back]
    if occasion is Occasion.REMATCH:
        join = Button(_("Join"), Control(TableAction.JOIN, table.id), "success")
        return _("A rematch is waiting for you."), [join]
    if not table.hands:
        return _("This table closed before its match began."), []
    return status_words(seen, _), resume_button(seen, _)

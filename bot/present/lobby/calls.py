"""The messages that call people to a table."""

from bot.present.controls import Control, TableAction
from bot.present.language import Language
from bot.present.lobby.controls import LobbyAction
from bot.present.lobby.screen import host_name, terms_words
from bot.present.screens import Button, Screen, lines, small
from bot.present.table.screen import rack_button
from bot.present.words.names import mention
from bot.table.sight import Sight
from bot.table.state import Call, Occasion


def lobby_call_screen(sight: Sight, call: Call, _: Language) -> Screen:
    if call.occasion is Occasion.LATECOMER:
        return _latecomer_screen(sight, call, _)
    text, buttons = _news(sight, call.occasion, _)
    return Screen(lines(" ".join(map(mention, call.members)), text), [buttons] if buttons else [], pings=call.members)


def _news(sight: Sight, occasion: Occasion, _: Language) -> tuple[str, list[Button]]:
    """The terms can change while it stands, so it is redrawn with them."""
    table = sight.table_id
    if occasion is Occasion.SEATED:
        return _("The tiles are dealt, and the computer's seat is yours, with its score."), [rack_button(sight, _)]
    terms, sit = small([terms_words(sight, _)]), Control(LobbyAction.SIT, table)
    if occasion is Occasion.INVITATION:
        invitation = _("**{name}** invites you to a game of remi, and is keeping you a seat.", name=host_name(sight, _))
        decline = Button(_("Decline"), Control(LobbyAction.DECLINE, table))
        return lines(invitation, terms), [Button(_("Accept"), sit, "success"), decline]
    if occasion is Occasion.SUMMONS:
        stop = Button(_("Stop pinging me"), Control(LobbyAction.NOTIFY, detail="0"))
        wish = _("**{name}** wants a game of remi.", name=host_name(sight, _))
        return lines(wish, terms), [Button(_("Join"), sit, "success"), stop]
    buttons = [Button(_("Start"), Control(TableAction.START, table), "primary")] if len(sight.players) > 1 else []
    if occasion is Occasion.HOST:
        return _("You are the host now, so it is for you to start."), buttons
    if occasion is Occasion.COMPANY:
        is_complete = sight.lobby.is_locked and not sight.lobby.kept
        return lines(_("Everybody has answered.") if is_complete else _("You have company."), terms), buttons
    if sight.lobby.is_locked:
        buttons.append(Button(_("Open the table"), Control(LobbyAction.LOCK, table, detail="0")))
    return _("Can't play this time: {members}", members=", ".join(map(mention, sight.lobby.declined))), buttons


def _latecomer_screen(sight: Sight, call: Call, _: Language) -> Screen:
    if sight.ended or not call.members:
        return Screen(_("The match ended before another hand was dealt, so the computer kept its seat."))
    text = _("{member} takes over from a computer at the next deal.", member=mention(call.members[0]))
    cancel = Button(_("Not this time"), Control(LobbyAction.CANCEL_WAIT, sight.table_id, detail=str(call.members[0])))
    return Screen(lines(text, small([_("The newcomer or the host can call that off.")])), [[cancel]])

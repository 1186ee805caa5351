"""The public table, and the short notices beside it."""

from functools import partial

from bot.game.match import Match
from bot.present.controls import Control, TableAction
from bot.present.language import N_, Language
from bot.present.lobby.screen import lobby_screen
from bot.present.screens import Button, Picture, Screen, countdown, lines, small
from bot.present.table.fixture import fixture_buttons, fixture_words, own_time_words
from bot.present.table.narration import last_turns
from bot.present.table.scene import table_scene
from bot.present.table.swaps import swap_words
from bot.present.table.text_form import table_text
from bot.present.words.names import bare_names, names
from bot.table.arranging import Order
from bot.table.sight import Sight
from bot.table.state import Halt, Motion
from render.table import draw_table

PAUSES = {
    Halt.VOTE: N_("**Paused** by the players. The table closes {when} unless somebody resumes."),
    Halt.MODERATOR: N_("**Paused** by a moderator. The table closes {when} unless it is resumed."),
    Halt.DESERTED: N_("**Paused**, as nobody was playing. The table closes {when} unless somebody resumes."),
    Halt.NO_ACCESS: N_("**Paused**: I can't post in this channel. The table closes {when} unless that changes."),
    Halt.TOURNAMENT: N_("**Paused** with the whole tournament."),
    Halt.NO_THREAD: N_("**Paused** until the table has a new thread."),
}
ENDINGS = {
    Halt.FINISHED: N_("The match is over."),
    Halt.VOTE: N_("The players ended the match."),
    Halt.MODERATOR: N_("A moderator ended the match."),
    Halt.DESERTED: N_("The table closed, as nobody was playing."),
    Halt.NO_ACCESS: N_("The table closed, as its channel was gone."),
    Halt.TOURNAMENT: N_("The tournament has stopped this match."),
}


def table_screen(sight: Sight, _: Language) -> Screen:
    if sight.hand is None:
        return lobby_screen(sight, _)
    table = sight.table_id
    buttons = [
        *resume_button(sight, _),
        rack_button(sight, _),
        Button(_("Rules"), Control(TableAction.RULES, table)),
        Button(_("Scores"), Control(TableAction.SCORES, table)),
        Button(_("More"), Control(TableAction.MORE, table)),
    ]
    return Screen(
        lines(status_words(sight, _), small(last_turns(sight, len(sight.players), _)), fixture_words(sight, _)),
        [] if sight.ended else [row for row in (buttons, fixture_buttons(sight, _)) if row],
        Picture(
            "table.png",
            partial(draw_table, table_scene(sight, _)),
            " ".join(table_text(sight, bare_names(sight, _), Order.COLOUR, _)),
            is_quick=True,
        ),
    )


def status_words(sight: Sight, _: Language) -> str:
    """How things stand for the reader."""
    return lines(_turn_words(sight, _), swap_words(sight, _))


def _turn_words(sight: Sight, _: Language) -> str:
    """Whose turn it is and until when, or why it is nobody's."""
    if sight.ended:
        return f"**{_(ENDINGS[sight.ended])}**"
    if sight.paused is Halt.NO_ACCESS and sight.tournament:
        return _("**Paused**: I can't post in this thread.")
    if sight.paused is Halt.DESERTED and sight.fixture:
        return _("**Paused**, as nobody was playing. Resume before the round ends.")
    if sight.paused:
        return _(PAUSES[sight.paused], when=countdown(sight.deadline))
    hand = hand_words(sight.hand_number, sight.match, _)
    if sight.is_played_out:
        return _("**The round's time is up.** A computer is finishing the match for everybody.")
    if not sight.has_clock and not sight.is_break and (sight.mover is None or sight.players[sight.mover].is_present):
        return _untimed_words(sight, _)
    if sight.is_pairing:
        phase = _("**Pairs** first: play begins {when}, or when all are ready", when=countdown(sight.deadline))
        return f"{phase} · {hand}" if sight.seat is None else phase
    if sight.mover is None:
        return _("**{hand} is over.** Next deal {when}.", hand=hand, when=countdown(sight.deadline))
    name = names(sight, _)[sight.mover]
    if sight.players[sight.mover].level:
        turn = _("**{name}** is thinking", name=name)
    elif sight.players[sight.mover].member_id in sight.removed:
        turn = _("**{name}** was removed, and is played for", name=name)
    elif sight.players[sight.mover].left:
        turn = _("**{name}** has left, and is played for", name=name)
    elif sight.players[sight.mover].is_away:
        turn = _("**{name}** is away, and is played for", name=name)
    elif sight.is_to_move:
        turn = _("**Your turn**, ends {when}", when=countdown(sight.deadline))
    else:
        turn = _("**{name}** to play, ends {when}", name=name, when=countdown(sight.deadline))
    return f"{turn} · {hand}" if sight.seat is None else turn


def _untimed_words(sight: Sight, _: Language) -> str:
    if sight.mover is None:
        turn = _("**Pairs** first, with no clock")
    elif sight.is_to_move:
        turn = _("**Your turn**, with no clock")
    else:
        turn = _("**{name}** to play, with no clock", name=names(sight, _)[sight.mover])
    if sight.fixture is None:
        return lines(turn, small([_("The tournament is paused, as I was down. You may still play.")]))
    at = sight.fixture.live_at
    return lines(_("📅 **Live {time}** ({when})", time=f"<t:{at}:F>", when=countdown(at)), turn)


def hand_words(number: int, match: Match, _: Language) -> str:
    if match.length.target is None:
        return _("Hand {number} of {count}", number=number, count=match.length.hands)
    return _("Hand {number}, to {target}", number=number, target=match.length.target)


def rack_button(sight: Sight, _: Language) -> Button:
    return Button(_("My rack"), Control(TableAction.RACK, sight.table_id), "primary")


def resume_button(sight: Sight, _: Language) -> list[Button]:
    control = Control(TableAction.PROPOSE, sight.table_id, detail=Motion.RESUME)
    may_resume = sight.paused is Halt.DESERTED if sight.tournament else sight.paused
    return [Button(_("Resume"), control, "success")] if may_resume else []


def ping_screen(sight: Sight, _: Language) -> Screen:
    called = sight.players if sight.is_pairing else [sight.players[sight.view.mover]]
    members = [player.member_id for player in called if player.member_id and not player.left]
    facts = {"mention": " ".join(f"<@{member}>" for member in members), "when": countdown(sight.deadline)}
    if sight.is_pairing:
        text = _("{mention}, the tiles are dealt. Look at your pairs and press Ready; play begins {when}.", **facts)
    else:
        text = _("{mention}, it's your turn. It ends {when}.", **facts)
    return Screen(lines(text, own_time_words(sight, _)), [[rack_button(sight, _)]], pings=members)

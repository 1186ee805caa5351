"""What is asked before a step that can't be taken back, and what is said after one."""

from bot.league.tournament.entries import is_full, is_in_time, not_checked_in
from bot.league.tournament.state import Stage, Status, Tournament
from bot.present.language import Language
from bot.present.screens import Button, Screen, lines
from bot.present.series.words import cancelling_words
from bot.present.tournaments.controls import SURE, WAS_ENTERED, TournamentAction, button, step
from bot.present.tournaments.terms import bare_names, bold_title, mentions, name_list
from bot.present.tournaments.wording import wording
from bot.present.words.names import inert

_NAMES_ROOM = 600


def leave_question(tournament: Tournament, member: int, _: Language) -> Screen:
    text = lines(
        _("Drop out of {tournament}?", tournament=bold_title(tournament, _)), _leaving_words(tournament, member, _)
    )
    return Screen(text, [_answers(tournament, _("Keep my place"), _("Drop out"), TournamentAction.LEAVE)])


def left_words(before: Tournament, member: int, _: Language) -> str:
    return lines(_("**You have dropped out.**"), _leaving_words(before, member, _))


def start_question(tournament: Tournament, _: Language) -> Screen:
    if tournament.stage is Stage.CHECK_IN:
        text = _(
            "Start now, without those who haven't checked in? They are: {names}", names=missing_names(tournament, _)
        )
        keep = _("Wait for them")
    elif tournament.stage is Stage.BREAK:
        text = _(
            "The next round of {tournament} is due {time}. Draw it now instead? It and the later rounds end that much"
            " sooner.",
            tournament=bold_title(tournament, _),
            time=f"<t:{tournament.due}:F>",
        )
        keep = _("Keep the time")
    elif tournament.terms.starts_at is None:
        text = _(
            "Draw the first round of {tournament} now? Whoever joins later plays from the next round.",
            tournament=bold_title(tournament, _),
        )
        keep = _("Not just yet")
    else:
        text = _(
            wording(tournament.terms).early_start,
            tournament=bold_title(tournament, _),
            time=f"<t:{tournament.terms.starts_at}:F>",
        )
        keep = _("Keep the time")
    # Start is the second button of its row, so here the first is the one that acts.
    return Screen(text, [_answers(tournament, keep, _("Start now"), TournamentAction.START, step(tournament))[::-1]])


def started_words(before: Tournament, _: Language) -> str | None:
    if before.stage is not Stage.CHECK_IN or not not_checked_in(before):
        return None
    return lines(
        _("It has started without those who hadn't checked in: {names}", names=missing_names(before, _)),
        _("They can still join from the next round.") if before.terms.system.open_rounds(before.terms) > 1 else None,
    )


def cancel_question(tournament: Tournament, _: Language) -> Screen:
    text = _("Cancel {tournament}? Its tables close, and it can't be undone.", tournament=bold_title(tournament, _))
    text = lines(text, cancelling_words(tournament, _))
    return Screen(text, [_answers(tournament, _("No, keep it"), _("Yes, cancel it"), TournamentAction.CANCEL)])


def removed_screen(before: Tournament, member: int, _: Language) -> Screen:
    is_playing = any(member in pairing.players for pairing in before.unfinished)
    text = lines(
        _(
            "{player} is removed from {tournament}, and can't join again.",
            player=mentions([member]),
            tournament=bold_title(before, _),
        ),
        _("They rank last.") if before.round else None,
        _("The match that they are playing is a forfeit.") if is_playing else None,
        _("To undo it, press the button. The same command shows it again."),
    )
    detail = f"{WAS_ENTERED * (member in (*before.entered, *before.having(Status.REMOVED)))}{member}"
    return Screen(text, [[button(_("Let them back in"), TournamentAction.READMIT, before, detail=detail)]])


def missing_names(tournament: Tournament, _: Language) -> str:
    names = bare_names(tournament, _)
    return name_list([inert(names[player]) for player in not_checked_in(tournament)], _NAMES_ROOM, _)


def _leaving_words(tournament: Tournament, member: int, _: Language) -> str:
    """What it costs, and whether it can be undone."""
    if not tournament.has_started and is_full(tournament):
        return _("Your place goes to the next in line. `/tournament join` puts you at the end of the line.")
    if not tournament.has_started:
        return _("`/tournament join` signs you up again, while there is room.")
    is_playing = any(member in pairing.players for pairing in tournament.unfinished if not pairing.play_off)
    return lines(
        _("The match that you are playing is a forfeit: no points, and no medal unless you play another.")
        if is_playing
        else None,
        _("Earlier results stand. `/tournament join` brings you back while there is a round to enter.")
        if is_in_time(tournament, member)
        else _("Earlier results stand. You can't come back."),
    )


def _answers(tournament: Tournament, no: str, yes: str, act: TournamentAction, detail: str = "") -> list[Button]:
    """The harmless one lies where the button that asked was, and is wider, so a second tap does no harm."""
    return [button(no, TournamentAction.STATUS, tournament), button(yes, act, tournament, "danger", SURE + detail)]

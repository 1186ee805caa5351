"""The one message that always shows a tournament as it stands, and its private companions: preview and pages."""

from collections.abc import Sequence

from bot.game.rules import MIN_SEATS
from bot.league.tournament.formats import next_field
from bot.league.tournament.state import Call, Cause, Entrant, News, Stage, Status, Tournament
from bot.present.controls import Control
from bot.present.language import N_, Language
from bot.present.screens import Button, Screen, countdown, lines, small
from bot.present.series.controls import follow_buttons, series_buttons
from bot.present.series.words import preview_words
from bot.present.tournaments.controls import (
    AS_TEXT,
    TournamentAction,
    button,
    join_buttons,
    standings_button,
    start_buttons,
    status_button,
)
from bot.present.tournaments.remarks import remarks
from bot.present.tournaments.standings import standings_page
from bot.present.tournaments.terms import (
    bare_names,
    bold_title,
    champion_name,
    mentions,
    name_list,
    round_words,
    terms_text,
    title,
)
from bot.present.tournaments.wording import wording
from bot.present.words.names import inert

PAUSES = {
    Cause.ORGANISER: N_("**Paused.** The clocks stand still until the organiser or a moderator resumes."),
    Cause.NO_PERMISSION: N_(
        "**Paused:** here I need View Channel, Send Messages, Attach Files, Create Public Threads and Send Messages in"
        " Threads, and no table's thread may be locked. Put that right, then resume."
    ),
    Cause.TOO_MANY_THREADS: N_("**Paused:** this server has too many open threads. Close some, then resume."),
    Cause.REFUSED: N_("**Paused:** Discord keeps refusing the tournament's threads or messages. Resume to try again."),
    Cause.FAULT: N_("**Paused:** something keeps going wrong on my side. Resume to try again, or cancel."),
    Cause.DOWNTIME: N_("**Paused:** I was down for so long that the players may have gone. Resume when they are back."),
}
POSTPONED = N_(
    "**Postponed:** I was down when it should have started. The sign-ups stand."
    " The organiser can set a new time with `/tournament edit`, or press Start."
)
TOO_FEW_LEFT = N_("Too few players are left for another round. Unless that changes, the tournament ends {when}.")
CANCELLATIONS = {
    Cause.ORGANISER: N_("**Cancelled** by the organiser or a moderator."),
    Cause.TOO_FEW: N_("**Cancelled**, as too few players came."),
    Cause.FORGOTTEN: N_("**Cancelled**, as nobody started or resumed it for two weeks."),
    Cause.NO_CHANNEL: N_("**Cancelled**, as its channel was deleted."),
}
_OVERVIEW_NAMES_ROOM = 300  # more would push Join off a phone's screen
_PAGE_NAMES = 24


def preview_screen(draft: Tournament, zone: str, _: Language) -> Screen:
    terms = draft.terms
    notes = [_("Nobody else can see this yet.")]
    if terms.starts_at:
        notes.append(_("I read the time as {zone} time. Everybody is shown it in their own.", zone=inert(zone)))
    text = lines(
        _heading(draft, _),
        terms_text(draft, _),
        wording(terms).advice(terms, _),
        preview_words(draft, _),
        _("Player limit: {count}, then a waiting list.", count=terms.limit),
        _("The announcement pings {role}.", role=f"<@&{terms.role_id}>") if terms.role_id else None,
        _("So does the start of the final.") if terms.role_id and terms.calls_crowd and terms.has_final else None,
        small(notes),
    )
    return Screen(text, [[button(_("Announce it"), TournamentAction.ANNOUNCE, draft, "success")]])


def overview_screen(tournament: Tournament, is_first: bool, _: Language) -> Screen:
    if not tournament.has_started:
        return _sign_up_screen(tournament, is_first, _)
    links = [f"<#{pairing.thread_id}>" for pairing in tournament.unfinished if pairing.thread_id]
    text = lines(
        _heading(tournament, _),
        stage_words(tournament, _),
        *([] if tournament.is_over else links),
        remarks(tournament, _),
    )
    if tournament.is_over:
        buttons = [standings_button(tournament, _), button(_("Export"), TournamentAction.EXPORT, tournament)]
        buttons += series_buttons(tournament, _)
    else:
        buttons = [status_button(tournament, _), standings_button(tournament, _), *join_buttons(tournament, _)]
    if not tournament.round:
        return Screen(text)
    return Screen(text, [buttons], standings_page(tournament, 1, None, _).picture)


def stage_words(tournament: Tournament, _: Language) -> str:
    when, words = countdown(tournament.due), wording(tournament.terms)
    if tournament.cancelled:
        return _(CANCELLATIONS[tournament.cancelled])
    if tournament.pause:
        return _(PAUSES[tournament.pause.cause])
    stage = round_words(tournament, tournament.round, _)
    match tournament.stage:
        case Stage.SIGN_UP if tournament.terms.starts_at:
            return _(words.timed_sign_up, when=when)
        case Stage.SIGN_UP if any(notice.news is News.POSTPONED for notice in tournament.notices):
            return _(POSTPONED)
        case Stage.DRAFT | Stage.SIGN_UP:
            return _(words.sign_up)
        case Stage.CHECK_IN:
            return _("**Check in now.** It closes {when}.", when=when)
        case Stage.SEATING:
            return _("**Seating the players…**")
        case Stage.BREAK if len(next_field(tournament)) < MIN_SEATS:
            return _(TOO_FEW_LEFT, when=when)
        case Stage.BREAK:
            return _("**{round} is over.** Play goes on {when}.", round=stage, when=when)
        case Stage.PLAYING if any(pairing.table_id is None for pairing in tournament.unfinished):
            return _("**{round}.** The tables are being opened.", round=stage)
        case Stage.PLAYING if all(pairing.call is not Call.PLAY for pairing in tournament.unfinished):
            return _(words.overtime, round=stage)
        case Stage.PLAYING:
            return _(words.playing, round=stage, when=when, time=f"<t:{tournament.due}:F>")
    if champion := champion_name(tournament, _):
        return _("**Finished.** The champion is **{name}**.", name=champion)
    return _("**Finished**, with no champion: nobody played to the end.")


def page_screen(tournament: Tournament, number: int, as_text: bool, asker: int, _: Language) -> Screen:
    """The standings, or before the first round the list of players."""

    def turn(label: str, to: int, text: bool = as_text) -> Button:
        return Button(label, Control(TournamentAction.STANDINGS, tournament.id, detail=f"{AS_TEXT * text}{to}"))

    if tournament.round:
        number, pages, picture, text = standings_page(tournament, number, asker, _)
        body, buttons = (
            list(map(inert, text)) if as_text else [],
            [turn(_("As a picture") if as_text else _("As text"), number, not as_text)],
        )
    else:
        entered = [entrant for entrant in tournament.entrants if entrant.status in (Status.IN, Status.WAITING)]
        pages = max(1, -(-len(entered) // _PAGE_NAMES))
        number, picture, buttons = min(max(1, number), pages), None, []
        body = _entry_lines(tournament, entered[(number - 1) * _PAGE_NAMES :][:_PAGE_NAMES], None, _)
    buttons += [turn(_("Previous"), number - 1)] if number > 1 else []
    buttons += [turn(_("Next"), number + 1)] if number < pages else []
    head = lines(bold_title(tournament, _), stage_words(tournament, _))
    return Screen(
        lines(head, *body, remarks(tournament, _)), [buttons] if buttons else [], None if as_text else picture
    )


def _sign_up_screen(tournament: Tournament, is_first: bool, _: Language) -> Screen:
    role = tournament.terms.role_id
    text = lines(
        _heading(tournament, _),
        terms_text(tournament, _),
        stage_words(tournament, _),
        *_entry_lines(tournament, tournament.entrants, _OVERVIEW_NAMES_ROOM, _),
        small(
            [
                _("Organised by {organiser}", organiser=mentions([tournament.organiser]))
                + (f" · <@&{role}>" if role else "")
            ]
        ),
    )
    rows = [
        [
            *join_buttons(tournament, _),
            button(_("Withdraw"), TournamentAction.LEAVE, tournament),
            standings_button(tournament, _),
        ],
        [status_button(tournament, _)._replace(style="secondary"), *start_buttons(tournament, _)],
    ]
    if tournament.edition:
        rows.append([*follow_buttons(tournament, _), *series_buttons(tournament, _)])
    return Screen(text, rows, role_pings=[role] if role and is_first else [])


def _entry_lines(tournament: Tournament, entrants: Sequence[Entrant], room: int | None, _: Language) -> list[str]:
    names = bare_names(tournament, _)

    def listed(status: Status) -> str:
        marked = [inert(names[e.id]) + " ✅" * e.confirmed for e in entrants if e.status is status]
        return name_list(marked, room and room // (1 if status is Status.IN else 3), _)

    count, waiting = len(tournament.active), listed(Status.WAITING)
    players = _(
        "**Players ({count} of {limit}):** {names}",
        count=count,
        limit=tournament.terms.limit,
        names=listed(Status.IN) or "–",
    )
    return [players, *([_("**Waiting list:** {names}", names=waiting)] if waiting else [])]


def _heading(tournament: Tournament, _: Language) -> str:
    return f"## 🏆 {inert(title(tournament, _))}"

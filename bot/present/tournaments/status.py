"""Where a player should go, and what is holding things up."""

from collections.abc import Mapping

from bot.league.tournament.formats import admits_late, is_last_round, still_in
from bot.league.tournament.ranking import ranking
from bot.league.tournament.state import Entrant, Pairing, Stage, Status, Tournament
from bot.present.language import Language
from bot.present.lobby.screen import awaited_words
from bot.present.screens import Button, Row, Screen, lines, small
from bot.present.table.screen import status_words
from bot.present.tournaments.controls import (
    SURE,
    TournamentAction,
    button,
    join_buttons,
    standings_button,
    start_buttons,
    step,
)
from bot.present.tournaments.overview import name_list, stage_words
from bot.present.tournaments.terms import bare_names, bold_title, table_words
from bot.present.words.names import inert
from bot.table.sight import Sight

_TABLES_LISTED = 8
_NAMES_ROOM = 900


def status_screen(
    tournament: Tournament, tables: Mapping[int, Sight], member: int, manages: bool, _: Language
) -> Screen:
    """`tables` are the public's sights of those in play."""
    entrant = tournament.find(member)
    is_playing = any(member in pairing.players for pairing in tournament.unfinished)
    sees_delays = manages or (tournament.has_started and not is_playing)
    text = lines(
        bold_title(tournament, _),
        stage_words(tournament, _),
        _own_words(tournament, entrant, _),
        _place_words(tournament, member, _),
        *(_delays(tournament, tables, _) if sees_delays and not tournament.is_over else ()),
    )
    rows: list[Row] = [[*_own_buttons(tournament, entrant, _), standings_button(tournament, _)]]
    if manages and not tournament.is_over:
        pause = (_("Resume"), TournamentAction.RESUME) if tournament.pause else (_("Pause"), TournamentAction.PAUSE)
        cancel = button(_("Cancel it"), TournamentAction.CANCEL, tournament, "danger")
        rows.append([*start_buttons(tournament, _), button(*pause, tournament), cancel])
    return Screen(text, rows)


def leave_question(tournament: Tournament, _: Language) -> Screen:
    text = _(
        "Drop out of {tournament}? You place last in a match that you are playing. Earlier results stand.",
        tournament=bold_title(tournament, _),
    )
    return _question(tournament, text, _("Drop out"), TournamentAction.LEAVE, _("Stay"))


def start_question(tournament: Tournament, _: Language) -> Screen:
    text = _(
        "{tournament} is announced for {time}. Start it now instead? Players get only a few minutes to check in.",
        tournament=bold_title(tournament, _),
        time=f"<t:{tournament.terms.starts_at}:F>",
    )
    return _question(tournament, text, _("Start now"), TournamentAction.START, _("Keep the time"), step(tournament))


def cancel_question(tournament: Tournament, _: Language) -> Screen:
    text = _("Cancel {tournament}? Its tables close, and it can't be undone.", tournament=bold_title(tournament, _))
    return _question(tournament, text, _("Yes, cancel it"), TournamentAction.CANCEL, _("Keep it"))


def _question(tournament: Tournament, text: str, yes: str, act: TournamentAction, no: str, detail: str = "") -> Screen:
    sure = button(yes, act, tournament, "danger", SURE + detail)
    return Screen(text, [[sure, button(no, TournamentAction.STATUS, tournament)]])


def _own_words(tournament: Tournament, entrant: Entrant | None, _: Language) -> str | None:
    if tournament.is_over:
        return None
    if entrant is None or entrant.status in (Status.ABSENT, Status.WITHDRAWN):
        if tournament.round and admits_late(tournament):
            return _("You aren't in this tournament. Press Join to play from the next round.")
        return _("You aren't in this tournament.")
    if entrant.status is Status.REMOVED:
        return _("You were removed from this tournament.")
    if entrant.status is Status.WAITING:
        number = tournament.having(Status.WAITING).index(entrant.id) + 1
        return _("You are number {number} on the waiting list.", number=number) + " ✅" * entrant.confirmed
    if tournament.stage is Stage.CHECK_IN and not entrant.confirmed:
        return _("Press Check in to keep your place.")
    if not tournament.has_started:
        return _("You are checked in.") if entrant.confirmed else _("You are signed up.")
    for pairing in tournament.unfinished:
        if entrant.id in pairing.players:
            return (
                _("➡️ You play in {thread}.", thread=f"<#{pairing.thread_id}>")
                if pairing.thread_id
                else _("Your table is being opened, and will ping you.")
            )
    if entrant.id not in still_in(tournament):
        return _("You have no more matches to play. Stay and watch!")
    if tournament.terms.system.eliminates and tournament.round:
        return _("You are through to the next round. Your next table will ping you.")
    if is_last_round(tournament):
        return _("You have played your last match. The podium follows when every table is done.")
    return _("You have nothing to play now. Your next table will ping you.")


def _place_words(tournament: Tournament, member: int, _: Language) -> str | None:
    ranked, has_places = ranking(tournament), tournament.is_over or tournament.terms.system.gives_points
    own = next((line for line in ranked if line.entrant.id == member and line.tally.matches and has_places), None)
    return _("Your place: {place} of {count}.", place=own.place, count=len(ranked)) if own else None


def _own_buttons(tournament: Tournament, entrant: Entrant | None, _: Language) -> list[Button]:
    if entrant is None or entrant.status in (Status.ABSENT, Status.WITHDRAWN):
        return join_buttons(tournament, _)
    if tournament.is_over or entrant.status is Status.REMOVED:
        return []
    must_check_in = tournament.stage is Stage.CHECK_IN and not entrant.confirmed
    return [
        *(join_buttons(tournament, _) if must_check_in else []),
        button(_("Withdraw"), TournamentAction.LEAVE, tournament),
    ]


def _delays(tournament: Tournament, tables: Mapping[int, Sight], _: Language) -> list[str]:
    if tournament.stage is Stage.CHECK_IN:
        names = bare_names(tournament, _)
        late = [inert(names[e.id]) for e in tournament.entrants if e.status is Status.IN and not e.confirmed]
        return [_("Not checked in yet: {names}", names=name_list(late, _NAMES_ROOM, _))] if late else []
    # Those with the most still to play come first.
    hands = {table_id: sight.hand_number for table_id, sight in tables.items()}
    waiting = sorted(tournament.unfinished, key=lambda p: hands.get(p.table_id or 0, 0))
    listed = [_delay(pairing, tables, _) for pairing in waiting[:_TABLES_LISTED]]
    if more := len(waiting) - len(listed):
        listed.append(small([_("…and {count} more.", count=more)]))
    return [_("**Still playing**"), *listed] if listed else []


def _delay(pairing: Pairing, tables: Mapping[int, Sight], _: Language) -> str:
    if pairing.table_id is None:
        return f"- {table_words(pairing, _)}: " + _("It has no thread yet.")
    sight = tables.get(pairing.table_id)
    if sight is None:
        return f"- <#{pairing.thread_id}>"
    state = awaited_words(sight, _) if sight.hand is None and not sight.paused else status_words(sight, _)
    return f"- <#{pairing.thread_id}> {state}"

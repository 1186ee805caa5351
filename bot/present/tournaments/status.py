"""Where a player should go, and what is holding things up."""

from collections.abc import Mapping

from bot.game.rules import MIN_SEATS
from bot.league.tournament.entries import is_full, is_in_time
from bot.league.tournament.formats import admits_late, fates, is_last_round, next_field, still_in
from bot.league.tournament.ranking import ranking
from bot.league.tournament.state import Entrant, Pairing, Stage, Status, Tournament
from bot.present.language import Language
from bot.present.lobby.screen import awaited_words
from bot.present.screens import Button, Row, Screen, lines, small
from bot.present.series.controls import series_buttons
from bot.present.table.screen import status_words
from bot.present.tournaments.controls import (
    TournamentAction,
    button,
    join_buttons,
    standings_button,
    start_buttons,
)
from bot.present.tournaments.overview import stage_words
from bot.present.tournaments.questions import missing_names
from bot.present.tournaments.terms import bold_title, table_words
from bot.table.sight import Sight

_TABLES_LISTED = 8


def status_screen(
    tournament: Tournament,
    tables: Mapping[int, Sight],
    member: int,
    manages: bool,
    _: Language,
    news: str | None = None,
    is_barred: bool = False,
) -> Screen:
    """`tables` are the public's sights of those in play, and `news` is what the member has just done."""
    entrant = tournament.find(member)
    is_playing = any(member in pairing.players for pairing in tournament.unfinished)
    sees_delays = manages or (tournament.has_started and not is_playing)
    own, own_buttons = _own_words(tournament, member, tables, _), _own_buttons(tournament, entrant, member, _)
    if is_barred and member not in tournament.entered:
        own, own_buttons = _("You can't enter while you are banned from remi here."), []
    text = lines(
        bold_title(tournament, _),
        stage_words(tournament, _),
        news or (None if tournament.is_over else own),
        _place_words(tournament, member, _),
        *(_delays(tournament, tables, _) if sees_delays and not tournament.is_over else ()),
    )
    rows: list[Row] = [[*own_buttons, standings_button(tournament, _), *series_buttons(tournament, _)]]
    if manages and not tournament.is_over:
        # Start comes and goes, so it is last: it never takes the place of Resume.
        pause = (_("Resume"), TournamentAction.RESUME) if tournament.pause else (_("Pause"), TournamentAction.PAUSE)
        rows.append([button(*pause, tournament), *start_buttons(tournament, _)])
        rows.append([button(_("Cancel it"), TournamentAction.CANCEL, tournament, "danger")])
    return Screen(text, rows)


def _own_words(tournament: Tournament, member: int, tables: Mapping[int, Sight], _: Language) -> str:
    entrant = tournament.find(member)
    if entrant is None or entrant.status in (Status.ABSENT, Status.WITHDRAWN):
        if not tournament.round or not is_in_time(tournament, member) or is_full(tournament):
            return _("You aren't in this tournament.")
        if admits_late(tournament):
            return _("You aren't in this tournament. Press Join to play from the next round.")
        return _("You aren't in this tournament. Press Join to play the final, if your points reach it.")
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
        if member in pairing.players:
            return _seat_words(pairing, tables.get(pairing.table_id or 0), member, _)
    return _between_matches(tournament, member, _)


def _seat_words(pairing: Pairing, sight: Sight | None, member: int, _: Language) -> str:
    thread = f"<#{pairing.thread_id}>"
    if pairing.thread_id is None:
        return _("Your table is being opened, and will ping you.")
    if sight and member in sight.removed:
        return _("A moderator removed you from your table in {thread}, so that match is a forfeit.", thread=thread)
    if sight and any(player.member_id == member and player.left for player in sight.players):
        return _(
            "➡️ You have left your seat in {thread}."
            " Type `/remi join` there to take it back, or the match is a forfeit.",
            thread=thread,
        )
    if pairing.play_off:
        return _("➡️ You are level, and play one more hand in {thread}.", thread=thread)
    return _("➡️ You play in {thread}.", thread=thread)


def _between_matches(tournament: Tournament, member: int, _: Language) -> str:
    goes_on = fates(tournament).get(member)
    if goes_on is False and member not in tournament.forfeited:
        return _(
            "You have no more matches, as you didn't make the next round. If a drop-out lets you in, I'll ping you."
        )
    if member not in still_in(tournament):
        return _("You have no more matches to play. Stay and watch!")
    if is_last_round(tournament):
        return _("You have played your last match. The podium follows when every table is done.")
    if tournament.stage is Stage.BREAK and len(next_field(tournament)) < MIN_SEATS:
        return _("You have nobody left to play.")
    if goes_on:
        return _("You are through to the next round. Your next table will ping you.")
    if not admits_late(tournament):
        return _("Who goes on isn't settled yet. If you do, you will be pinged.")
    return _("You have nothing to play now. Your next table will ping you.")


def _place_words(tournament: Tournament, member: int, _: Language) -> str | None:
    ranked, has_places = ranking(tournament), tournament.is_over or tournament.terms.system.gives_points
    own = next((line for line in ranked if line.entrant.id == member and line.tally.matches and has_places), None)
    return _("Your place: {place} of {count}.", place=own.place, count=len(ranked)) if own else None


def _own_buttons(tournament: Tournament, entrant: Entrant | None, member: int, _: Language) -> list[Button]:
    if entrant is None or entrant.status in (Status.ABSENT, Status.WITHDRAWN):
        return join_buttons(tournament, _, member)
    if tournament.is_over or entrant.status is Status.REMOVED:
        return []
    if tournament.stage is Stage.CHECK_IN and not entrant.confirmed:
        return join_buttons(tournament, _)
    return [button(_("Withdraw"), TournamentAction.LEAVE, tournament)]


def _delays(tournament: Tournament, tables: Mapping[int, Sight], _: Language) -> list[str]:
    if tournament.stage is Stage.CHECK_IN:
        late = missing_names(tournament, _)
        return [_("Not checked in yet: {names}", names=late)] if late else []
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

"""What a tournament tells its channel, and whom it pings."""

from bot.game.rules import MIN_SEATS
from bot.league.tournament.entries import is_in_time
from bot.league.tournament.formats import admits_late, next_field
from bot.league.tournament.ranking import podium
from bot.league.tournament.state import News, Notice, Stage, Tournament
from bot.present.language import N_, Language
from bot.present.screens import Button, Screen, countdown, lines
from bot.present.series import words as series
from bot.present.series.controls import series_buttons
from bot.present.table.account import MEDALS
from bot.present.tournaments.controls import (
    TournamentAction,
    button,
    join_buttons,
    standings_button,
    start_buttons,
    status_button,
)
from bot.present.tournaments.corrections import correction_words
from bot.present.tournaments.overview import CANCELLATIONS, PAUSES, POSTPONED, TOO_FEW_LEFT, stage_words
from bot.present.tournaments.remarks import remarks, void_words
from bot.present.tournaments.standings import podium_picture
from bot.present.tournaments.terms import bare_names, bold_title, champion_name, mentions, round_words
from bot.present.tournaments.wording import wording
from bot.present.watch.call import call_screen
from bot.present.words.names import inert

NEWS = {
    News.RESCHEDULED: N_("The start has moved to {time} ({when})."),
    News.CHECK_IN: N_("Check in to keep your place. Check-in closes {when}."),
    News.PROMOTED: N_("A place has come free, and you are in."),
    News.MISSED: N_("You didn't check in, so it has started without you."),
    News.NO_ROOM: N_("No place came free, so it has started without you."),
    News.PLAY_OFF: N_("You are level on every tie-break, so one more hand decides."),
    News.MOVED: N_("Your thread was deleted. The match goes on as it was in {thread}."),
    News.DROPPED: N_("You were missing from your table, so you placed last and are out."),
    News.TIME_UP: N_("Time is up: the hand that you are playing is the last. It must end {when} to count."),
    News.BREAK: N_("Every table is done. Play goes on {when}."),
    News.RESUMED: N_("The pause is over."),
    News.REMOVED: N_("You have been removed from the tournament."),
    News.READMITTED: N_("Your removal from the tournament has been undone."),
    News.POSTPONED: POSTPONED,
    News.SLOW_THREADS: N_(
        "Discord is making me wait before I can open more threads, which can take a few minutes."
        " You lose no time, and your table will ping you."
    ),
    News.THROUGH: N_("A drop-out or a correction has changed who goes on: **you play the next round**."),
    News.DISPLACED: N_("A return or a correction has changed who goes on: **you no longer play the next round**."),
}
_MAY_RETURN = (News.MISSED, News.DROPPED)


def notice_screen(tournament: Tournament, notice: Notice, _: Language) -> Screen:
    if notice.news is News.PODIUM:
        return _podium_screen(tournament, notice, _)
    if notice.news is News.CROWD:
        return call_screen(tournament, notice, _)
    buttons = _buttons(tournament, notice, _)
    # A phone's notification shows only the beginning, so the mentions come last.
    text = lines(f"🏆 {bold_title(tournament, _)}", _words(tournament, notice, _), mentions(notice.members))
    return Screen(text, [buttons] if buttons else [], pings=notice.members)


def _words(tournament: Tournament, notice: Notice, _: Language) -> str:
    if notice.news in series.SERIES_NEWS:
        return series.notice_words(tournament, notice, _)
    if notice.cause:
        causes = PAUSES if notice.news is News.PAUSED else CANCELLATIONS
        return _(causes[notice.cause])
    if notice.news is News.CORRECTED:
        return correction_words(tournament, tournament.corrections[notice.number], _)
    if notice.news is News.VOIDED:
        return lines(*void_words(tournament, [p for p in tournament.pairings if p.table_id == notice.number], _))
    if notice.news is News.LOTS:
        names = bare_names(tournament, _)
        winners = ", ".join(inert(names[player]) for player in notice.members[: notice.number])
        return _("You are level and can't play it off, so lots were drawn. They fell to **{names}**.", names=winners)
    if notice.news is News.BREAK and tournament.stage is Stage.BREAK and len(next_field(tournament)) < MIN_SEATS:
        return _(TOO_FEW_LEFT, when=countdown(notice.number))
    if notice.news is News.BREAK and notice.members:
        return _("Every table is done. The final begins {when}, between:", when=countdown(notice.number))
    if notice.news is News.ROUND:
        return _("**{round}** begins. Your table's thread pings you.", round=round_words(tournament, notice.number, _))
    number, news = notice.number, NEWS | wording(tournament.terms).news()
    return _(news[notice.news], when=countdown(number), time=f"<t:{number}:F>", thread=f"<#{number}>")


def _buttons(tournament: Tournament, notice: Notice, _: Language) -> list[Button]:
    news = notice.news
    if news in series.SERIES_NEWS:
        joins = join_buttons(tournament, _) if news is News.EDITION else []
        return [*joins, *series.notice_buttons(tournament, notice, _)]
    if news in (News.VOIDED, News.LOTS, News.CORRECTED):
        return [standings_button(tournament, _)]
    if tournament.is_over:
        return []
    if news in _MAY_RETURN and any(is_in_time(tournament, member) for member in notice.members):
        label = _("Play the next round") if admits_late(tournament) else _("I'm back")
        return [button(label, TournamentAction.JOIN, tournament, "success")]
    return {
        News.CHECK_IN: [button(_("Check in"), TournamentAction.JOIN, tournament, "success")],
        News.RESCHEDULED: [status_button(tournament, _)],
        News.PROMOTED: [status_button(tournament, _)],
        News.ROUND: [status_button(tournament, _), standings_button(tournament, _)],
        News.THROUGH: [status_button(tournament, _)],
        News.DISPLACED: [standings_button(tournament, _)],
        News.READMITTED: [status_button(tournament, _)],
        News.POSTPONED: start_buttons(tournament, _) if tournament.stage is Stage.SIGN_UP else [],
        News.PLAY_OFF: [status_button(tournament, _)],
        News.BREAK: [standings_button(tournament, _)],
        News.PAUSED: [button(_("Resume"), TournamentAction.RESUME, tournament, "success")],
    }.get(news, [])


def _podium_screen(tournament: Tournament, notice: Notice, _: Language) -> Screen:
    placed = podium(tournament)
    steps = [
        f"{MEDALS[line.place]} {mentions([line.entrant.id])}" for line in placed if line.entrant.id in notice.members
    ]
    buttons = [standings_button(tournament, _), button(_("Export"), TournamentAction.EXPORT, tournament)]
    buttons += series_buttons(tournament, _)
    corrected = _("A correction has changed the podium.") if notice.number else None
    if not (champion := champion_name(tournament, _)):
        return Screen(lines(f"🏆 {bold_title(tournament, _)}", corrected, stage_words(tournament, _)), [buttons])
    headline = _("## {name} wins {tournament}", name=champion, tournament=bold_title(tournament, _))
    text = lines(headline, corrected, *steps, remarks(tournament, _))
    return Screen(text, [buttons], podium_picture(tournament, _), pings=notice.members)

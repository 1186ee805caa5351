"""What a tournament tells its channel, and whom it pings."""

from bot.league.tournament.formats import admits_late
from bot.league.tournament.ranking import podium
from bot.league.tournament.state import Correction, News, Notice, Tournament
from bot.present.language import N_, Language
from bot.present.screens import Button, Screen, countdown, lines
from bot.present.table.sheets import MEDALS
from bot.present.tournaments.controls import TournamentAction, button, standings_button, status_button
from bot.present.tournaments.overview import CANCELLATIONS, PAUSES
from bot.present.tournaments.standings import podium_picture
from bot.present.tournaments.terms import bare_names, bold_title, mentions, round_words
from bot.present.words.names import inert
from bot.present.words.tiles import figure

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
}
_MAY_RETURN = (News.MISSED, News.DROPPED)


def notice_screen(tournament: Tournament, notice: Notice, _: Language) -> Screen:
    if notice.news is News.PODIUM:
        return _podium_screen(tournament, notice, _)
    buttons = _buttons(tournament, notice.news, _)
    # A phone's notification shows only the beginning, so the mentions come last.
    text = lines(f"🏆 {bold_title(tournament, _)}", _words(tournament, notice, _), mentions(notice.members))
    return Screen(text, [buttons] if buttons else [], pings=notice.members)


def correction_words(tournament: Tournament, correction: Correction, _: Language) -> str:
    before, after = correction.before, correction.after
    return _(
        "{by} corrected a result ({round}). {name}: place {place}, score {score}, instead of place {was}, score {had}."
        " Reason: {reason}",
        by=mentions([correction.by]),
        round=round_words(tournament, correction.round, _),
        name=inert(bare_names(tournament, _)[after.player]),
        place=after.place,
        score=figure(after.score),
        was=before.place,
        had=figure(before.score),
        reason=inert(correction.reason) or "–",
    )


def _words(tournament: Tournament, notice: Notice, _: Language) -> str:
    if notice.cause:
        causes = PAUSES if notice.news is News.PAUSED else CANCELLATIONS
        return _(causes[notice.cause])
    if notice.news is News.CORRECTED:
        return correction_words(tournament, tournament.corrections[notice.number], _)
    if notice.news is News.ROUND:
        return _("**{round}** begins. Your table's thread pings you.", round=round_words(tournament, notice.number, _))
    number = notice.number
    return _(NEWS[notice.news], when=countdown(number), time=f"<t:{number}:F>", thread=f"<#{number}>")


def _buttons(tournament: Tournament, news: News, _: Language) -> list[Button]:
    if tournament.is_over:
        return []
    if news in _MAY_RETURN and admits_late(tournament):
        return [button(_("Play the next round"), TournamentAction.JOIN, tournament, "success")]
    return {
        News.CHECK_IN: [button(_("Check in"), TournamentAction.JOIN, tournament, "success")],
        News.RESCHEDULED: [status_button(tournament, _)],
        News.PROMOTED: [status_button(tournament, _)],
        News.ROUND: [status_button(tournament, _), standings_button(tournament, _)],
        News.PLAY_OFF: [status_button(tournament, _)],
        News.BREAK: [standings_button(tournament, _)],
        News.PAUSED: [button(_("Resume"), TournamentAction.RESUME, tournament, "success")],
    }.get(news, [])


def _podium_screen(tournament: Tournament, notice: Notice, _: Language) -> Screen:
    placed = podium(tournament)
    steps = [
        f"{MEDALS[line.place]} {mentions([line.entrant.id])}" for line in placed if line.entrant.id in notice.members
    ]
    champion = inert(bare_names(tournament, _)[placed[0].entrant.id])
    headline = _("## {name} wins {tournament}", name=champion, tournament=bold_title(tournament, _))
    buttons = [standings_button(tournament, _), button(_("Export"), TournamentAction.EXPORT, tournament)]
    return Screen(lines(headline, *steps), [buttons], podium_picture(tournament, _), pings=notice.members)

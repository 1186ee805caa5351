"""What the formats' screens differ in."""

from bot.league.seating.sizes import FULL_TABLE
from bot.league.tournament import pace
from bot.league.tournament.pace import Fit
from bot.league.tournament.state import News, Tournament
from bot.league.tournament.terms import ROUND_DAYS, Format, Terms
from bot.present.language import N_, Language
from bot.present.rulebook import night_words
from bot.present.screens import lines
from bot.present.words.spans import days_words, span_words

_USUAL_FIELD = 16
_FITS = {
    Fit.FITS: N_(
        "✅ **It fits a round.** A match is about {fewest} to {most} turns. A long one ends in time if a turn takes"
        " {pace} on average."
    ),
    Fit.TIGHT: N_(
        "⚠️ **It is tight.** A match is about {fewest} to {most} turns. A long one ends in time only if a turn takes"
        " {pace} on average, or the table plays live."
    ),
    Fit.TOO_LONG: N_(
        "⛔ **It doesn't fit a round, unless the tables play live.** A match is about {fewest} to {most} turns, which"
        " can leave only {pace} for each."
    ),
}


class RoundsWording:
    """The other formats say only how they differ from this one. `{when}` is a countdown, and `{time}` its date."""

    name = N_("Rounds")
    sign_up = N_("**Sign-up is open.** You will be pinged to check in.")
    timed_sign_up = N_("**Sign-up is open.** Check-in begins {when}, with a ping.")
    early_start = N_(
        "{tournament} is announced for {time}. Start it now instead? Players get only a few minutes to check in."
    )
    playing = N_("**{round}.** Time is called {when}.")
    overtime = N_("**{round}.** Time is up: the tables are finishing their hands.")

    def summary(self, terms: Terms, _: Language) -> str:
        return _.ngettext("{count} round, with new opponents.", "{count} rounds, with new opponents.", terms.rounds)

    def duration(self, tournament: Tournament, _: Language) -> str:
        return _("It takes about {time}. A round's time limit is {limit}.", **_times(tournament, _))

    def advice(self, terms: Terms, _: Language) -> str | None:
        """For the organiser alone, before it is announced."""
        return None

    def news(self) -> dict[News, str]:
        """The notices that it words in its own way."""
        return {}


class SwissWording(RoundsWording):
    name = N_("Swiss")

    def summary(self, terms: Terms, _: Language) -> str:
        return _.ngettext("{count} round, seated by standing.", "{count} rounds, seated by standing.", terms.rounds)


class KnockoutWording(RoundsWording):
    name = N_("Knockout")

    def summary(self, terms: Terms, _: Language) -> str:
        return _("Knockout: the top half of each table goes on, down to one final.")

    def duration(self, tournament: Tournament, _: Language) -> str:
        facts = _times(tournament, _)
        return _.ngettext(
            "With {count} player it takes about {time}. A round's time limit is {limit}.",
            "With {count} players it takes about {time}. A round's time limit is {limit}.",
            _field(tournament),
            **facts,
        )


class LeagueWording(RoundsWording):
    name = N_("League")
    sign_up = timed_sign_up = N_("**Sign-up is open.** There is no check-in: your table will ping you.")
    early_start = N_("{tournament} is announced for {time}. Draw its first round now instead?")
    playing = N_("**{round}.** It ends {time} ({when}).")
    overtime = N_("**{round}.** Time is up: the unfinished matches are being played out.")

    def summary(self, terms: Terms, _: Language) -> str:
        days = days_words(terms.days, _)
        return _.ngettext(
            "League: {count} round of {days}. Play slowly, or live when your table agrees.",
            "League: {count} rounds of {days} each. Play slowly, or live when your table agrees.",
            terms.rounds,
            days=days,
        )

    def duration(self, tournament: Tournament, _: Language) -> str:
        terms = tournament.terms
        forecast = pace.forecast(terms.days, terms.hands)
        fit = _(_FITS[forecast.fit], fewest=forecast.fewest, most=forecast.most, pace=span_words(forecast.pace, _))
        rule = _(
            "If a match is unfinished at the deadline, a computer plays the rest of it, and whoever kept the table"
            " waiting for over {allowance} (at four seats) forfeits.",
            allowance=span_words(pace.allowance(terms.days, FULL_TABLE), _),
        )
        return lines(fit, f"{rule} {night_words(_)}")

    def advice(self, terms: Terms, _: Language) -> str | None:
        forecast = pace.forecast(terms.days, terms.hands)
        live = _(
            "Played live, at {seconds} s a turn, a match takes about {time}.",
            seconds=terms.clock,
            time=span_words(_roughly(terms.match_seconds), _),
        )
        if forecast.fit is Fit.FITS:
            return live
        if forecast.easy_days in ROUND_DAYS:
            return lines(live, _("Slow play would fit with `days` at {days}.", days=forecast.easy_days))
        return lines(live, _("Slow play would fit with fewer `hands`."))

    def news(self) -> dict[News, str]:
        return {
            News.TIME_UP: N_("The round's time ran out on your match. Its thread shows how that decides it."),
            News.BREAK: N_("Every table is done. The next round is drawn {time} ({when})."),
        }


WORDINGS = {
    Format.ROUNDS: RoundsWording(),
    Format.SWISS: SwissWording(),
    Format.KNOCKOUT: KnockoutWording(),
    Format.LEAGUE: LeagueWording(),
}


def wording(terms: Terms) -> RoundsWording:
    return WORDINGS[terms.format]


def _field(tournament: Tournament) -> int:
    return max(len(tournament.active), min(tournament.terms.limit, _USUAL_FIELD))


def _times(tournament: Tournament, _: Language) -> dict[str, str]:
    terms = tournament.terms
    seconds = _roughly(terms.seconds_for(_field(tournament)))
    return {"time": span_words(seconds, _), "limit": span_words(terms.round_limit_seconds, _)}


def _roughly(seconds: int) -> int:
    return round(seconds / 300) * 300

"""The words of a series that the screens of its editions have too."""

from babel.dates import get_day_names, get_timezone_location

from bot.league.series.declines import SeriesWhy
from bot.league.series.editions import edition_of
from bot.league.series.recurrence import LAST, Recurrence, Repeat
from bot.league.series.state import Edition, Stop
from bot.league.tournament.state import News, Notice, Tournament
from bot.present.language import N_, Language
from bot.present.screens import Button, lines
from bot.present.series.controls import again_button, series_buttons, unfollow_button
from bot.present.words.names import inert

REPEAT_NAMES = {Repeat.WEEKLY: N_("Weekly"), Repeat.MONTHLY: N_("Monthly")}
SERIES_NEWS = (News.EDITION, News.SKIPPED, News.OUTAGE, News.SERIES_STOPPED, News.SERIES_GOES_ON)
SERIES_DECLINES = {
    SeriesWhy.NO_SERIES: N_("I can't find that series. `/tournament create` makes one, with `repeat`."),
    SeriesWhy.WHICH_SERIES: N_("Several series are running. Pick one in the `series` option."),
    SeriesWhy.NO_START: N_("A series needs a `start` with a day and an hour, such as `every Friday at 21`."),
    SeriesWhy.OTHER_REPEAT: N_("The `start` repeats in one way, and `repeat` says another. Leave `repeat` out."),
    SeriesWhy.UNKNOWN_REPEAT: N_(
        "A series has one edition a week or one a month. Try `every Friday at 21`, `first Sunday of the month at 19`"
        " or `monthly on the 15th at 20`."
    ),
    SeriesWhy.WHICH_HOUR: N_("That hour is ambiguous. Write it as `{first}` or `{second}`, and keep the other words."),
    SeriesWhy.AFTER_MIDNIGHT: N_("That hour is after midnight. Write it as `{hour}`, with the day on which it falls."),
    SeriesWhy.ONE_START_ONLY: N_(
        "That start repeats, and this command moves one tournament. `/tournament editions` changes the dates of a"
        " series, and `/tournament create` makes a new one."
    ),
    SeriesWhy.TOO_LONG: N_(
        "An edition would last longer than the time until the next. Choose fewer `rounds` or `days`."
    ),
    SeriesWhy.NO_CHANGE: N_("That changes nothing. Give the options that should change."),
    SeriesWhy.STOPPED: N_("That series has stopped. Its organiser can start it again from `/tournament series`."),
    SeriesWhy.RUNNING: N_("That series is running already."),
    SeriesWhy.ELSEWHERE: N_("Start it again in its own channel, {channel}."),
    SeriesWhy.MOVED_ON: N_("That is no longer the next date, so nothing was skipped. `/tournament series` shows it."),
    SeriesWhy.TOO_MANY_FOLLOWERS: N_(
        "I ping at most {count} members for a series. Its organiser can add a `role` to ping."
    ),
}
STOPS = {
    Stop.ORGANISER: N_("**The series is stopped**, by the organiser or a moderator."),
    Stop.NOBODY_CAME: N_("**The series has stopped**, as too few came to three editions in a row."),
    Stop.BANNED: N_("**The series has stopped**, as its organiser can't run it now. A moderator can take it over."),
    Stop.NOT_PLAYED_HERE: N_("**The series has stopped**, as remi is no longer played in its channel."),
    Stop.NO_CHANNEL: N_("**The series has stopped**, as its channel was deleted."),
}
_MONTHLY = {
    1: N_("On the first {weekday} of each month at {time}"),
    2: N_("On the second {weekday} of each month at {time}"),
    3: N_("On the third {weekday} of each month at {time}"),
    4: N_("On the fourth {weekday} of each month at {time}"),
    LAST: N_("On the last {weekday} of each month at {time}"),
}
_SHORTEST_MONTH = 28


def series_name(series_id: int, name: str, _: Language) -> str:
    """For where nothing is formatted."""
    return name or _("Series {number}", number=series_id)


def series_title(edition: Edition, _: Language) -> str:
    return f"**{inert(series_name(edition.series_id, edition.terms.name, _))}**"


def recurrence_words(recurrence: Recurrence, _: Language) -> str:
    weekday = get_day_names(locale=_.code)[recurrence.weekday]
    city = (
        get_timezone_location(recurrence.zone, _.code, return_city=True) if "/" in recurrence.zone else recurrence.zone
    )
    time = f"{recurrence.hour:02}:{recurrence.minute:02} ({city})"
    if recurrence.repeat is Repeat.WEEKLY:
        words = _("Every {weekday} at {time}", weekday=weekday, time=time)
    elif recurrence.week:
        words = _(_MONTHLY[recurrence.week], weekday=weekday, time=time)
    elif recurrence.day > _SHORTEST_MONTH:
        words = _("On day {day} of each month, or its last, at {time}", day=recurrence.day, time=time)
    else:
        words = _("On day {day} of each month at {time}", day=recurrence.day, time=time)
    return f"🔁 {words}."


def edition_line(tournament: Tournament, _: Language) -> str | None:
    if tournament.edition is None:
        return None
    if tournament.edition.stopped:
        return _("This is the last edition of its series.")
    return recurrence_words(tournament.edition.recurrence, _)


def preview_words(draft: Tournament, _: Language) -> str | None:
    if draft.edition is None:
        return None
    second = draft.edition.next_date(draft.terms.starts_at, 0)
    return _(
        "The next two are on {second} and {third}. I announce each when the one before is over, until you stop the"
        " series or too few come three times in a row.",
        second=f"<t:{second}:f>",
        third=f"<t:{draft.edition.recurrence.after(second)}:f>",
    )


def cancelling_words(tournament: Tournament, _: Language) -> str | None:
    if tournament.edition is None or tournament.edition.stopped:
        return None
    return _("This cancels one edition, and the series goes on. `/tournament series` can skip a date or stop it.")


def editing_words(tournament: Tournament, _: Language) -> str | None:
    if tournament.edition is None or tournament.edition.stopped:
        return None
    return _("This holds for one edition. `/tournament editions` changes all those to come.")


def notice_words(tournament: Tournament, notice: Notice, _: Language) -> str:
    edition, starts_at = edition_of(tournament), tournament.terms.starts_at
    time = f"<t:{notice.number}:F>"
    if notice.news is News.EDITION:
        return _("Sign-up is open. It starts {time} ({countdown}).", time=time, countdown=f"<t:{notice.number}:R>")
    if notice.news is News.OUTAGE:
        return _(
            "I was down when it should have started, so it has moved to the series' next date, {time}. The sign-ups"
            " stand. The organiser can set another time with `/tournament edit`.",
            time=time,
        )
    if notice.news is News.SKIPPED:
        moved = _("This edition starts {time} instead. The sign-ups stand.", time=f"<t:{starts_at}:F>")
        is_moved = starts_at and starts_at > notice.number
        return lines(_("The series skips {time}.", time=time), moved if is_moved else None)
    if notice.news is News.SERIES_GOES_ON or not edition.stopped:
        return _("The series goes on after all.")
    return lines(_(STOPS[edition.stopped]), None if tournament.is_over else _("This edition still takes place."))


def notice_buttons(tournament: Tournament, notice: Notice, _: Language) -> list[Button]:
    edition = edition_of(tournament)
    if notice.news is News.EDITION:
        return [unfollow_button(edition.series_id, _)]
    if notice.news is News.SERIES_STOPPED and edition.stopped:
        return [*series_buttons(tournament, _), again_button(edition.series_id, _)]
    return series_buttons(tournament, _)

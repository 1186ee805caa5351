"""Why a tournament turned a request down, and what to do instead."""

from bot.league.tournament.declines import TournamentWhy
from bot.present.language import N_

TOURNAMENT_DECLINES = {
    TournamentWhy.NO_TOURNAMENT: N_("I can't find that tournament. `/tournament create` makes one."),
    TournamentWhy.WHICH_TOURNAMENT: N_("Several tournaments are open. Pick one in the `tournament` option."),
    TournamentWhy.TOO_MANY: N_(
        "This server has reached its limit of open tournaments ({count}). One has to end first."
    ),
    TournamentWhy.NO_NAME: N_("Give the tournament a name, or pick an earlier one to copy."),
    TournamentWhy.SMALL_TABLES: N_("A single deck is for two players, and a tournament needs tables of four."),
    TournamentWhy.NO_REASON: N_("A correction needs a reason."),
    TournamentWhy.NEEDS_ROLE: N_("In this server, creating a tournament takes the role {role}."),
    TournamentWhy.CANNOT_PING: N_("Pick a role that you could mention here yourself, other than everyone."),
    TournamentWhy.BOT_CANNOT_PING: N_("I can't mention that role. A moderator can make it mentionable."),
    TournamentWhy.NO_THREADS_HERE: N_("Each table gets a thread, so create the tournament in a text channel."),
    TournamentWhy.NOT_ORGANISER: N_("Only the organiser or a moderator can do that."),
    TournamentWhy.MOVED_ON: N_("The tournament has moved on since that button was shown."),
    TournamentWhy.OVER: N_("That tournament is over."),
    TournamentWhy.ENTERED: N_("You are signed up already. I'll ping you when it is time."),
    TournamentWhy.WAITING: N_("You are on the waiting list already."),
    TournamentWhy.CHECKED_IN: N_("You have checked in already."),
    TournamentWhy.NOT_ENTERED: N_("You aren't in this tournament."),
    TournamentWhy.NO_SUCH_PLAYER: N_("That member isn't in this tournament."),
    TournamentWhy.REMOVED: N_("You were removed from this tournament."),
    TournamentWhy.FULL: N_("Every place is taken (the limit is {count}). Try again if somebody drops out."),
    TournamentWhy.TOO_LATE: N_("It is too late to enter this tournament, but you are welcome to watch."),
    TournamentWhy.TOO_FEW: N_("Too few players are in to start: {count} of the {least} needed."),
    TournamentWhy.STARTED: N_("The tournament has started, so its terms stand."),
    TournamentWhy.NO_CHANGE: N_("That changes nothing. Give a new name, start, number of rounds or limit."),
    TournamentWhy.LIMIT_TOO_LOW: N_("The limit can't be below the number of players who are in ({count})."),
    TournamentWhy.PAUSED: N_("The tournament is paused. `/tournament resume` carries on."),
    TournamentWhy.NOT_PAUSED: N_("The tournament isn't paused."),
    TournamentWhy.ROUND_IN_PLAY: N_("A round is being played. The next one starts by itself."),
    TournamentWhy.NO_RESULT: N_(
        "That player has no finished match to correct in {tournament}."
        " The `tournament` and `round` options pick another."
    ),
    TournamentWhy.NO_RESULTS: N_("No match of this tournament has finished yet."),
    TournamentWhy.NO_SUCH_PLACE: N_("The places at that table go from 1 to {count}."),
    TournamentWhy.BUILT_UPON: N_("The next knockout round has been seated from that result, so it stands."),
    TournamentWhy.INSIDE_A_TIE: N_(
        "That place is in the middle of the others' tie. Give {above} or {below}, or give {above} and set `shared`."
    ),
    TournamentWhy.NOBODY_TO_SHARE: N_("Once the others have closed up, nobody has that place to share."),
    TournamentWhy.NOT_REMOVED: N_("That player is no longer removed."),
    TournamentWhy.DAYS_OUTSIDE_LEAGUE: N_(
        "Only a league's rounds last for `days`. Choose that `format`, or give `minutes`."
    ),
    TournamentWhy.MINUTES_IN_LEAGUE: N_("A league's rounds last for `days`, so leave `minutes` out."),
    TournamentWhy.TIME_UNREADABLE: N_(
        "I can't read that time. Try `20:00`, `tomorrow 20:00`, `Saturday 19`, `25.12 20:30` or `in 2h`."
    ),
    TournamentWhy.TIME_NO_HOUR: N_("That names a day but no hour. Add one, as in `25.12 20:30`."),
    TournamentWhy.TIME_MORNING_OR_EVENING: N_("That hour is ambiguous. Write `{early}` or `{late}`."),
    TournamentWhy.TIME_DAY_OR_HOUR: N_("That can be read in two ways. Write `{first}` or `{second}`."),
    TournamentWhy.TIME_OTHER_WEEKDAY: N_("That is ambiguous: the day and the date don't agree."),
    TournamentWhy.TIME_TWICE: N_(
        "The clocks go back that night, so that time comes twice. Write `{first}` or `{second}`."
    ),
    TournamentWhy.TIME_SKIPPED: N_("That time doesn't exist: the clocks go forward over it that night."),
    TournamentWhy.TIME_NO_SUCH_DAY: N_("That date doesn't exist. The day comes first, as in `25.12`."),
    TournamentWhy.TIME_NO_SUCH_HOUR: N_("That time doesn't exist. Hours go from `00:00` to `23:59`."),
    TournamentWhy.TIME_PAST: N_("<t:{at}:F> is in the past. Add a day, as in `tomorrow 20:00`."),
    TournamentWhy.TIME_TOO_FAR: N_("That is more than half a year away."),
}

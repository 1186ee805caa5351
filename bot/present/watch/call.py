"""The call to a tournament's role as its final starts."""

from bot.league.tournament.state import Notice, Tournament
from bot.present.language import Language
from bot.present.screens import Screen, lines
from bot.present.tournaments.overview import stage_words
from bot.present.tournaments.terms import bare_names, bold_title
from bot.present.words.names import inert


def call_screen(tournament: Tournament, notice: Notice, _: Language) -> Screen:
    """It links to the channel, since the mirror's message is replaced whenever chat buries it."""
    heading, role = f"🏆 {bold_title(tournament, _)}", tournament.terms.role_id
    if tournament.is_over or role is None:
        return Screen(lines(heading, stage_words(tournament, _)))  # it was held up until too late
    names = bare_names(tournament, _)
    finalists = ", ".join(inert(names[player]) for player in notice.members)
    words = _(
        "**The final is starting:** {names}. Watch it in {channel}.",
        names=finalists,
        channel=f"<#{tournament.channel_id}>",
    )
    return Screen(lines(heading, words, f"<@&{role}>"), role_pings=[role])

"""What a mirror says of the tournament that its table belongs to."""

from bot.league.tournament.state import Pairing, Stage, Tournament
from bot.present.language import Language
from bot.present.screens import lines
from bot.present.tournaments.overview import stage_words
from bot.present.tournaments.terms import bold_title, champion_name, match_words


def pairing_title(tournament: Tournament, pairing: Pairing, _: Language) -> str:
    return f"{bold_title(tournament, _)} · {match_words(tournament, pairing, _)}"


def tournament_heading(tournament: Tournament, pairing: Pairing | None, link: int | None, _: Language) -> str:
    title = pairing_title(tournament, pairing, _) if pairing else bold_title(tournament, _)
    heading = f"📺 {title}" if link is None else f"📺 {title} · <#{link}>"
    if tournament.stage is Stage.FINISHED and (champion := champion_name(tournament, _)):
        return lines(heading, _("🏆 **{name}** wins the tournament.", name=champion))
    return lines(heading, stage_words(tournament, _) if pairing is None or pairing.results else None)

"""What a mirror says of the tournament that its table belongs to."""

from bot.league.tournament.ranking import podium
from bot.league.tournament.state import Pairing, Stage, Tournament
from bot.present.language import Language
from bot.present.screens import lines
from bot.present.tournaments.overview import stage_words
from bot.present.tournaments.terms import bare_names, bold_title, round_words, table_words
from bot.present.words.names import inert


def pairing_title(tournament: Tournament, pairing: Pairing, _: Language) -> str:
    parts = [bold_title(tournament, _), round_words(tournament, pairing.round, _)]
    is_only_table = pairing.round == tournament.final_round and not pairing.play_off
    return " · ".join(parts if is_only_table else [*parts, table_words(pairing, _)])


def tournament_heading(tournament: Tournament, pairing: Pairing | None, link: int | None, _: Language) -> str:
    title = pairing_title(tournament, pairing, _) if pairing else bold_title(tournament, _)
    heading = f"📺 {title}" if link is None else f"📺 {title} · <#{link}>"
    if tournament.stage is Stage.FINISHED:
        champion = inert(bare_names(tournament, _)[podium(tournament)[0].entrant.id])
        return lines(heading, _("🏆 **{name}** wins the tournament.", name=champion))
    return lines(heading, stage_words(tournament, _) if pairing is None or pairing.results else None)

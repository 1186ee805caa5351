"""What a reader of the results has to know besides: voids, play-offs, lots and forfeits."""

from collections.abc import Sequence

from bot.league.tournament.corrections import is_built_upon
from bot.league.tournament.ranking import level_for_title
from bot.league.tournament.state import Pairing, Stage, Tournament
from bot.present.language import Language
from bot.present.screens import small
from bot.present.tournaments.terms import bare_names, match_words, name_list, score_words, table_words
from bot.present.words.names import inert

_PLAY_OFFS_LISTED = 3
_MATCHES_ROOM = 100
_NAME_LENGTH = 16


def remarks(tournament: Tournament, _: Language) -> str:
    voided = [pairing for pairing in tournament.pairings if pairing.table_id in tournament.voided]
    told = [*void_words(tournament, voided, _), *_play_offs(tournament, _)]
    if tournament.stage is Stage.FINISHED and level_for_title(tournament):
        told.append(_("The title was decided by lot."))
    if tournament.forfeited and not tournament.old_ranking:
        told.append(_("Whoever forfeited their latest match ranks below all who played."))
    return small(told)


def void_words(tournament: Tournament, voided: Sequence[Pairing], _: Language) -> list[str]:
    def stands(pairing: Pairing) -> bool:
        return pairing.play_off or tournament.stage is Stage.CANCELLED or is_built_upon(tournament, pairing)

    def listed(standing: bool) -> str:
        return name_list([match_words(tournament, p, _) for p in voided if stands(p) == standing], _MATCHES_ROOM, _)

    told = []
    if matches := listed(False):
        told.append(
            _(
                "Void in the season: {matches}. In the tournament the result still counts,"
                " until the organiser or a moderator changes it with `/tournament correct`.",
                matches=matches,
            )
        )
    if matches := listed(True):
        told.append(
            _(
                "Void in the season: {matches}. In the tournament the result still counts,"
                " and it is too late to change it.",
                matches=matches,
            )
        )
    return told


def _play_offs(tournament: Tournament, _: Language) -> list[str]:
    """A bracket has cards for them, and standings have no room."""
    names, told = bare_names(tournament, _, _NAME_LENGTH), []
    play_offs = [
        pairing for pairing in tournament.pairings if pairing.play_off and tournament.terms.system.gives_points
    ]
    for pairing in play_offs[-_PLAY_OFFS_LISTED:]:
        scored = [f"{names[result.player]} {score_words(result)}" for result in pairing.results]
        told.append(f"{table_words(pairing, _)}: {inert(', '.join(scored or [names[p] for p in pairing.players]))}")
    return told

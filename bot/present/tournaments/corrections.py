"""What a correction did, for the channel and for whoever made it."""

from bot.league.tournament.corrections import InSeason
from bot.league.tournament.state import Correction, Tournament
from bot.present.language import N_, Language
from bot.present.screens import lines
from bot.present.tournaments.terms import bare_names, mentions, round_words
from bot.present.words.names import inert
from bot.present.words.tiles import figure

_IN_SEASON = {
    InSeason.CORRECTED: N_("Corrected, in the tournament and in the season."),
    InSeason.NOTHING_NEW: N_(
        "That was their result already, so only the reason is new. To make or break a tie, set `shared`."
    ),
    InSeason.CAUGHT_UP: N_("The tournament had this result already. Now the season has it too."),
    InSeason.SAME_PLACES: N_("Corrected in the tournament. The season goes by places, and has these already."),
    InSeason.NEEDS_MANAGER: N_("Corrected in the tournament. The season changes only if a manager corrects it."),
    InSeason.VOID: N_("Corrected in the tournament. In the season this match is void, so nothing changes there."),
    InSeason.NOT_PLAYED_OUT: N_(
        "Corrected in the tournament. This match wasn't played to its end, so it isn't in the season."
    ),
}
_CORRECTED = N_(
    "{by} corrected a result ({round}). {name}: place {place}, score {score}, instead of place {was}, score {had}."
    " Reason: {reason}"
)
_REVIEWED = N_("{by} reviewed a result ({round}). {name} keeps place {place}, score {score}. Reason: {reason}")


def corrected_words(tournament: Tournament, in_season: InSeason, _: Language) -> str:
    undoing = None if in_season is InSeason.NOTHING_NEW else _("To undo it, correct the result again.")
    return lines(_(_IN_SEASON[in_season]), _table_now(tournament, tournament.corrections[-1], _), undoing)


def correction_words(tournament: Tournament, correction: Correction, _: Language) -> str:
    before, after = correction.before, correction.after
    words = _REVIEWED if before == after else _CORRECTED
    told = _(
        words,
        by=mentions([correction.by]),
        round=round_words(tournament, correction.round, _),
        name=inert(bare_names(tournament, _)[after.player]),
        place=after.place,
        score=figure(after.score),
        was=before.place,
        had=figure(before.score),
        reason=inert(correction.reason) or "–",
    )
    return lines(told, _table_now(tournament, correction, _))


def _table_now(tournament: Tournament, correction: Correction, _: Language) -> str:
    names, forfeit = bare_names(tournament, _), _("forfeit")
    pairing = next(p for p in tournament.matches(correction.round) if correction.after.player in p.players)
    places = (
        f"{r.place}.\N{NO-BREAK SPACE}{inert(names[r.player])}" + f" ({forfeit})" * r.forfeit for r in pairing.results
    )
    is_final_seated = correction.round < (tournament.final_round or 0)
    return lines(
        _("The places are now: {places}", places=" · ".join(places)),
        _("The final was seated before this, and keeps its players.") if is_final_seated else None,
    )

"""Every result of a tournament, as a spreadsheet."""

from collections.abc import Iterator

from bot.league.tournament.declines import TournamentWhy
from bot.league.tournament.ranking import ranking
from bot.league.tournament.state import Tournament
from bot.league.tournament.tallies import points_at
from bot.present.language import Language
from bot.present.screens import Document, Screen, lines
from bot.present.spreadsheet import Cell, spreadsheet
from bot.present.tournaments.controls import TournamentAction, button, standings_button
from bot.present.tournaments.declines import TOURNAMENT_DECLINES
from bot.present.tournaments.remarks import remarks
from bot.present.tournaments.standings import STATUS_NAMES
from bot.present.tournaments.terms import bare_names, bold_title


def nothing_yet_screen(tournament: Tournament, last: Tournament | None, _: Language) -> Screen:
    """`last` is the latest other tournament that has results."""
    text = lines(bold_title(tournament, _), _(TOURNAMENT_DECLINES[TournamentWhy.NO_RESULTS]))
    if last is None:
        return Screen(text)
    offer = _(
        "The last tournament with results is {tournament}."
        " These buttons are for it, and the `tournament` option picks any other.",
        tournament=bold_title(last, _),
    )
    return Screen(lines(text, offer), [[button(_("Export"), TournamentAction.EXPORT, last), standings_button(last, _)]])


def export_screen(tournament: Tournament, _: Language) -> Screen:
    heads = (
        *(_("overall place"), _("player"), _("member id"), _("status"), _("total points")),
        *(_("round"), _("table"), _("kind"), _("place"), _("points"), _("score")),
        *(_("hands"), _("hands won"), _("best hand"), _("forfeit"), _("correction"), _("void in the season")),
    )
    content = spreadsheet(heads, _rows(tournament, _), _).encode()
    document = Document(f"tournament-{tournament.id}.csv", content, _("A row for each player in each match"))
    return Screen(
        lines(_("The results of {tournament}.", tournament=bold_title(tournament, _)), remarks(tournament, _)),
        attachment=document,
    )


def _rows(tournament: Tournament, _: Language) -> Iterator[tuple[Cell, ...]]:
    names, has_points = bare_names(tournament, _), tournament.terms.system.gives_points
    for place, entrant, tally in ranking(tournament):
        player = entrant.id
        for pairing in (pairing for pairing in tournament.pairings if pairing.results and player in pairing.players):
            result, is_final = pairing.result_of(player), pairing.round == tournament.final_round
            kind = _("play-off") if pairing.play_off else _("final") if is_final else _("match")
            corrections = (c for c in tournament.corrections if (c.round, c.after.player) == (pairing.round, player))
            yield (
                *(place, names[player], str(player) if player > 0 else None, _(STATUS_NAMES[entrant.status])),
                tally.points if has_points else None,
                *(pairing.round, pairing.number, kind, result.place),
                points_at(pairing)[player] if has_points and not (pairing.play_off or is_final) else None,
                *(result.score, result.hands, result.won, result.best, int(result.forfeit)),
                None if pairing.play_off else " / ".join(correction.reason for correction in corrections),
                int(pairing.table_id in tournament.voided),
            )

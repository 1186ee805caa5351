"""The standings or the bracket, page by page, as a picture and as text; and the podium."""

from collections.abc import Mapping
from functools import partial
from itertools import groupby
from typing import NamedTuple

from bot.league.tournament.contests import at_table
from bot.league.tournament.formats import fates, through
from bot.league.tournament.ranking import Line, podium, ranking
from bot.league.tournament.state import Entrant, Pairing, Stage, Status, Tournament
from bot.present.language import N_, Language
from bot.present.screens import Picture
from bot.present.tournaments.terms import bare_names, decimal, round_words, score_words, table_words, title
from bot.present.words.tiles import figure
from render.bracket import BracketLine, BracketRound, BracketScene, BracketTable, draw_bracket
from render.podium import PodiumScene, PodiumStep, draw_podium
from render.standings import StandingsRow, StandingsScene, draw_standings

PAGE_ROWS = 16
PAGE_TABLES = 9
_NAME_LENGTH = 22  # so that a page as text fits a message

STATUS_NAMES = {
    Status.IN: N_("in"),
    Status.WAITING: N_("waiting"),
    Status.ABSENT: N_("absent"),
    Status.WITHDRAWN: N_("left"),
    Status.REMOVED: N_("removed"),
}
_FORFEIT = N_("forfeit")


class Page(NamedTuple):
    number: int
    pages: int
    picture: Picture
    text: list[str]  # not yet safe for a message


def standings_page(tournament: Tournament, number: int, asker: int | None, _: Language) -> Page:
    """The nearest page that exists. The asker's own row is on every page of standings.

    Until there is a result to rank by, it shows who sits where.
    """
    if not (tournament.terms.system.gives_points and tournament.has_results):
        return _bracket_page(tournament, number, asker, _)
    ranked, names = ranking(tournament), bare_names(tournament, _, _NAME_LENGTH)
    number, pages = _nearest(number, len(ranked), PAGE_ROWS)
    shown = ranked[(number - 1) * PAGE_ROWS :][:PAGE_ROWS]
    apart = [line for line in ranked if line.entrant.id == asker and line not in shown]
    head, extras = _extra_column(tournament, _)
    medallists = {line.entrant.id for line in podium(tournament)}
    rows = tuple(
        StandingsRow(
            line.place,
            _with_status(tournament, line.entrant, names[line.entrant.id], _),
            _("A player"),
            (*_figures(line, _), *([extras.get(line.entrant.id, "")] if extras else [])),
            highlighted=line.entrant.id == asker,
            apart=line in apart,
            medal=line.entrant.id in medallists,
        )
        for line in (*shown, *apart)
    )
    heads = _("points"), _("per hand"), _("rivals"), *([head] if extras else [])
    note = _("The final decides the order of its players.") if tournament.final_round else ""
    note = _("It includes a match that is void in the season.") if tournament.voided else note
    scene = StandingsScene(
        title(tournament, _), _subtitle(tournament, _), _("player"), heads, rows, _corner(number, pages), note
    )
    text = [
        _(
            "{place}. {name}: points {points}, per hand {score}, rivals' points {rivals}",
            place=row.place,
            name=row.name,
            **dict(zip(("points", "score", "rivals"), row.cells[:3], strict=True)),
        )
        + "".join(f", {head} {cell}" for cell in row.cells[3:] if cell)
        for row in rows
    ]
    return Page(number, pages, Picture("standings.png", partial(draw_standings, scene), "; ".join(text)), text)


def podium_picture(tournament: Tournament, _: Language) -> Picture:
    names = bare_names(tournament, _)
    steps = tuple(
        PodiumStep(line.place, names[line.entrant.id], _("A player"), _podium_note(tournament, line, _))
        for line in podium(tournament)
    )
    count = len(ranking(tournament))
    scene = PodiumScene(title(tournament, _), _.ngettext("{count} player", "{count} players", count), steps)
    return Picture("podium.png", partial(draw_podium, scene), "; ".join(f"{step.place}. {step.name}" for step in steps))


def _podium_note(tournament: Tournament, line: Line, _: Language) -> str:
    for final in tournament.matches(tournament.final_round or 0):
        if final.results and line.entrant.id in final.players:
            return _("final: {score}", score=figure(final.result_of(line.entrant.id).score, signed=True))
    return _("points: {points}", points=decimal(line.tally.points, _)) if tournament.terms.system.gives_points else ""


def _figures(line: Line, _: Language) -> tuple[str, ...]:
    tally = line.tally
    per_hand = decimal(round(float(tally.per_hand), 1), _) if tally.hands else "–"
    return decimal(tally.points, _), per_hand, decimal(tally.opponents, _)


def _extra_column(tournament: Tournament, _: Language) -> tuple[str, dict[int, str]]:
    """Its head, and its cells by player: the final's scores, who is playing where, or who is in the final."""
    if final := next((p for p in tournament.matches(tournament.final_round or 0) if p.results), None):
        return _("final"), {result.player: score_words(result) for result in final.results}
    if tournament.unfinished and not tournament.is_over:
        return _("table"), {
            p: str(at.number) for at in tournament.unfinished for p in at.players if p in tournament.active
        }
    return _("final"), {player: _("yes") for player, goes_on in fates(tournament).items() if goes_on}


def _with_status(tournament: Tournament, entrant: Entrant, name: str, _: Language) -> str:
    if entrant.status is not Status.IN:
        return f"({_(STATUS_NAMES[entrant.status])}) {name}"
    return f"({_(_FORFEIT)}) {name}" if entrant.id in tournament.forfeited else name


def _bracket_page(tournament: Tournament, number: int, asker: int | None, _: Language) -> Page:
    """Page 0 is the one with the asker's latest table."""
    latest_first = sorted(tournament.pairings, key=lambda pairing: -pairing.round)
    own = next((index for index, pairing in enumerate(latest_first) if asker in pairing.players), 0)
    number = number or own // PAGE_TABLES + 1
    number, pages = _nearest(number, len(latest_first), PAGE_TABLES)
    shown, names = latest_first[(number - 1) * PAGE_TABLES :][:PAGE_TABLES], bare_names(tournament, _, _NAME_LENGTH)
    parts = tuple(
        BracketRound(round_words(tournament, key, _), tuple(_card(tournament, pairing, names, _) for pairing in group))
        for key, group in groupby(shown, lambda pairing: pairing.round)
    )
    scene = BracketScene(title(tournament, _), _subtitle(tournament, _), parts, _corner(number, pages))
    text = [f"{part.heading}, {_card_words(card)}" for part in parts for card in part.tables]
    return Page(number, pages, Picture("bracket.png", partial(draw_bracket, scene), "; ".join(text)), text)


def _card(tournament: Tournament, pairing: Pairing, names: Mapping[int, str], _: Language) -> BracketTable:
    label = table_words(pairing, _)
    if not pairing.results:
        seated = tuple(BracketLine(names[player], _("A player")) for player in pairing.players)
        return BracketTable(label, seated, "" if tournament.is_over else _("playing"))
    # Whoever is at a play-off has come from a match, and that is where it is decided who goes on.
    winners = {player for match in tournament.matches(pairing.round) for player in through(tournament, match)}
    playing_off = {player for p in tournament.unfinished if p.round == pairing.round for player in p.players}
    order = [result.player for result in pairing.results] if pairing.play_off else at_table(tournament, pairing).order
    gone = {e.id: e for e in tournament.entrants if e.status in (Status.WITHDRAWN, Status.REMOVED)}
    card = tuple(
        BracketLine(
            _with_status(tournament, gone[p], names[p], _) if p in gone and p not in winners else names[p],
            _("A player"),
            score_words(pairing.result_of(p)),
            "open" if p in playing_off else "through" if p in winners else "out",
        )
        for p in order
    )
    note = "" if playing_off.isdisjoint(pairing.players) else _("play-off")
    return BracketTable(label, card, _("void") if pairing.table_id in tournament.voided else note)


def _card_words(card: BracketTable) -> str:
    seats = (f"{line.name} {line.score} {'✓' * (line.fate == 'through')}".strip() for line in card.lines)
    return card.label + f" ({card.note})" * bool(card.note) + ": " + ", ".join(seats)


def _subtitle(tournament: Tournament, _: Language) -> str:
    if tournament.is_over:
        return _("Finished") if tournament.stage is Stage.FINISHED else _("Cancelled")
    return round_words(tournament, tournament.round, _)


def _nearest(number: int, items: int, size: int) -> tuple[int, int]:
    pages = max(1, -(-items // size))
    return min(max(1, number), pages), pages


def _corner(number: int, pages: int) -> str:
    return f"{number} / {pages}" if pages > 1 else ""

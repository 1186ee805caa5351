"""A tournament's terms, and the words that all its screens share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from babel.numbers import format_decimal

from bot.game.match import Length
from bot.league.tournament.ranking import podium
from bot.league.tournament.state import Pairing, Result, Tournament
from bot.league.tournament.terms import Terms
from bot.present.language import Language
from bot.present.rulebook import house_words
from bot.present.screens import clip, lines
from bot.present.seasons.ranked import tournament_words
from bot.present.series.words import edition_line
from bot.present.tournaments.wording import WORDINGS, wording
from bot.present.words.names import inert, mention, one_line, player_name
from bot.present.words.tiles import figure
from bot.table.labels import label
from bot.table.setup import Setup

FORMAT_NAMES = {key: words.name for key, words in WORDINGS.items()}
_TITLE_IN_THREAD = 13  # so that a link to a table takes one line of a phone


def match_setup(terms: Terms, play_off: bool = False) -> Setup:
    length = Length(1) if play_off else terms.length
    clock = terms.system.turn_seconds(terms)
    return Setup(terms.rules, length, clock, terms.assistance, play_off=play_off, ranked_terms=terms.ranked_terms)


def unnamed(tournament: Tournament) -> Tournament:
    """Without any member's own text, for when AutoMod refuses it."""
    return replace(
        tournament,
        terms=replace(tournament.terms, name=""),
        entrants=tuple(replace(entrant, name="") for entrant in tournament.entrants),
        corrections=tuple(replace(correction, reason="") for correction in tournament.corrections),
    )


def title(tournament: Tournament, _: Language) -> str:
    """For where nothing is formatted."""
    return one_line(tournament.terms.name) or _("Tournament {number}", number=tournament.id)


def bold_title(tournament: Tournament, _: Language) -> str:
    return f"**{inert(title(tournament, _))}**"


def bare_names(tournament: Tournament, _: Language, longest: int = 100) -> dict[int, str]:
    """Each entrant's label. Namesakes that no server has numbered go by the age of their accounts."""
    names, seen = {}, Counter[str]()
    for number, entrant in sorted(enumerate(tournament.entrants, 1), key=lambda numbered: numbered[1].id):
        name = player_name(label(entrant.name, entrant.namesake), _, longest)
        seen[name] += 1
        is_withheld = not entrant.name and entrant.id > 0
        names[entrant.id] = _("Player {number}", number=number) if is_withheld else label(name, seen[name])
    return names


def mentions(members: Iterable[int]) -> str:
    return " ".join(map(mention, members))


def name_list(names: Sequence[str], room: int | None, _: Language) -> str:
    """As many as fit, and the number of the rest."""
    fitting = len(names)
    while room and len(", ".join(names[:fitting])) > room:
        fitting -= 1
    shown, rest = ", ".join(names[:fitting]), len(names) - fitting
    return _.ngettext("{names} and {count} more", "{names} and {count} more", rest, names=shown) if rest else shown


def score_words(result: Result) -> str:
    return "–" if result.forfeit or not result.hands else figure(result.score)


def decimal(number: float, _: Language) -> str:
    return format_decimal(number, "0.##", locale=_.code).replace("-", "−")


def round_words(tournament: Tournament, number: int, _: Language) -> str:
    if number == tournament.final_round:
        return _("Final")
    if tournament.terms.system.eliminates:
        return _("Round {number}", number=number)
    return _("Round {number} of {count}", number=number, count=tournament.terms.rounds)


def table_words(pairing: Pairing, _: Language) -> str:
    if pairing.play_off:
        return _("Play-off {number}", number=pairing.number)
    return _("Table {number}", number=pairing.number)


def match_words(tournament: Tournament, pairing: Pairing, _: Language) -> str:
    stage = round_words(tournament, pairing.round, _)
    is_only_table = pairing.round == tournament.final_round and not pairing.play_off
    return stage if is_only_table else f"{stage} · {table_words(pairing, _)}"


def champion_name(tournament: Tournament, _: Language) -> str | None:
    return next((inert(bare_names(tournament, _)[line.entrant.id]) for line in podium(tournament)), None)


def thread_name(tournament: Tournament, pairing: Pairing, _: Language) -> str:
    """No two tables of a tournament have the same."""
    stage = _("Final") if pairing.round == tournament.final_round else _("Round {number}", number=pairing.round)
    if pairing.round == tournament.final_round and not pairing.play_off:
        return f"{stage} · {title(tournament, _)}"
    return f"{stage} · {table_words(pairing, _)} · {clip(title(tournament, _), _TITLE_IN_THREAD)}"


def terms_text(tournament: Tournament, _: Language) -> str:
    terms = tournament.terms
    return lines(
        format_words(terms, _),
        tournament_words(match_setup(terms), _),
        house_words(terms.rules, _),
        _start_words(tournament, _),
        edition_line(tournament, _),
        wording(terms).duration(tournament, _),
    )


def format_words(terms: Terms, _: Language) -> str:
    words = wording(terms).summary(terms, _)
    adds_final = terms.final and not terms.system.eliminates
    return " ".join([words, _("Then the top four play a final.")]) if adds_final else words


def _start_words(tournament: Tournament, _: Language) -> str:
    at = tournament.terms.starts_at
    if at is None:
        return _("It starts when {organiser} presses Start.", organiser=mentions([tournament.organiser]))
    return _("It starts {time} ({countdown}).", time=f"<t:{at}:F>", countdown=f"<t:{at}:R>")

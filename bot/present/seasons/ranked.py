"""What a ranked match takes in a server, and what a table lacks of it."""

from collections.abc import Iterable

from bot.game.match import Length
from bot.game.rules import MAX_SEATS, MIN_SEATS
from bot.league.ranked import Need, RankedTerms
from bot.present.language import Language
from bot.present.rulebook import setup_words
from bot.present.screens import lines
from bot.table.setup import Setup
from bot.table.sight import Sight


def terms_words(terms: RankedTerms, _: Language) -> str:
    """For the server's settings."""
    needs = terms.unmet(Length(1), MIN_SEATS, assistance=True)
    return _needs_words(terms, needs, True, _) or _("people only, and nothing more")


def unranked_words(setup: Setup, players: int, _: Language) -> str | None:
    """Why a match of so many people wouldn't be ranked, if the server's terms are why."""
    if not (needs := setup.unmet(players)):
        return None
    lacking = _needs_words(setup.ranked_terms, needs, setup.length.target is not None, _)
    return _("Not ranked: in this server that takes {needs}.", needs=lacking)


def tournament_words(setup: Setup, _: Language) -> str:
    """Its tables differ in size, so only some of them may be ranked."""
    words, fewest = setup_words(setup, _), setup.ranked_terms.players
    if unranked := unranked_words(setup, MAX_SEATS, _):
        return lines(_("Each match: {setup}.", setup=words), unranked)
    if fewest > MIN_SEATS:
        return _("Each match: {setup}. Ranked at a table of at least {count}.", setup=words, count=fewest)
    return _("Each match: {setup}. Ranked.", setup=words)


def lobby_words(sight: Sight, _: Language) -> str | None:
    """Why a lobby's match wouldn't be ranked, unless its players chose that."""
    if sight.setup.casual or sight.setup.play_off:
        return None
    if any(player.level for player in sight.players):
        return _("Not ranked: a computer is playing.")
    return unranked_words(sight.setup, len(sight.players), _)


def _needs_words(terms: RankedTerms, needs: Iterable[Need], with_target: bool, _: Language) -> str:
    hands = _.ngettext("at least {count} hand", "at least {count} hands", terms.hands)
    words = {
        Need.HANDS: _("{hands} (or a target of {target})", hands=hands, target=terms.target) if with_target else hands,
        Need.PLAYERS: _("at least {count} players", count=terms.players),
        Need.NO_ASSISTANCE: _("assistance off"),
    }
    return ", ".join(words[need] for need in needs)

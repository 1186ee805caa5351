"""What a match did to its players' points and ratings, for its score sheet and its result."""

from collections.abc import Sequence

from bot.league.ledger import DAILY_LIMIT
from bot.present.language import Language
from bot.present.screens import Button, small
from bot.present.seasons.controls import Look, SeasonAction
from bot.present.seasons.ranked import lobby_words
from bot.present.seasons.words import place_points_words, rating_words
from bot.present.words.tiles import figure
from bot.table.outcome import Gain
from bot.table.sight import Sight


def rating_changes(sight: Sight, who: Sequence[str], _: Language) -> str | None:
    """On the last sheet of a match."""
    if not (sight.is_latest and sight.outcome and sight.outcome.gains):
        return None
    if sight.ruling and (sight.is_void or sight.ruling.points):
        return verdict(sight, _)
    changes = (f"{name} {_rating(gain)}" for name, gain in zip(who, sight.outcome.gains, strict=True))
    return _("Ratings: {changes}", changes=" · ".join(changes))


def gain_words(sight: Sight, seat: int, _: Language) -> str | None:
    if not (sight.outcome and sight.outcome.gains) or sight.is_void:
        return None
    gain = sight.outcome.gains[seat]
    if sight.ruling and sight.ruling.points:
        earned = place_points_words(sight.ruling.points[seat], _)
        return None if gain.points is None else small([_("{points} for the season", points=earned)])
    if gain.points is None:
        return small([_("rating {rating}", rating=_rating(gain))])
    points = place_points_words(gain.points, _)
    return small([_("{points} for the season · rating {rating}", points=points, rating=_rating(gain))])


def verdict(sight: Sight, _: Language) -> str | None:
    """Whether a ranked match counted."""
    if sight.is_void:
        return _("It earns no points and changes no rating. `/season changes` says why it was voided.")
    if sight.ruling and sight.ruling.points:
        corrected = _(
            "Ranked match {number} was corrected, and the ratings were worked out again.", number=sight.table_id
        )
        return small([corrected])
    if sight.is_corrected and sight.outcome:
        corrected = _(
            "Ranked match {number} was corrected in the tournament. The season has it as it was played.",
            number=sight.table_id,
        )
        return small([corrected])
    if sight.is_corrected:
        return small([_("This result was corrected in the tournament. It isn't in the season.")])
    if sight.outcome is None and sight.setup.play_off:
        return _("A play-off only decides who goes on. It earns no points and changes no rating.")
    if sight.outcome is None and sight.setup.unmet(len(sight.players)):
        return small(filter(None, [lobby_words(sight, _)]))
    if sight.outcome is None:
        return _("This match counts for nobody.") if sight.is_ranked else None
    if not sight.outcome.gains:
        return _.ngettext(
            "This match earns no points and changes no rating: only {count} match a day between the same players does.",
            "This match earns no points and changes no rating:"
            " only the first {count} matches a day between the same players do.",
            DAILY_LIMIT,
        )
    if sight.outcome.gains[0].points is None:
        return small([_("Ranked match {number}. No season is running, so it earns no points.", number=sight.table_id)])
    return small([_("Ranked match {number}", number=sight.table_id)])


def standings_buttons(sight: Sight, _: Language) -> list[Button]:
    if sight.outcome is None:
        return []
    if sight.outcome.season is None:
        return [Look(SeasonAction.RATINGS).button(_("Ratings"))]
    return [Look(SeasonAction.STANDINGS, sight.outcome.season).button(_("Standings"))]


def _rating(gain: Gain) -> str:
    return f"{rating_words(gain.rating, gain.matches)} ({figure(gain.change, signed=True)})"

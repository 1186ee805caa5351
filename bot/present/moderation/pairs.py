"""Who keeps losing to whom. It gives the figures, and draws no conclusion."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.present.confirmation import confirmation
from bot.present.controls import Control
from bot.present.language import Language
from bot.present.moderation.controls import Couple, ModerationAction, page_buttons
from bot.present.screens import Button, Form, Menu, Option, Row, Screen, lines, small
from bot.present.seasons.facts import Page
from bot.present.seasons.history import REASON_LENGTH
from bot.present.seasons.words import match_count, season_name
from bot.present.words.names import inert, player_name
from data.league.meetings import MATCHES_READ, Meeting, Pair
from data.league.seasons import Season

FEWEST_LOSSES = 3
SHARE_LOST = 3 / 4
PAGE_PAIRS = 5
_NAME_ROOM = 32


class Pairs(NamedTuple):
    season: Season
    page: Page[Pair]
    is_partial: bool  # the season has more matches than were read
    other_season: Season | None  # the one before the latest; from there, the latest


class Meetings(NamedTuple):
    """All of a pair's matches that count in a season."""

    season: Season
    couple: Couple
    names: tuple[str, str]
    matches: Sequence[Meeting]

    @property
    def tables(self) -> list[int]:
        return [match.table_id for match in self.matches]

    @property
    def mark(self) -> int:
        """It changes when a match is added or voided."""
        return hash(tuple(self.tables)) % 10**15


def pairs_screen(pairs: Pairs, may_void: bool, _: Language) -> Screen:
    season, page = pairs.season, pairs.page
    notes = [
        _(
            "Listed: whoever finished behind the same player {count} times or more, in at least 3 of every 4 matches"
            " together. A stronger friend gives the same figures.",
            count=FEWEST_LOSSES,
        )
    ]
    if pairs.is_partial:
        notes.append(_("Only the season's latest {count} matches were read.", count=MATCHES_READ))
    if page.total and not may_void:
        notes.append(_("Voiding a pair's matches takes the Manage Server permission."))
    told = [_pair_words(pair, _) for pair in page.items] or [_("Nobody keeps losing to the same player.")]
    heading = _("**Who keeps losing to whom** · {season}", season=inert(season_name(season, _)))
    rows: list[Row] = []
    if may_void and page.items:
        asking = Control(ModerationAction.ASK_VOID, season.number)
        rows.append(Menu(_("Void a pair's matches…"), asking, [_option(pair, _) for pair in page.items]))
    buttons = page_buttons(Control(ModerationAction.PAIRS, season.number), page, _)
    if other := pairs.other_season:
        buttons.append(Button(season_name(other, _), Control(ModerationAction.PAIRS, other.number)))
    rows += filter(None, [buttons])
    return Screen(f"{lines(heading, *told)}\n\n{small(filter(None, [*notes, page.label]))}", rows)


def void_question(meetings: Meetings, _: Language, has_changed: bool = False) -> Screen:
    one, other = (inert(player_name(name, _)) for name in meetings.names)
    season, count = meetings.season, len(meetings.matches)
    shared = sum(match.seats > 2 for match in meetings.matches)
    in_tournaments = sum(match.is_tournament for match in meetings.matches)
    text = lines(
        _("⚠️ Their matches have changed since I asked, so nothing was voided.") if has_changed else None,
        _(
            "Void every match that **{one}** and **{other}** played together in {season}? This can't be undone.",
            one=one,
            other=other,
            season=inert(season_name(season, _)),
        ),
        _("- Out of the standings, the ratings and the cards: {matches}.", matches=match_count(count, _)),
        _("- With other players, whose results go too: {count}.", count=shared) if shared else None,
        _("- In tournaments, whose own standings stay: {count}.", count=in_tournaments) if in_tournaments else None,
        small([_("Next you give a reason, which everybody can read.")]),
    )
    yes = Control(ModerationAction.VOID, season.number, meetings.mark, str(meetings.couple))
    back = Control(ModerationAction.PAIRS, season.number)
    return confirmation(text, Button(_("Void {matches}", matches=match_count(count, _)), yes), Button(_("Back"), back))


def reason_form(control: Control, _: Language) -> Form:
    return Form(_("Void a pair's matches"), control, _("Why; everybody can read it"), longest=REASON_LENGTH)


def _pair_words(pair: Pair, _: Language) -> str:
    loser, winner = (inert(player_name(name, _, _NAME_ROOM)) for name in (pair.loser, pair.winner))
    record = _(
        "**{loser}** finished behind **{winner}** in {losses} of {matches}",
        loser=loser,
        winner=winner,
        losses=pair.losses,
        matches=match_count(pair.matches, _),
    )
    facts = _(
        "Duels: {duels} · forfeits: {forfeits} · {loser}'s matches without {winner}: {others}",
        duels=pair.duels,
        forfeits=pair.forfeits,
        loser=loser,
        winner=winner,
        others=pair.loser_matches - pair.matches,
    )
    return lines(record, small([facts]))


def _option(pair: Pair, _: Language) -> Option:
    names = " · ".join(player_name(name, _, _NAME_ROOM) for name in (pair.loser, pair.winner))
    return Option(names, str(Couple(pair.loser_id, pair.winner_id)), match_count(pair.matches, _))

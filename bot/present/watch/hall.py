"""Every table of a round in one mirror, from the public's sights alone."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import partial

from bot.game.hand import View
from bot.game.tiles import box
from bot.league.tournament.projection import as_it_stands, going_on_now, results_now
from bot.league.tournament.ranking import ranking
from bot.league.tournament.state import Pairing, Result, Tournament
from bot.present.controls import Control
from bot.present.language import Language
from bot.present.screens import MESSAGE_ROWS, Button, Link, Links, Picture, Screen, lines, small
from bot.present.tournaments.controls import standings_button
from bot.present.tournaments.overview import stage_words
from bot.present.tournaments.standings import standings_page
from bot.present.tournaments.terms import bare_names, bold_title, decimal, round_words, score_words, table_words, title
from bot.present.words.names import inert
from bot.table.sight import Sight
from render.hall import HallRank, HallScene, HallSeat, HallTable, draw_hall, ranks_shown, seats_shown, shows_racks

Sights = Mapping[int, Sight]  # of the tables in play, by their ids

_ROW_LINKS = 4  # a fifth wraps on a phone
_BUTTONS = (MESSAGE_ROWS - 1) * _ROW_LINKS
_TEXT_LINKS = 18  # of about 80 characters each
_PAGE_TABLES = 6
_NAME_LENGTH = 22


class HallAction(StrEnum):
    """The values are on old messages: add to them, never change them."""

    TEXT = "halltext"
    STANDINGS = "hallstandings"


def has_hall(tournament: Tournament) -> bool:
    """A round of one table is better shown as that table."""
    return not tournament.is_over and len(list(tournament.matches(tournament.round))) > 1


def hall_screen(tournament: Tournament, sights: Sights, _: Language) -> Screen:
    scene, linked = hall_scene(tournament, sights, _), [p for p in _on_show(tournament) if p.thread_id]
    links = [Link(str(pairing.number), _address(tournament, pairing)) for pairing in linked[:_BUTTONS]]
    rows = [Links(links[first : first + _ROW_LINKS]) for first in range(0, len(links), _ROW_LINKS)]
    text = lines(
        hall_heading(tournament, _),
        small([_("Tap a number to go to that table.")]) if links else None,
        _further_links(tournament, linked[_BUTTONS:], _),
    )
    standings = standings_button(tournament, _)
    if tournament.terms.system.gives_points:
        standings = _turn(_("Standings now"), HallAction.STANDINGS, tournament, 1)
    buttons = [standings, _turn(_("As text"), HallAction.TEXT, tournament, 1)]
    alt = "; ".join(f"{card.label} ({card.state}): {_seats_words(card)}" for card in scene.tables)
    return Screen(text, [*rows, buttons], Picture("hall.png", partial(draw_hall, scene), alt))


def hall_heading(tournament: Tournament, _: Language) -> str:
    return lines(f"📺 {bold_title(tournament, _)} · " + _("All tables"), stage_words(tournament, _))


def hall_scene(tournament: Tournament, sights: Sights, _: Language) -> HallScene:
    so_far, names = _so_far(tournament, sights), bare_names(tournament, _, _NAME_LENGTH)
    going, pairings = going_on_now(tournament, so_far), _on_show(tournament)
    cards = tuple(_card(p, results_now(p, so_far), sights.get(p.table_id or 0), names, going, _) for p in pairings)
    ranked = ranking(as_it_stands(tournament, so_far)) if tournament.terms.system.gives_points else []
    is_level = all(line.place == 1 for line in ranked)
    ranks = [HallRank(line.place, names[line.entrant.id], decimal(line.tally.points, _)) for line in ranked]
    is_live = any(not pairing.results for pairing in tournament.matches(tournament.round))
    notes = [_("Scores include the points on the table.")] if is_live else []
    if shows_racks(len(cards)) and any(card.stock is not None for card in cards):
        notes.append(_("In the box: tiles on the rack. The line: the stock."))
    if going:
        notes.append(_("An arrow: would go on, as things stand.") if is_live else _("An arrow: goes on."))
    if (shown := seats_shown(len(cards))) < max(len(card.seats) for card in cards):
        notes.append(_("The best {count} of each table are shown.", count=shown))
    return HallScene(
        title(tournament, _),
        round_words(tournament, tournament.round, _),
        cards,
        _("A player"),
        _("If the round ended now") if is_live else _("Standings"),
        () if is_level else tuple(ranks[: ranks_shown(len(cards))]),
        tuple(notes),
    )


def hall_text_screen(tournament: Tournament, sights: Sights, number: int, _: Language) -> Screen:
    """Every seat of every table, which a full hall's picture has no room for."""
    scene = hall_scene(tournament, sights, _)
    tables = list(zip(_on_show(tournament), scene.tables, strict=True))
    pages = -(-len(tables) // _PAGE_TABLES)
    number = min(max(1, number), pages)
    entries = [_entry(pairing, card) for pairing, card in tables[(number - 1) * _PAGE_TABLES :][:_PAGE_TABLES]]
    text = lines(bold_title(tournament, _), stage_words(tournament, _), *entries)
    return Screen(text, _page_turns(HallAction.TEXT, tournament, number, pages, _))


def standings_now_screen(tournament: Tournament, sights: Sights, number: int, asker: int, _: Language) -> Screen:
    projected = tournament if tournament.is_over else as_it_stands(tournament, _so_far(tournament, sights))
    page = standings_page(projected, number, asker, _)
    caveat = _("As it would be if every match ended now, counting the points on the table.")
    text = lines(bold_title(tournament, _), stage_words(tournament, _), caveat if projected != tournament else None)
    return Screen(text, _page_turns(HallAction.STANDINGS, tournament, page.number, page.pages, _), page.picture)


def _on_show(tournament: Tournament) -> list[Pairing]:
    return [p for p in tournament.pairings if p.round == tournament.round and not (p.play_off and p.results)]


def _so_far(tournament: Tournament, sights: Sights) -> dict[int, list[Result]]:
    return {
        pairing.table_id: _results(pairing, sight)
        for pairing in tournament.unfinished
        if pairing.table_id and (sight := sights.get(pairing.table_id)) and sight.hand
    }


def _results(pairing: Pairing, sight: Sight) -> list[Result]:
    """The scored hands and the points on the table. What a rack would cost is hidden, and so is left out."""
    sheets, view = sight.match.sheets, sight.view
    scores = [total + (0 if view.ended else laid) for total, laid in zip(sight.match.totals, view.laid, strict=True)]
    merits = [(False, 0) if player.left else (True, score) for player, score in zip(sight.players, scores, strict=True)]
    return [
        Result(
            player,
            place=1 + sum(other > merits[seat] for other in merits),
            score=scores[seat],
            hands=sight.hand_number,
            won=sum(sheet[seat].went_out for sheet in sheets),
            best=max((sheet[seat].points for sheet in sheets), default=0),
            forfeit=sight.players[seat].left,
        )
        for seat, player in enumerate(pairing.players)
    ]


def _card(
    pairing: Pairing,
    results: Sequence[Result],
    sight: Sight | None,
    names: Mapping[int, str],
    going: set[int],
    _: Language,
) -> HallTable:
    view = sight.hand if sight and sight.hand and not sight.hand.ended and not pairing.results else None
    held = {player: len(rack) for player, rack in zip(pairing.players, view.racks, strict=True)} if view else {}
    is_level = all(result.place == 1 for result in results)
    seats = tuple(
        HallSeat(
            names[result.player],
            score_words(result),
            held.get(result.player),
            leads=result.place == 1 and not is_level,
            goes_on=result.player in going,
        )
        for result in results
    )
    stock = _stock_left(view) if view else None
    return HallTable(table_words(pairing, _), str(pairing.number), _state(pairing, sight, _), seats, stock)


def _stock_left(view: View) -> float:
    dealt = view.rules.rack_size * view.seats + 2  # with the starter's extra tile and the atu
    return len(view.stock) / (len(box(view.rules.decks)) - dealt)


def _state(pairing: Pairing, sight: Sight | None, _: Language) -> str:
    if pairing.results:
        return _("over")
    if sight and sight.paused:
        return _("paused")
    if sight is None or sight.hand is None:
        return _("waiting")
    if pairing.play_off:
        return _("play-off")
    length = sight.match.length
    return _("hand {number}", number=sight.hand_number) + ("" if length.target else f"/{length.hands}")


def _seats_words(card: HallTable) -> str:
    return ", ".join(f"{seat.name} {seat.score}" + " ✓" * seat.goes_on for seat in card.seats)


def _entry(pairing: Pairing, card: HallTable) -> str:
    where = f"<#{pairing.thread_id}>" if pairing.thread_id else f"**{card.label}**"
    seats = (f"{inert(seat.name)}\u00a0**{seat.score}**" + "\u00a0✓" * seat.goes_on for seat in card.seats)
    return lines(f"{where} ({card.state})", " · ".join(seats))


def _address(tournament: Tournament, pairing: Pairing) -> str:
    return f"https://discord.com/channels/{tournament.guild_id}/{pairing.thread_id}"


def _further_links(tournament: Tournament, pairings: Sequence[Pairing], _: Language) -> str | None:
    """For the tables that have no button. If play-offs make them too many, finished ones give way."""
    kept = sorted(pairings, key=lambda pairing: bool(pairing.results))[:_TEXT_LINKS]
    # The angle brackets stop a preview.
    links = [f"[{pairing.number}](<{_address(tournament, pairing)}>)" for pairing in pairings if pairing in kept]
    return _("More tables: {links}", links=" · ".join(links)) if links else None


def _turn(label: str, action: HallAction, tournament: Tournament, page: int) -> Button:
    return Button(label, Control(action, tournament.id, detail=str(page)))


def _page_turns(action: HallAction, tournament: Tournament, number: int, pages: int, _: Language) -> list[list[Button]]:
    turns = (_("Previous"), number - 1), (_("Next"), number + 1)
    buttons = [_turn(label, action, tournament, to) for label, to in turns if 1 <= to <= pages]
    return [buttons] if buttons else []

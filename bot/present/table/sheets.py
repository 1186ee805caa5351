"""Scores: a hand's sheet, the match so far, and the placings."""

from collections.abc import Sequence
from functools import partial

from bot.game.boards import best_board
from bot.game.tiles import by_colour
from bot.present.controls import Control, TableAction
from bot.present.language import Language
from bot.present.screens import Button, Picture, Screen, countdown, lines, small
from bot.present.seasons import outcomes
from bot.present.table.account import MEDALS, NO_MEDAL, has_winner, placed
from bot.present.table.fixture import verdict_words
from bot.present.table.narration import last_turns
from bot.present.table.scene import face
from bot.present.table.screen import ENDINGS, hand_words
from bot.present.table.sums import score_terms
from bot.present.tournaments.controls import way_back_button
from bot.present.words.boards import board_name
from bot.present.words.names import bare_names, names, seat_name
from bot.present.words.tiles import figure, points_words, tiles_words
from bot.table.sight import Sight
from render.scenes import Face, SheetLine, SheetScene
from render.sheet import draw_sheet

HANDS_LISTED = 30


def sheet_screen(sight: Sight, _: Language) -> Screen:
    who, table = names(sight, _), sight.table_id
    title = hand_words(sight.hand_number, sight.match, _)
    scores = zip(who, sight.match.sheets[-1], strict=True)
    buttons = [Button(_("Record"), Control(TableAction.RECORD, table, detail=str(sight.hand_number)))]
    waiting = None
    if sight.is_break:
        buttons.insert(0, next_button(sight, _))
        waiting = _("Next deal {when}, or as soon as everybody is ready.", when=countdown(sight.deadline))
        waiting = lines(waiting, waiting_words(sight, _))
    text = lines(
        f"**{title}** · {_ending_words(sight, who, _)}",
        " · ".join(f"{name} **{figure(score.points, signed=True)}**" for name, score in scores),
        outcomes.rating_changes(sight, who, _),
        small(last_turns(sight, 1, _)),
        waiting,
    )
    return Screen(text, [buttons], _sheet_picture(sight, title, _))


def next_button(sight: Sight, _: Language) -> Button:
    return Button(_("Next hand"), Control(TableAction.NEXT, sight.table_id, detail=str(sight.hand_number)), "success")


def waiting_words(sight: Sight, _: Language) -> str:
    who = names(sight, _)
    late = [who[seat] for seat, player in enumerate(sight.players) if player.is_present and seat not in sight.ready]
    return small([_("Waiting for {names}.", names=", ".join(late))])


def result_screen(sight: Sight, _: Language) -> Screen:
    assert sight.ended is not None
    who, match = names(sight, _), sight.match
    winners = [name for name, place in zip(who, sight.places, strict=True) if place == 1]
    if sight.is_void:
        headline = _("## Ranked match {number} was voided", number=sight.table_id)
    elif not has_winner(sight):
        headline = f"**{_(ENDINGS[sight.ended])}**"
    elif len(winners) == 1:
        headline = _("## {name} wins the match", name=winners[0])
    else:
        headline = _("## {names} share the match", names=", ".join(winners))
    buttons = [
        way_back_button(sight.tournament, _)
        if sight.tournament
        else Button(_("Rematch"), Control(TableAction.REMATCH, sight.table_id), "primary"),
        Button(_("Scores"), Control(TableAction.SCORES, sight.table_id)),
        *outcomes.standings_buttons(sight, _),
    ]
    placings = _placings(sight, _) if match.sheets or sight.is_corrected else ()
    return Screen(lines(headline, *placings, verdict_words(sight, _), outcomes.verdict(sight, _)), [buttons])


def scores_text(sight: Sight, _: Language) -> str:
    sheets = sight.match.sheets
    if not sheets:
        return _("No hand has been scored yet.")
    by_hand = [
        _("Hand {number}: {scores}", number=n, scores=" · ".join(figure(score.points, signed=True) for score in sheet))
        for n, sheet in enumerate(sheets, 1)
    ]
    ruled = outcomes.verdict(sight, _) if sight.ruling else None
    return lines(*_placings(sight, _), ruled, f"\n**{' · '.join(names(sight, _))}**", *by_hand[-HANDS_LISTED:])


def _placings(sight: Sight, _: Language) -> list[str]:
    who, placings = names(sight, _), []
    for seat, place, total, note in placed(sight, _):
        medal = "" if sight.is_void else f"{NO_MEDAL if seat in sight.forfeits else MEDALS[place]} "
        placing = f"{medal}**{who[seat]}** {points_words(total, _)}"
        placings.append(lines(f"{placing} ({note})" if note else placing, outcomes.gain_words(sight, seat, _)))
    return placings


def _ending_words(sight: Sight, who: Sequence[str], _: Language) -> str:
    if board := sight.match.sheets[-1][sight.view.mover].board:
        return _("{name} closed: {board}", name=who[sight.view.mover], board=board_name(board, _))
    if sight.view.ended == "out":
        return _("{name} went out", name=who[sight.view.mover])
    return _("The stock ran out")


def _shown_board(sight: Sight, seat: int) -> tuple[tuple[Face, ...], ...]:
    board = best_board(sight.view.racks[seat], sight.setup.rules) if sight.match.sheets[-1][seat].board else None
    return tuple(tuple(map(face, group)) for group in board.groups) if board else ()


def _sheet_picture(sight: Sight, title: str, _: Language) -> Picture:
    who, sheet, totals = bare_names(sight, _), sight.match.sheets[-1], sight.match.totals
    racks = [sorted(rack, key=by_colour) for rack in sight.view.racks]
    best = max(score.points for score in sheet)
    seats = sorted(range(len(who)), key=lambda seat: -sheet[seat].points)
    scene_lines = tuple(
        SheetLine(
            seat=seat,
            name=who[seat],
            fallback_name=seat_name(seat, _),
            terms=score_terms(sheet[seat], _),
            score=sheet[seat].points,
            total=totals[seat],
            rack=tuple(map(face, racks[seat])),
            note=_("went out") if sheet[seat].went_out else "",
            winner=sheet[seat].points == best > 0,
            board=_shown_board(sight, seat),
        )
        for seat in seats
    )
    sums = [
        _(
            "{name}: {terms}; {points}, total {total}.",
            name=line.name,
            terms=", ".join(" ".join(term) for term in line.terms),
            points=points_words(line.score, _),
            total=figure(line.total),
        )
        for line in scene_lines
    ]
    held = [_("{name} held {tiles}.", name=who[s], tiles=tiles_words(racks[s], _)) for s in seats if racks[s]]
    scene = SheetScene(title, _ending_words(sight, who, _), _("hand"), _("total"), scene_lines)
    return Picture("scores.png", partial(draw_sheet, scene), " ".join((*sums, *held)))

"""The replay's screen: one stage of a hand, and the ways to the others."""

from bot.present.controls import Control
from bot.present.language import Language
from bot.present.replay.buttons import Mark, ReplayAction, around
from bot.present.replay.captions import KeyMoment, caption, key_moment, place_words, redeal_words, title_words
from bot.present.replay.playback import Playback
from bot.present.replay.scenes import open_picture, stage_scene
from bot.present.screens import MENU_OPTIONS, Document, Menu, Option, Row, Screen, lines, small
from bot.present.table.account import in_a_line, standing
from bot.present.table.narration import last_turns
from bot.present.words.names import bare_names, names
from bot.present.words.tiles import figure
from bot.table.sight import sight
from bot.table.state import Table

_EVERY = 10  # turns between the menu's entries where nothing happens


def replay_screen(table: Table, mark: Mark, is_player: bool, _: Language) -> Screen:
    playback = Playback.of_table(table, mark.hand)
    index = min(mark.page, playback.last)
    steps = (
        (_("First"), "first", 0),
        (_("Previous"), "previous", max(0, index - 1)),
        (_("Next"), "next", min(playback.last, index + 1)),
        (_("Last"), "last", playback.last),
    )
    whole = mark._replace(page=0)
    keepsakes = [whole.button(_("Record"), ReplayAction.REPLAYFILE), whole.button(_("GIF"), ReplayAction.REPLAYGIF)]
    rows: list[Row] = [
        [mark._replace(page=page).button(label, ReplayAction.REPLAYSTEP, tag) for label, tag, page in steps],
        Menu(_("Jump to…"), Control(ReplayAction.REPLAYSTEP, detail="moment"), _moment_options(playback, mark, _)),
        [*keepsakes, whole.button(_("Review"), ReplayAction.REVIEW)] if is_player else keepsakes,
    ]
    if len(table.match.sheets) > 1:
        rows.append(_hand_menu(table, playback, _))
    text = lines(f"**{title_words(playback, _)}** · {place_words(playback, index, _)}", *_story(playback, index, _))
    text = lines(text, *_account(table, index == playback.last and mark.hand == len(table.match.sheets), _))
    picture = open_picture("replay.png", stage_scene(playback, index, _), playback, playback.stages[index].after, _)
    return Screen(text, rows, picture)


def gif_screen(playback: Playback, gif: bytes, _: Language) -> Screen:
    seen, title = playback.sight, title_words(playback, _)
    alt = _("The hand turn by turn, with every rack open")
    text = f"**{title}** · {', '.join(names(seen, _))}"
    return Screen(text, attachment=Document(f"remi-{seen.table_id}-{seen.hand_number}.gif", gif, alt))


def _account(table: Table, is_at_end: bool, _: Language) -> list[str]:
    """How the match came out, once it has been stepped through. A void or a correction is told all along."""
    if not table.ended or not (is_at_end or table.ruling):
        return []
    seen = sight(table)
    placings = in_a_line(seen, names(seen, _), [f"**{figure(total)}**" for total in seen.totals], _)
    says_more = len(seen.match.sheets) > 1 or seen.forfeits or seen.ruling  # than the hand's own scores
    told = [_("The match: {placings}", placings=placings)] if is_at_end and says_more else []
    return [*told, small([" · ".join(facts)])] if (facts := standing(seen, _)) else told


def _story(playback: Playback, index: int, _: Language) -> list[str]:
    stage, who = playback.stages[index], names(playback.sight, _)
    if not stage.is_turn:
        return [*(redeal_words(who[seat], _) for seat in playback.redeals if not index), caption(stage, who, _)]
    told = last_turns(playback.showing(stage.after.seen_by(None)), 1, _)
    if stage.after.ended == "stock":
        told[-1] = _("{turn} The stock ran out.", turn=told[-1])
    if stage.after.ended and playback.sheet:
        scores = zip(who, playback.sheet, strict=True)
        told.append(" · ".join(f"{name} **{figure(score.points, signed=True)}**" for name, score in scores))
    return told


def _moment_options(playback: Playback, mark: Mark, _: Language) -> list[Option]:
    who = bare_names(playback.sight, _)
    moments = {0: KeyMoment(0, _("The deal"))}
    for index, stage in enumerate(playback.stages):
        if moment := key_moment(playback, index, who, _):
            moments[index] = moment
        elif stage.is_turn and (stage.before.turn + 1) % _EVERY == 0:
            moments[index] = KeyMoment(4, caption(stage, who, _))
    kept: list[int] = []
    for rank in sorted({moment.rank for moment in moments.values()}):
        alike = [index for index, moment in moments.items() if moment.rank == rank]
        room = min(len(alike), MENU_OPTIONS - len(kept))
        # Spread over the hand, or its second half could be reached only by stepping.
        kept += (alike[place * len(alike) // room] for place in range(room))
    return [
        Option(moments[index].words, str(mark._replace(page=index)), place_words(playback, index, _) if index else "")
        for index in sorted(kept)
    ]


def _hand_menu(table: Table, playback: Playback, _: Language) -> Menu:
    who = bare_names(playback.sight, _)
    options = [
        Option(
            _("Hand {number}", number=number),
            str(Mark(table.id, number)),
            " · ".join(f"{name} {figure(score.points, signed=True)}" for name, score in zip(who, sheet, strict=True)),
        )
        for number, sheet in enumerate(table.match.sheets, 1)
    ]
    control = Control(ReplayAction.REPLAYSTEP, detail="hand")
    return Menu(_("Another hand…"), control, around(options, playback.sight.hand_number - 1))

"""The puzzle in public. Nothing here tells a score, a move or a trick, since each would give the answer away."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.present.controls import Control
from bot.present.language import Language
from bot.present.puzzle.controls import PuzzleAction
from bot.present.puzzle.panel import position_picture
from bot.present.puzzle.words import days_words, stars, title_words
from bot.present.screens import Button, Row, Screen, lines, small
from bot.present.words.names import inert, player_name
from bot.table.puzzle import Result

SOLVERS_NAMED = 20
NAME_ROOM = 24


class Morning(NamedTuple):
    guild_id: int
    channel_id: int
    day: date
    solvers: Sequence[str] = ()  # yesterday's, the earliest first
    tried: int = 0


def share_screen(result: Result, label: str, _: Language) -> Screen:
    name = inert(player_name(label, _))
    if result.is_solved:
        told = _("🟩 **{name}** found the best way out.", name=name)
    elif result.points is None:
        told = _("⬛ **{name}** gave up.", name=name)
    else:
        told = _("🟨 **{name}** went out, but not for the most.", name=name)
    streak = _("🔥 Streak: **{current}**", current=days_words(result.streak.current, _)) if result.is_solved else None
    return Screen(lines(title_words(result.day, _), small([stars(result.day)]), told, streak), _play_row(_))


def morning_screen(morning: Morning, _: Language, has_names: bool = True) -> Screen:
    text = lines(
        title_words(morning.day, _),
        small([_("{stars} · Classic rules · One try", stars=stars(morning.day))]),
        _("Can you go out for the most points?"),
        *_yesterday(morning, has_names, _),
    )
    return Screen(text, _play_row(_), position_picture(morning.day, _))


def _yesterday(morning: Morning, has_names: bool, _: Language) -> list[str]:
    if not morning.tried:
        return []
    count = _("Solved yesterday: **{solved} of {tried}**", solved=len(morning.solvers), tried=morning.tried)
    named = [inert(player_name(label, _, NAME_ROOM)) for label in morning.solvers[:SOLVERS_NAMED]]
    more = ", …" * (len(morning.solvers) > SOLVERS_NAMED)
    return [count, "🟩 " + ", ".join(named) + more] if named and has_names else [count]


def _play_row(_: Language) -> list[Row]:
    return [[Button(_("Play today's puzzle"), Control(PuzzleAction.TODAY), "primary")]]

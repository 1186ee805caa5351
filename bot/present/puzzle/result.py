"""How a try went, and the answer."""

from dataclasses import replace

from babel.lists import format_list

from bot.advice.puzzles.tricks import Trick
from bot.present.language import N_, Language
from bot.present.panel.plays import moves_words
from bot.present.puzzle.controls import PuzzleAction, day_control
from bot.present.puzzle.panel import PuzzlePanel
from bot.present.puzzle.words import days_words, title_words
from bot.present.screens import Button, Screen, countdown, lines, small
from bot.present.table.sums import score_terms
from bot.present.words.names import names
from bot.present.words.tiles import points_words
from bot.table.puzzle import Result

TRICKS = {
    Trick.DEEP_TAKE: N_("a deep take"),
    Trick.BUY: N_("a bought joker"),
    Trick.ATU: N_("pulling the atu"),
    Trick.SPLIT: N_("a split run"),
    Trick.JOKER_CLOSE: N_("going out on the joker"),
}


def result_screen(start: PuzzlePanel, result: Result, shows_start: bool = False) -> Screen:
    """The answer is pictured before its throw, while the tiles that it put down are still ringed."""
    puzzle, _ = start.exercise.puzzle, start.language
    steps = moves_words(start.sight.view, puzzle.answer, names(start.sight, _), _)
    tricks = format_list([_(TRICKS[trick]) for trick in puzzle.needs], locale=_.code)
    text = lines(
        title_words(result.day, _),
        _verdict(result, puzzle.best.points, _),
        _("**The answer** needs {tricks}:", tricks=tricks),
        *(f"- {step}" for step in steps),
        small([" · ".join(map(" ".join, score_terms(puzzle.best, _)))]),
        _streak_words(result, _),
    )
    # A second tap on the last tile lands on the first button, so that one isn't Share.
    label, other = (_("The answer"), PuzzleAction.ANSWER) if shows_start else (_("The position"), PuzzleAction.START)
    buttons = [
        Button(label, day_control(other, result.day)),
        Button(_("Share"), day_control(PuzzleAction.SHARE, result.day), "primary"),
    ]
    shown = start if shows_start else PuzzlePanel.of(start.exercise.play(puzzle.answer[:-1]), start.order, _)
    return replace(shown.screen(None, []), text=text, rows=[buttons])


def _verdict(result: Result, best: int, _: Language) -> str:
    most = points_words(best, _)
    if result.is_solved:
        return _("🟩 **Solved!** Nothing beats your {points}.", points=most)
    if result.points is None:
        return _("⬛ You gave up. The best way out scores {best}.", best=most)
    return _("🟨 You went out for {points}. The best is {best}.", points=points_words(result.points, _), best=most)


def _streak_words(result: Result, _: Language) -> str:
    streak = result.streak
    facts = {"current": days_words(streak.current, _), "longest": days_words(streak.longest, _)}
    return lines(
        _("🔥 Streak: **{current}** · longest: {longest}", **facts) if streak.longest else None,
        _("The next puzzle comes {when}.", when=countdown(result.next_at))
        if result.next_at
        else _("A new puzzle is waiting: `/remi daily`."),
    )

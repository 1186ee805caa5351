"""A review's first screen: the chances through the hand, the costliest decisions, and where the hand was decided."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot.advice.chances import Chances, hand_chances
from bot.advice.review import Finding, Review, Verdict, review_seat
from bot.game.stages import Stage
from bot.present.controls import Control
from bot.present.language import N_, Language
from bot.present.replay.buttons import Mark, ReplayAction, around
from bot.present.replay.captions import place_words, title_words
from bot.present.replay.playback import Playback
from bot.present.review.words import about, cut_short, headline
from bot.present.screens import Menu, Option, Picture, Row, Screen, lines, small
from bot.present.words.names import bare_names, names, seat_name
from render.chances import ChancesScene, draw_chances

COSTLIEST = 3
_MOST_MOMENTS = 160  # on the chart; each takes a pass over the hand so far

_VERDICTS = {
    Verdict.WON: N_("Nobody scored more than you in this hand."),
    Verdict.PLAY: N_("This hand may have been lost in the play: the deal doesn't seem to explain it."),
    Verdict.DEAL: N_("This hand was probably lost in the deal, more than in the play."),
    Verdict.BOTH: N_("The deal was probably against you, and the play may have cost points too."),
    Verdict.NEITHER: N_("Neither the deal nor your play seems to explain this hand. Later tiles probably decided it."),
    Verdict.NO_TURN: N_("This hand ended before you had a turn, so there is nothing of yours to weigh."),
}


class Reviewed(NamedTuple):
    seat: int
    review: Review
    chances: Sequence[Chances]  # at the start of every `step`th turn, and then the result
    step: int


def reviewed(stages: Sequence[Stage], seat: int) -> Reviewed:
    """All that takes work, for a worker to do."""
    starts = [stage.before for stage in stages if stage.is_turn]
    step = 1 + len(starts) // _MOST_MOMENTS
    chances = [hand_chances(hand) for hand in (*starts[::step], stages[-1].after)]
    return Reviewed(seat, review_seat(stages, seat), chances, step)


def overview_screen(playback: Playback, reviewed: Reviewed, mark: Mark, _: Language) -> Screen:
    review = reviewed.review
    costliest, who = review.costliest[:COSTLIEST], names(playback.sight, _)
    turns = [_("Turn {number}", number=playback.turn_number(found.stage)) for found in costliest]
    listed = [
        f"**{rank}.** {turn} · {headline(playback, found, who, _)} *({about(found.cost, _)})*"
        for rank, (turn, found) in enumerate(zip(turns, costliest, strict=True), 1)
    ]
    text = lines(
        _("**Review** · {hand}", hand=title_words(playback, _)),
        *summary(review, _),
        *([_("What cost you most, by the computer's reckoning:"), *listed] if listed else _clear(playback, review, _)),
        small([_("It goes by what you could see at the time, and it can be wrong.")]),
    )
    buttons = [
        mark._replace(page=review.findings.index(found) + 1).button(f"{rank}. {turn}", ReplayAction.REVIEWSTEP)
        for rank, (turn, found) in enumerate(zip(turns, costliest, strict=True), 1)
    ]
    rows: list[Row] = [[*buttons, mark._replace(page=0).button(_("Replay"), ReplayAction.REPLAY)]]
    if review.findings:
        rows.append(notes_menu(playback, review, mark, _))
    return Screen(text, rows, _chart(playback, reviewed, costliest, _))


def summary(review: Review, _: Language) -> list[str]:
    told = [_(_VERDICTS[review.verdict])] if review.verdict else []
    return told if review.complete else [*told, cut_short(review, _)]


def notes_menu(playback: Playback, review: Review, mark: Mark, _: Language) -> Menu:
    """Page 0 is the overview."""
    who, weighty = bare_names(playback.sight, _), review.costliest
    options = [
        Option(
            headline(playback, found, who, _),
            str(mark._replace(page=page)),
            place_words(playback, found.stage, _) + (f" · {about(found.cost, _)}" if found in weighty else ""),
        )
        for page, found in enumerate(review.findings, 1)
    ]
    placeholder = _("All notes, in the order of play ({count})", count=len(options))
    return Menu(placeholder, Control(ReplayAction.REVIEWSTEP), around(options, mark.page - 1))


def _clear(playback: Playback, review: Review, _: Language) -> list[str]:
    """Where nothing was costly. It claims only what was checked."""
    if review.verdict is Verdict.NO_TURN:
        return []
    if not review.complete:
        return [_("I found nothing costly, but that is no all-clear.")]
    told = [_("The computer finds no decision of yours that cost much.")]
    if review.findings:
        return told
    if playback.sight.setup.rules.is_closed:
        return [*told, _("You missed no chance to close, and the next player took none of your throws.")]
    return [
        *told,
        _("You missed no chance to open, go out, buy a joker or lay off, from your rack or from the row."),
        _("You left no meld on an opened rack, and nobody else put down a tile that you threw."),
        small([_("Keeping a joker back doesn't count as a miss.")]),
    ]


def _chart(playback: Playback, reviewed: Reviewed, costliest: Sequence[Finding], _: Language) -> Picture:
    who, chances, title = bare_names(playback.sight, _), reviewed.chances, _("Chances of the hand's best score")
    moments = [(playback.turn_number(found.stage) - 1) // reviewed.step for found in costliest]
    scene = ChancesScene(
        title,
        tuple((name, seat_name(seat, _)) for seat, name in enumerate(who)),
        tuple(chances),
        (_("Turn {number}", number=1), _("End")),
        tuple((moment, str(rank)) for rank, moment in enumerate(moments, 1)),
        lit=reviewed.seat,
    )
    peaks = (max(range(len(chances) - 1), key=lambda turn: chances[turn][seat]) for seat in range(len(who)))
    told = (
        _(
            "{name}: {first}% at first, and at best {best}%, in turn {number}.",
            name=who[seat],
            first=round(100 * chances[0][seat]),
            best=round(100 * chances[peak][seat]),
            number=peak * reviewed.step + 1,
        )
        for seat, peak in enumerate(peaks)
    )
    return Picture("review.png", partial(draw_chances, scene), " ".join([f"{title}.", *told]))

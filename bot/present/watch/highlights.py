"""A finished match's turning points: a short GIF with the racks open, and the chart of the chances."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.advice.chances import Chances, match_chances
from bot.advice.chances.estimate import shares
from bot.present.language import Language, language
from bot.present.replay.captions import caption, key_moment
from bot.present.replay.playback import Playback
from bot.present.replay.scenes import stage_scene
from bot.present.screens import Document, Screen, lines
from bot.present.watch.chances import drawn_names, percents
from bot.present.words.names import bare_names, inert
from bot.table.sight import Sight, sight
from bot.table.state import Table
from render.animation import animate
from render.chances import ChancesScene, draw_chances
from render.replay import ReplayScene, replay_canvases

# The work limit: only a match's last hands are read, and only their last turns.
MOST_HANDS = 10
MOST_TURNS = 80
TURNING_POINTS = 4  # besides the last turn
LEAST_GAIN = 0.05
BEFORE_MS, AFTER_MS, LAST_MS = 2000, 4000, 6000


class Moment(NamedTuple):
    """A turn, with the chances before it and after."""

    hand: int
    stage: int
    before: Chances
    after: Chances

    @property
    def gainer(self) -> int:
        return max(range(len(self.after)), key=lambda seat: self.after[seat] - self.before[seat])

    @property
    def gain(self) -> float:
        return self.after[self.gainer] - self.before[self.gainer]


class Highlights(NamedTuple):
    told: tuple[str, ...]  # a plain line for each turning point
    gif: bytes
    chart: bytes
    note: str | None = None  # why the winner isn't the one on points


def make_highlights(table: Table, locale: str) -> Highlights:
    """Of the scored hands alone. It takes a locale since it runs in another process."""
    _, moments = language(locale), read_moments(table)
    greatest = sorted(range(len(moments) - 1), key=lambda index: -moments[index].gain)[:TURNING_POINTS]
    chosen = [*sorted(index for index in greatest if moments[index].gain >= LEAST_GAIN), len(moments) - 1]
    scenes: list[ReplayScene] = []
    told = []
    for number, moment in enumerate((moments[index] for index in chosen), 1):
        playback = Playback.of_table(table, moment.hand)
        hand = _("Hand {number}", number=moment.hand) + " · " if len(table.match.sheets) > 1 else ""
        told.append(hand + _line(playback, moment, _))
        scenes += _scenes(playback, moment, number, len(chosen), _)
    times = [BEFORE_MS, AFTER_MS] * (len(chosen) - 1) + [BEFORE_MS, LAST_MS]
    gif = animate(zip(replay_canvases(scenes), times, strict=True))
    return Highlights(tuple(told), gif, draw_chances(_chart(table, moments, chosen, _)), _note(sight(table), _))


def highlight_screens(title: str, made: Highlights, _: Language, named: bool = True) -> tuple[Screen, Screen]:
    """Two messages, since Discord crops the pictures of one to squares."""
    heading = _("🎬 {title} · the turning points, with the racks open", title=title)
    told = [f"{number}. {inert(line)}" for number, line in enumerate(made.told, 1)] if named else []
    alt, about = " ".join(made.told) * named, _("How the chances moved. The numbers mark the turning points.")
    return (
        Screen(lines(heading, *told, made.note), attachment=Document("highlights.gif", made.gif, alt or heading)),
        Screen(f"📈 {about}", attachment=Document("chances.png", made.chart, f"{about} {alt}")),
    )


def read_moments(table: Table) -> list[Moment]:
    hands = range(1, len(table.match.sheets) + 1)[-MOST_HANDS:]
    *moments, last = (moment for hand in hands for moment in _moments(table, hand))
    # A forfeit, a correction or a stop can decide it otherwise than the totals do.
    return [*moments, last._replace(after=shares([-place for place in sight(table).places]))]


def _note(seen: Sight, _: Language) -> str | None:
    if [place == 1 for place in seen.places] == [place == 1 for place in seen.match.places]:
        return None
    if seen.is_corrected:
        return _("A correction decided the winner, not the last turn.")
    return _("A forfeit decided the winner, not the last turn.")


def _moments(table: Table, hand: int) -> Iterator[Moment]:
    playback = Playback.of_table(table, hand)
    turns = [index for index, stage in enumerate(playback.stages) if stage.is_turn][-MOST_TURNS:]
    before = match_chances(playback.stages[turns[0]].before, playback.sight.match)
    for index in turns:
        view = playback.stages[index].after.seen_by(None)
        after = match_chances(view, playback.showing(view).match)
        yield Moment(hand, index, before, after)
        before = after


def _line(playback: Playback, moment: Moment, _: Language) -> str:
    who = bare_names(playback.sight, _, 20)
    key = key_moment(playback, moment.stage, who, _)
    deed = f"{key.words}." if key else caption(playback.stages[moment.stage], who, _)
    return f"{deed} {_shift(moment, who, _)}"


def _shift(moment: Moment, who: Sequence[str], _: Language) -> str:
    seat = moment.gainer
    return f"{who[seat]} {percents(moment.before)[seat]}% → {percents(moment.after)[seat]}%"


def _scenes(playback: Playback, moment: Moment, number: int, count: int, _: Language) -> Iterator[ReplayScene]:
    """The racks as the turn began, and what it did."""
    who, seat = bare_names(playback.sight, _), playback.stages[moment.stage].before.mover
    before, after = stage_scene(playback, moment.stage - 1, _), stage_scene(playback, moment.stage, _)
    title, old, new = f"{number}/{count} · {after.title}", percents(moment.before), percents(moment.after)
    seats = tuple(replace(each, to_move=index == seat) for index, each in enumerate(before.table.seats))
    before = replace(
        before,
        table=replace(before.table, seats=seats),
        caption=_("{name} is to play…", name=who[seat]),
        place=after.place,
    )
    for scene, shown in ((before, old), (after, new)):
        tagged = tuple(replace(each, tag=f"{percent}%") for each, percent in zip(scene.table.seats, shown, strict=True))
        yield replace(scene, title=title, progress=number / count, table=replace(scene.table, seats=tagged))


def _chart(table: Table, moments: Sequence[Moment], chosen: Sequence[int], _: Language) -> ChancesScene:
    return ChancesScene(
        _("Chances of winning the match"),
        drawn_names(sight(table), _),
        (moments[0].before, *(moment.after for moment in moments)),
        (_("Hand {number}", number=moments[0].hand), _("The end")),
        tuple((index + 1, str(number)) for number, index in enumerate(chosen, 1)),
        tuple(index for index in range(1, len(moments)) if moments[index].hand != moments[index - 1].hand),
    )

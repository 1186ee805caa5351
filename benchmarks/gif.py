"""The time and size of a 60-turn GIF, in CPU time."""

import io
from itertools import count
from random import Random
from time import process_time

from benchmarks.figures import Figure
from bot.advice.computers.levels import Level
from bot.advice.computers.simulation import play_hand
from bot.game.deal import shuffle
from bot.game.hand import Hand
from bot.game.replay import Record, Replay
from bot.game.rules import CLASSIC
from bot.present.language import ENGLISH
from bot.present.replay.gif import TURN_MS, hand_gif
from bot.present.replay.playback import Playback
from bot.present.replay.scenes import stage_scene
from render.replay import replay_canvases

TURNS = 60
NAMES = ("Ana", "Ștefan", "Mădălina")  # four would empty the stock in 49 turns


def measure() -> list[Figure]:
    """`gif_seconds` is a process's first, with no sprite drawn yet; the baseline saves the same frames from RGB."""
    playback = long_hand()
    start = process_time()
    gif = hand_gif(playback, ENGLISH.code)
    first = process_time()
    hand_gif(playback, ENGLISH.code)
    second = process_time()
    plain = _from_rgb(playback)
    baseline = process_time() - second
    return [
        Figure("gif_seconds", first - start, "< 2", f"for {playback.turn_number(playback.last)} turns"),
        Figure("gif_speedup", baseline / (second - first), "", f"{second - first:.2f} s, {baseline:.1f} from RGB"),
        Figure("gif_megabytes", len(gif) / 1e6, "< 3", f"{len(plain) / 1e6:.2f} from RGB"),
    ]


def long_hand() -> Playback:
    """The first seeded hand of easy computers that lasts 60 turns or a few more."""
    for seed in count():
        deal = shuffle(CLASSIC, len(NAMES), 0, Random(seed))
        hand, _ = play_hand(Hand.begin(CLASSIC, deal), [Level.EASY] * len(NAMES), process_time)
        if TURNS <= hand.turn + 1 < TURNS + len(NAMES):
            break
    return Playback.of_record(Record(Replay(NAMES, hand), deal, None))


def _from_rgb(playback: Playback) -> bytes:
    scenes = [stage_scene(playback, index, ENGLISH) for index in range(len(playback.stages))]
    frames = (canvas.image.convert("RGB") for canvas in replay_canvases(scenes))
    buffer = io.BytesIO()
    next(frames).save(buffer, "GIF", save_all=True, append_images=frames, duration=TURN_MS, loop=0)
    return buffer.getvalue()

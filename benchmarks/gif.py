"""The time and size of a 60-turn GIF."""

import asyncio
import io
from contextlib import closing
from itertools import count
from random import Random
from statistics import median
from time import perf_counter, process_time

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
from bot.services.workers import Worker
from render.replay import replay_canvases

TURNS = 60
FRESH_RUNS = 3
NAMES = ("Ana", "Ștefan", "Mădălina")  # four would empty the stock in 49 turns


def measure() -> list[Figure]:
    """`gif_seconds` is what a member waits for a new worker's first; the baseline saves the same frames from RGB."""
    playback = long_hand()
    firsts = [asyncio.run(_first_in_a_new_worker(playback)) for _ in range(FRESH_RUNS)]
    gif = hand_gif(playback, ENGLISH.code)
    start = process_time()
    hand_gif(playback, ENGLISH.code)
    again = process_time() - start
    plain = _from_rgb(playback)
    baseline = process_time() - start - again
    spread = f"{min(firsts):.1f} to {max(firsts):.1f}, for {playback.turn_number(playback.last)} turns"
    return [
        Figure("gif_seconds", median(firsts), "< 2", spread),
        Figure("gif_speedup", baseline / again, "", f"{again:.2f} s of CPU, {baseline:.1f} from RGB"),
        Figure("gif_megabytes", len(gif) / 1e6, "< 3", f"{len(plain) / 1e6:.2f} from RGB"),
    ]


async def _first_in_a_new_worker(playback: Playback) -> float:
    with closing(Worker()) as worker:
        start = perf_counter()
        await worker.run(hand_gif, playback, ENGLISH.code)
        return perf_counter() - start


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

"""A whole hand as an animated GIF."""

from bot.present.language import language
from bot.present.replay.captions import key_moment
from bot.present.replay.playback import Playback
from bot.present.replay.scenes import stage_scene
from bot.present.words.names import bare_names
from render.animation import animate
from render.replay import replay_canvases

MOST_FRAMES = 150  # closed remi can run to 1000 turns, and Discord takes 10 MiB
TURN_MS = 1800
KEY_MS = 3200
LAST_MS = 6000


def hand_gif(playback: Playback, locale: str) -> bytes:
    """It takes a locale since it runs in another process, where a `Language` can't be sent."""
    _, count = language(locale), min(MOST_FRAMES, len(playback.stages))
    who = bare_names(playback.sight, _)
    shown = [frame * playback.last // max(1, count - 1) for frame in range(count)]
    times = [KEY_MS if not index or key_moment(playback, index, who, _) else TURN_MS for index in shown[:-1]]
    canvases = replay_canvases([stage_scene(playback, index, _) for index in shown])
    return animate(zip(canvases, (*times, LAST_MS), strict=True))

"""A table's picture against the same cached sprites pasted in RGB and saved as Pillow does by default."""

import io
from collections.abc import Callable
from dataclasses import replace
from statistics import median
from time import thread_time

from PIL import Image

from benchmarks.figures import Figure
from render.canvas import WIDTH, Canvas
from render.palette import FELT, PALETTE, Colour
from render.scenes import TableScene
from render.sprites import Sprite
from render.table import draw_table, paint_table, table_height
from tests.render.samples import TYPICAL, WORST, shuffled

_converted: dict[int, tuple[Sprite, Image.Image]] = {}


class RgbCanvas(Canvas):
    def __init__(self, height: int) -> None:
        self.image = Image.new("RGB", (WIDTH, height), FELT)

    def fill(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        self.image.paste(colour, (x, y, x + width, y + height))

    def paste(self, sprite: Sprite, x: int, y: int) -> None:
        if id(sprite) not in _converted:
            image = sprite.image.copy()
            image.putpalette(PALETTE)
            _converted[id(sprite)] = sprite, image.convert("RGB")
        self.image.paste(_converted[id(sprite)][1], (x, y), sprite.mask)


def measure(runs: int = 60) -> list[Figure]:
    melded = sum(len(meld.pieces) for seat in WORST.seats for meld in seat.melds)
    figures = []
    for prefix, scene in (("render", TYPICAL), ("render_fullest", replace(WORST, row=shuffled(106 - melded)))):
        ours, plain = (_median_ms(draw, scene, runs) for draw in (draw_table, draw_in_rgb))
        figures += [
            Figure(f"{prefix}_speedup", plain / ours, ">= 3", f"{ours:.1f} ms against {plain:.1f} ms in RGB"),
            Figure(f"{prefix}_kb", len(draw_table(scene)) / 1000, "< 80", f"{len(draw_in_rgb(scene)) // 1000} in RGB"),
        ]
    return figures


def draw_in_rgb(scene: TableScene) -> bytes:
    canvas, buffer = RgbCanvas(table_height(scene)), io.BytesIO()
    paint_table(canvas, scene)
    canvas.image.save(buffer, "PNG")
    return buffer.getvalue()


def _median_ms(draw: Callable[[TableScene], bytes], scene: TableScene, runs: int) -> float:
    times = []
    for _ in range(runs):
        start = thread_time()
        draw(scene)
        times.append(thread_time() - start)
    return median(times) * 1000

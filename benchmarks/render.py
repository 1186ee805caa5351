"""A table's picture against Pillow's best ordinary way: the same sprites, a palette and `compress_level=1`."""

import io
from collections.abc import Callable
from dataclasses import replace
from statistics import median
from time import thread_time

from PIL import Image

from benchmarks.figures import Figure
from render.canvas import WIDTH, Canvas
from render.palette import FELT, PALETTE, Colour, index_of
from render.scenes import TableScene
from render.sprites import Sprite
from render.table import draw_table, paint_table, table_height
from tests.render.samples import TYPICAL, WORST, shuffled


class PlainCanvas(Canvas):
    def __init__(self, height: int) -> None:
        self.image = Image.new("P", (WIDTH, height), index_of(FELT))
        self.image.putpalette(PALETTE)

    def fill(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        self.image.paste(index_of(colour), (x, y, x + width, y + height))

    def paste(self, sprite: Sprite, x: int, y: int) -> None:
        self.image.paste(sprite.image, (x, y), sprite.mask)


def measure(runs: int = 60) -> list[Figure]:
    """The fullest table is packed twice to stay small, so it has no target for speed."""
    melded = sum(len(meld.pieces) for seat in WORST.seats for meld in seat.melds)
    fullest = replace(WORST, row=shuffled(106 - melded))
    figures = []
    for prefix, scene, target in (("render", TYPICAL, ">= 3"), ("render_fullest", fullest, "")):
        times = [(_ms(draw_table, scene), _ms(draw_plainly, scene)) for _ in range(runs)]
        ours, plain = map(median, zip(*times, strict=True))
        figures += [
            Figure(f"{prefix}_speedup", plain / ours, target, f"{ours:.1f} ms against {plain:.1f}"),
            Figure(f"{prefix}_kb", len(draw_table(scene)) / 1000, "< 80", f"{len(draw_plainly(scene)) // 1000}"),
        ]
    return figures


def draw_plainly(scene: TableScene) -> bytes:
    canvas, buffer = PlainCanvas(table_height(scene)), io.BytesIO()
    paint_table(canvas, scene)
    canvas.image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()


def _ms(draw: Callable[[TableScene], bytes], scene: TableScene) -> float:
    start = thread_time()
    draw(scene)
    return (thread_time() - start) * 1000

import io

import pytest
from PIL import Image

from render.canvas import WIDTH, Canvas
from render.palette import FELT
from render.table import paint_table, table_height
from tests.render.samples import TYPICAL, WORST


@pytest.mark.parametrize("scene", [TYPICAL, WORST], ids=["small", "large"])
def test_a_picture_is_a_sound_png_of_the_same_pixels(scene):
    canvas = Canvas(table_height(scene))
    paint_table(canvas, scene)
    Image.open(io.BytesIO(canvas.png(80_000))).verify()
    read = Image.open(io.BytesIO(canvas.png(80_000)))
    assert read.size == canvas.image.size and read.convert("RGB").tobytes() == canvas.image.convert("RGB").tobytes()


def test_a_blank_picture_is_felt_to_its_last_pixel():
    assert Image.open(io.BytesIO(Canvas(3).png())).convert("RGB").getcolors() == [(3 * WIDTH, FELT)]

import io

import pytest
from PIL import Image

from bot.game.tiles import FACES
from bot.present.table.scene import face
from render.icons import draw_icon

IN_TEXT = (22, 22)


def icon(tile):
    return Image.open(io.BytesIO(draw_icon(face(tile)))).convert("RGBA")


def greys(tile, theme):
    """As it stands in a line of text, to somebody who sees no colours."""
    page = Image.new("RGBA", IN_TEXT, theme)
    page.alpha_composite(icon(tile).resize(IN_TEXT, Image.Resampling.LANCZOS))
    return page.convert("L")


def test_an_icon_has_discords_size_and_clear_corners():
    for tile in FACES:
        assert icon(tile).size == (128, 128)
        assert icon(tile).getpixel((0, 0))[3] == 0 and icon(tile).getpixel((64, 64))[3] > 250


def test_every_face_differs_from_every_other_at_the_size_of_text_and_without_colour():
    shapes = {greys(tile, "white").point(lambda level: 255 * (level > 180)).tobytes() for tile in FACES}
    assert len(shapes) == len(FACES)


@pytest.mark.parametrize("theme", ["white", "#313338"])
def test_a_tiles_edge_stands_out_from_the_page(theme):
    for tile in FACES:
        picture = greys(tile, theme)
        assert max(abs(picture.getpixel((x, 11)) - picture.getpixel((0, 0))) for x in range(3)) > 60

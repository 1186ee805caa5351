from dataclasses import replace

import pytest

from render.examples import ExampleScene, TileGroup, draw_examples
from render.scenes import Piece
from tests.render.samples import face, opened


def group(tiles, label=""):
    return TileGroup(tuple(Piece(face(tile)) for tile in tiles.split()), label)


RUN = ExampleScene(True, "4-5-6 red", (group("r4 r5 r6"),))


@pytest.mark.parametrize(
    "change",
    [
        {"is_legal": False},
        {"caption": "suită"},
        {"groups": (group("r4 r5 J"),)},
        {"groups": (group("r4 r5 r6", "Tu"),)},
    ],
)
def test_every_fact_of_an_example_shows(change):
    assert draw_examples([RUN, replace(RUN, **change)]) != draw_examples([RUN, RUN])


def test_a_long_caption_wraps_and_its_last_word_still_shows():
    first, second = (draw_examples([replace(RUN, caption="formație " * 30 + last)]) for last in ("da", "nu"))
    assert first != second
    assert opened(first).height > opened(draw_examples([RUN])).height


def test_long_labels_give_way_to_the_tiles():
    def picture(last):
        groups = (group("r1 r2 r3", "foarte lung " * 9),) * 2
        return draw_examples([replace(RUN, groups=(*groups, group(last, "foarte lung " * 9)))])

    assert picture("b7") != picture("b8")

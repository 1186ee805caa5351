from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

import pytest
from PIL import Image

from render import artwork
from render.canvas import Canvas
from render.fonts import Font
from render.palette import ASH, INKS, IVORY, PALETTE, index_of
from render.scenes import Face, MeldScene, Piece, TableLabels, TableScene
from render.sprites import bake
from render.table import draw_table, paint_table, table_height
from render.text import _typeset, words
from render.tiles import NARROW, WIDE, TileSize
from tests.render.samples import FACES, TYPICAL, WORST, face, opened, pieces, shuffled


def pixels(scene: TableScene) -> bytes:
    canvas = Canvas(table_height(scene))
    paint_table(canvas, scene)
    return canvas.image.tobytes()


def with_seat(scene: TableScene, index: int = 0, **changes: Any) -> TableScene:
    seats = list(scene.seats)
    seats[index] = replace(seats[index], **changes)
    return replace(scene, seats=tuple(seats))


def with_meld(laid: tuple[Piece, ...], *, draft: bool = False) -> TableScene:
    return with_seat(TYPICAL, melds=(MeldScene(1, laid, draft),))


def each_swapped(tiles: tuple[Piece, ...]) -> Iterator[tuple[Piece, ...]]:
    for index, piece in enumerate(tiles):
        other = face("r2" if piece.face == face("r1") else "r1")
        yield (*tiles[:index], Piece(other), *tiles[index + 1 :])


def test_a_table_is_a_palette_png_1100_wide():
    image = opened(draw_table(TYPICAL))
    assert (image.format, image.mode, image.width) == ("PNG", "P", 1100)
    assert bytes(image.getpalette()) == PALETTE


def test_the_fullest_table_that_106_tiles_allow_is_under_80_kb():
    melded = sum(len(meld.pieces) for seat in WORST.seats for meld in seat.melds)
    assert len(draw_table(replace(WORST, row=shuffled(106 - melded)))) < 80_000
    assert len(draw_table(replace(TYPICAL, row=shuffled(80)))) < 80_000


def test_changing_any_tile_of_the_longest_row_changes_the_picture():
    before = pixels(WORST)
    assert all(pixels(replace(WORST, row=row)) != before for row in each_swapped(WORST.row))


def test_changing_any_tile_of_twenty_melds_changes_the_picture():
    before = pixels(WORST)
    for index, seat in enumerate(WORST.seats):
        for meld in seat.melds:
            for swapped in each_swapped(meld.pieces):
                melds = tuple(replace(meld, pieces=swapped) if other is meld else other for other in seat.melds)
                assert pixels(with_seat(WORST, index, melds=melds)) != before


def test_no_tile_reaches_the_edge_of_the_picture():
    image = opened(draw_table(WORST))
    for edge in ((image.width - 10, 0, *image.size), (0, image.height - 10, *image.size)):
        assert index_of(IVORY) not in image.crop(edge).tobytes()


def test_every_mark_on_a_tile_looks_different():
    marks = [{}, {"ring": True}, {"dead": True}, *({"added_by": seat} for seat in range(4))]
    scenes = [with_meld(pieces("r3 r4") + pieces("r5", **mark)) for mark in marks]
    scenes += [with_meld(pieces(f"r3 r4 {joker}")) for joker in ("J", "J=r5", "J=b5", "J=5", "J=6", "X=r5")]
    scenes.append(with_meld(pieces("r3 r4 r5"), draft=True))
    assert len({pixels(scene) for scene in scenes}) == len(scenes)


@pytest.mark.parametrize(
    "change", [{"name": "Ion"}, {"tiles": 14}, {"score": -1246}, {"score": 1245}, {"note": ""}, {"tag": "away"}]
)
def test_every_fact_of_a_seat_shows(change):
    assert pixels(with_seat(TYPICAL, 2, **change)) != pixels(TYPICAL)


@pytest.mark.parametrize("change", [{"stock": 0}, {"stock": 30}, {"atu": None}, {"doubled": False}, {"row": ()}])
def test_every_fact_of_the_table_shows(change):
    assert pixels(replace(TYPICAL, **change)) != pixels(TYPICAL)


def test_a_spent_joker_is_blank_in_a_meld_but_shows_its_face_in_the_row():
    def grey_pixels(scene: TableScene) -> int:
        return pixels(scene).count(index_of(ASH))

    assert grey_pixels(with_meld(pieces("X=r5"))) < grey_pixels(with_meld(pieces("r5"))) + 100
    assert grey_pixels(replace(TYPICAL, row=pieces("X"))) > grey_pixels(replace(TYPICAL, row=pieces("J"))) + 2000


def test_long_names_and_labels_never_cover_a_tile():
    long = "foarte lung " * 12
    wordy = with_seat(replace(TYPICAL, labels=TableLabels(*[long] * 5)), name="W" * 32, score=-12345)
    red = index_of(INKS["r"])
    tiles = (230, 0, 1100, 430)
    before, after = opened(draw_table(TYPICAL)), opened(draw_table(wordy))
    assert before.crop(tiles).tobytes() == after.crop(tiles).tobytes()
    assert before.histogram()[red] == after.histogram()[red]


def ink(tile: Face, size: TileSize) -> Image.Image:
    sprite = bake(artwork.front(tile, size.width, size.height), IVORY).image
    colour = index_of(INKS[tile.colour])
    return Image.frombytes("L", sprite.size, bytes(255 * (index == colour) for index in sprite.tobytes()))


@pytest.mark.parametrize("size", [WIDE, NARROW])
def test_digits_are_12_px_tall_on_a_phone(size):
    for tile in FACES[:13]:
        _, top, _, bottom = ink(tile, size).crop((0, 0, size.width, 51)).getbbox()
        assert round((bottom - top) * 330 / 1100) >= 12


def test_each_colour_has_a_mark_of_its_own_shape():
    marks = {ink(Face(colour, 7), WIDE).crop((0, 52, 64, 84)).tobytes() for colour in "rybk"}
    assert len(marks) == 4


def test_threads_draw_the_same_bytes_as_a_single_caller():
    # New names miss the caches, so the threads meet in FreeType.
    scenes = [with_seat(TYPICAL, name=f"Jucătorul {number}", score=1000 + number) for number in range(16)]
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(draw_table, scenes))
    words.cache_clear()
    _typeset.cache_clear()
    assert together == [draw_table(scene) for scene in scenes]


def test_the_names_at_two_hundred_tables_are_set_only_once():
    def set_all():
        for number in range(800):
            words(f"Player{number}", Font(33), IVORY, ASH, 180)
        return _typeset.cache_info().misses

    assert set_all() == set_all()

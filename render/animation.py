"""Canvases as an animated GIF. They share one palette, so nothing is quantised, and only changes are stored."""

from collections.abc import Iterable

from PIL import Image, ImageChops
from PIL.GifImagePlugin import getdata, getheader

from render.canvas import Canvas
from render.palette import PALETTE

_CLEAR = len(PALETTE) // 3  # the first index that no colour has
_UNCHANGED = [255] + [0] * 255
_KEEP_FRAME = 1
_TRAILER = b";"


def animate(frames: Iterable[tuple[Canvas, int]]) -> bytes:
    """Each canvas with its time in milliseconds. They are encoded one by one: `Image.save` would hold them all."""
    chunks: list[bytes] = []
    shown = None
    for canvas, milliseconds in frames:
        indices = Image.frombytes("L", canvas.image.size, canvas.image.tobytes())
        patch, box = canvas.image.copy(), (0, 0, *indices.size)
        if shown is None:
            patch.putpalette(PALETTE + bytes(3))
            chunks += getheader(patch, info={"loop": 0})[0]
        else:
            change = ImageChops.difference(indices, shown)
            box = change.getbbox() or (0, 0, 1, 1)
            patch.paste(_CLEAR, mask=change.point(_UNCHANGED, "1"))
        chunks += getdata(patch.crop(box), box[:2], duration=milliseconds, transparency=_CLEAR, disposal=_KEEP_FRAME)
        shown = indices
    return b"".join((*chunks, _TRAILER))

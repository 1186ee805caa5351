"""Sprites: artwork smoothed against the colour it will lie on, then fixed in the palette."""

from functools import lru_cache

from PIL import Image, ImageDraw

from render.palette import Colour, quantise

# Pillow's shapes have hard edges, so artwork is drawn this many times too large and then reduced.
ZOOM = 4

_VISIBLE = bytes([0] * 16 + [255] * 240)


class Sprite:
    """Shared between threads through the caches, and so never drawn on."""

    __slots__ = ("height", "image", "layers", "mask", "width")

    def __init__(self, image: Image.Image, mask: Image.Image | None) -> None:
        self.image = image
        self.mask = mask  # all or nothing: palette indices can't be blended
        self.width, self.height = image.size
        self.layers = (image.im,) if mask is None else (image.im, mask.im)


def blank(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    """Transparent, zoomed artwork for a sprite of this size, and a pen for it."""
    art = Image.new("RGBA", (width * ZOOM, height * ZOOM))
    return art, ImageDraw.Draw(art)


def bake(art: Image.Image, ground: Colour, *, opaque: bool = False) -> Sprite:
    """Zoomed artwork as a sprite. An opaque one brings its ground along, and is quicker to paste."""
    art = art.reduce(ZOOM)
    flat = Image.new("RGB", art.size, ground)
    flat.paste(art, mask=art)
    return Sprite(quantise(flat), None if opaque else art.getchannel("A").point(_VISIBLE, "1"))


def stencil(coverage: Image.Image, ink: Colour, ground: Colour) -> Sprite:
    """A greyscale shape, such as a line of text, in one colour."""
    levels = coverage.tobytes()
    image = Image.frombytes("P", coverage.size, levels.translate(_shades(ink, ground)))
    return Sprite(image, Image.frombytes("1", coverage.size, levels.translate(_VISIBLE), "raw", "1;8"))


@lru_cache(maxsize=64)
def _shades(ink: Colour, ground: Colour) -> bytes:
    """The palette's index for each level of coverage."""
    flat = Image.new("RGB", (256, 1), ground)
    flat.paste(ink, mask=Image.frombytes("L", flat.size, bytes(range(256))))
    return quantise(flat).tobytes()


@lru_cache(maxsize=64)
def rounded(
    width: int, height: int, radius: int, fill: Colour, ground: Colour, outline: Colour | None = None, line: int = 0
) -> Sprite:
    """A small rounded rectangle of a size that recurs. `Canvas.box` draws those of any size."""
    art, pen = blank(width, height)
    pen.rounded_rectangle((0, 0, art.width - 1, art.height - 1), radius * ZOOM, fill, outline, line * ZOOM)
    return bake(art, ground)


@lru_cache(maxsize=64)
def corners(radius: int, fill: Colour, ground: Colour, outline: Colour | None, line: int) -> tuple[Sprite, ...]:
    """The quarters of a disc, in reading order."""
    art, pen = blank(2 * radius, 2 * radius)
    pen.ellipse((0, 0, art.width - 1, art.height - 1), fill, outline, line * ZOOM)
    side = radius * ZOOM
    return tuple(bake(art.crop((x, y, x + side, y + side)), ground) for y in (0, side) for x in (0, side))


@lru_cache(maxsize=8)
def arrow(size: int, fill: Colour, ground: Colour) -> Sprite:
    art, pen = blank(size, size)
    pen.polygon([(0, 0), (art.width * 0.85, art.height / 2), (0, art.height)], fill)
    return bake(art, ground)


@lru_cache(maxsize=8)
def crown(width: int, fill: Colour, ground: Colour) -> Sprite:
    art, pen = blank(width, width * 3 // 4)
    outline = (0.1, 1), (0, 0.15), (0.29, 0.52), (0.5, 0), (0.71, 0.52), (1, 0.15), (0.9, 1)
    pen.polygon([(x * art.width, y * art.height) for x, y in outline], fill)
    return bake(art, ground)


@lru_cache(maxsize=2)
def cup(size: int, fill: Colour, ground: Colour) -> Sprite:
    art, pen = blank(size, size)

    def box(*shares: float) -> list[float]:
        return [share * art.width for share in shares]

    pen.ellipse(box(0, 0.08, 1, 0.5), outline=fill, width=art.width // 12)
    pen.pieslice(box(0.2, -0.66, 0.8, 0.66), 0, 180, fill)
    pen.rectangle(box(0.43, 0.6, 0.57, 0.9), fill)
    pen.rectangle(box(0.25, 0.86, 0.75, 1), fill)
    return bake(art, ground)

"""A sheet to draw on. Everything smooth is made once and pasted from then on."""

from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.views.drawing.fonts import CAPITALS, SCALE, lettering, name_size, shortened, spelled, width_of
from bot.views.drawing.icons import icon
from bot.views.drawing.palette import INK, rgb, swatches

WIDTH = 360
MARGIN = 4
LEGIBLE = 11.1
"""The size of text that is 9 dp on a phone, which shows the picture 293 dp wide."""

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


def pixels(points: float) -> int:
    return int(points * SCALE + 0.5)


@lru_cache(maxsize=64)
def _corners(radius: int) -> tuple[Image.Image, ...]:
    disc = Image.new("L", (radius * 16, radius * 16))
    ImageDraw.Draw(disc).ellipse((0, 0, radius * 16 - 1, radius * 16 - 1), 255)
    disc = disc.reduce(8)
    return tuple(disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius))


class Canvas:
    """Text and icons are placed by their vertical middle."""

    def __init__(self, width: float, height: float, colour: str) -> None:
        self.image = Image.new("RGB", (pixels(width), pixels(height)), rgb(colour))

    def box(self, rect: Rect, colour: str, radius: float = 0) -> None:
        left, top, right, bottom = map(pixels, (rect.x, rect.y, rect.right, rect.bottom))
        r, ink = min(pixels(radius), (right - left) // 2, (bottom - top) // 2), rgb(colour)
        self.image.paste(ink, (left, top + r, right, bottom - r))
        if r > 0:
            self.image.paste(ink, (left + r, top, right - r, top + r))
            self.image.paste(ink, (left + r, bottom - r, right - r, bottom))
            places = ((left, top), (right - r, top), (left, bottom - r), (right - r, bottom - r))
            for place, corner in zip(places, _corners(r), strict=True):
                self.image.paste(ink, place, corner)

    def frame(self, rect: Rect, colour: str, edge: str, radius: float, thickness: float = 1) -> None:
        self.box(rect, edge, radius)
        self.box(rect.inset(thickness), colour, radius - thickness)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        colour: str = INK,
        align: float = LEFT,
        *,
        bold: bool = True,
        room: float | None = None,
    ) -> float:
        """Gives the width that it took."""
        if room is not None:
            text = shortened(text, size, int(room), bold)
        return self._write(x, y, text, size, colour, align, bold)

    def _write(
        self, x: float, y: float, text: str, size: float, colour: str, align: float, bold: bool
    ) -> float:
        width = width_of(text, size, bold)
        mask, left, top = lettering(text, size, bold)
        place = pixels(x - width * align) + left, pixels(y + size * CAPITALS / 2) + top
        self.image.paste(rgb(colour), place, mask)
        return width

    def name(
        self,
        x: float,
        y: float,
        name: str,
        size: float,
        room: float,
        colour: str = INK,
        align: float = LEFT,
        bold: bool = True,
    ) -> float:
        """Draws a player's name whole, smaller if need be, or else not at all. Gives its width."""
        fitting = name_size(name, size, room)
        return self._write(x, y, spelled(name), fitting, colour, align, bold) if fitting else 0

    def icon(self, x: float, y: float, art: str, size: float, faded: bool = False) -> None:
        image = icon(art, pixels(size), faded)
        self.image.paste(image, (pixels(x - size / 2), pixels(y - size / 2)), image)

    def paste(self, x: float, y: float, image: Image.Image) -> None:
        self.image.paste(image, (pixels(x), pixels(y)))

    def encode(self) -> bytes:
        """Gives a palette PNG: a JPEG of a crowded board is either blotchy or twice the size."""
        file = BytesIO()
        self.image.quantize(palette=swatches(), dither=Image.Dither.NONE).save(file, "PNG", compress_level=1)
        return file.getvalue()

"""Lines of text: their widths, their shapes, and what the font can spell."""

import math
import unicodedata
from functools import lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from core.table.names import ever_shorter

SCALE = 2
"""Pixels to a point."""
CAPITALS = 0.66
"""The height of capitals and digits, as a share of the size."""
# Text is drawn larger and reduced: hinting at these sizes spoils the spacing, and turns "е" into "с".
_FINENESS = 3
_SMALLEST_NAME = 8


@lru_cache(maxsize=64)
def _font(size: float, bold: bool) -> ImageFont.FreeTypeFont:
    path = files("font_source_sans_pro") / "files" / f"SourceSansPro-{'Bold' if bold else 'Semibold'}.ttf"
    # The basic layout is the quicker one, and the same on every machine.
    return ImageFont.truetype(str(path), size * SCALE * _FINENESS, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def width_of(text: str, size: float, bold: bool = True) -> float:
    return _font(size, bold).getlength(text) / SCALE / _FINENESS


@lru_cache(maxsize=2048)
def lettering(text: str, size: float, bold: bool) -> tuple[Image.Image, int, int]:
    """A mask, and where its corner is from the start of the baseline."""
    left, top = 2, math.ceil(size * SCALE)
    width, height = math.ceil(width_of(text, size, bold) * SCALE) + 2 * left, top + top // 3
    mask = Image.new("L", (width * _FINENESS, height * _FINENESS))
    ImageDraw.Draw(mask).text((left * _FINENESS, top * _FINENESS), text, 255, _font(size, bold), anchor="ls")
    return mask.reduce(_FINENESS), -left, -top


@lru_cache(maxsize=1024)
def shortened(text: str, size: float, room: float, bold: bool = True) -> str:
    return next((each for each in ever_shorter(text) if width_of(each, size, bold) <= room), "…")


def size_to_fit(text: str, size: float, room: float, bold: bool = True) -> float:
    while size > 6 and width_of(text, size, bold) > room:
        size -= 0.5
    return size


@lru_cache(maxsize=4096)
def _has_glyph(char: str) -> bool:
    # Pillow does not tell, so compare with the box that it draws for a code point that is never assigned.
    font = _font(12, True)
    return bytes(font.getmask(char)) != bytes(font.getmask("\uffff"))


@lru_cache(maxsize=1024)
def spelled(name: str) -> str:
    """A name as the font can draw it, or "" unless that is all of it. Fancy letters become plain ones."""
    plain = "".join(char if _has_glyph(char) else unicodedata.normalize("NFKC", char) for char in name)
    return plain if all(map(_has_glyph, plain)) else ""


def name_size(name: str, size: float, room: float) -> float | None:
    """The size at which a name fits whole, if there is one that can be read."""
    fitting = size_to_fit(spelled(name), size, room)
    return fitting if spelled(name) and fitting >= _SMALLEST_NAME else None


def without_symbols(text: str) -> str:
    """One of our own texts without the emoji, which the font lacks."""
    return " ".join("".join(char for char in text if char.isprintable() and _has_glyph(char)).split())

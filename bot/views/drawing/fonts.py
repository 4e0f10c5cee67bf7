"""Lines of text: their widths, their shapes, and what the font can spell."""

import math
import unicodedata
from functools import lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

SCALE = 2
"""Pixels to a point."""
CAPITALS = 0.66
"""The height of capitals and digits, as a share of the size."""
# Text is drawn larger and reduced: hinting at these sizes spoils the spacing, and turns "е" into "с".
_FINENESS = 3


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
    """Loses its middle if it ends in a number, which may be all that tells two names apart."""
    if width_of(text, size, bold) <= room:
        return text
    head, _, number = text.rpartition(" ")
    head, tail = (head, f"… {number}") if head and number.isdigit() and len(number) < 3 else (text, "…")
    while head and width_of(head + tail, size, bold) > room:
        head = head[:-1].rstrip(" …")
    return head + tail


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
def spellable(text: str) -> str:
    """Drops what the font lacks. Fancy letters, such as mathematical bold, become plain ones."""
    plain = "".join(char if _has_glyph(char) else unicodedata.normalize("NFKC", char) for char in text)
    kept = (char for char in plain if unicodedata.category(char)[0] not in "CM" and _has_glyph(char))
    return " ".join("".join(kept).split())

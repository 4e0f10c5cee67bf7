"""Lines of text: their widths, their shapes, and what the font can spell."""

import unicodedata
from functools import lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

SCALE = 2.5
"""Pixels to a point."""
CAPITALS = 0.66
"""The height of capitals and digits, as a share of the size."""


@lru_cache(maxsize=64)
def _font(size: float, bold: bool) -> ImageFont.FreeTypeFont:
    path = files("font_source_sans_pro") / "files" / f"SourceSansPro-{'Bold' if bold else 'Semibold'}.ttf"
    # The basic layout is the quicker one, and the same on every machine.
    return ImageFont.truetype(str(path), size * SCALE, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def width_of(text: str, size: float, bold: bool = True) -> float:
    return _font(size, bold).getlength(text) / SCALE


@lru_cache(maxsize=2048)
def lettering(text: str, size: float, bold: bool) -> tuple[Image.Image, int, int]:
    """A mask, and where its corner is from the start of the baseline."""
    font = _font(size, bold)
    left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
    mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor="ls")
    return mask, left, top


@lru_cache(maxsize=1024)
def shortened(text: str, size: float, room: float, bold: bool = True) -> str:
    """Loses its middle if it ends in a number, which may be all that tells two names apart."""
    if width_of(text, size, bold) <= room:
        return text
    head, _, number = text.rpartition(" ")
    head, tail = (head, f"… {number}") if head and number.isdigit() and len(number) < 3 else (text, "…")
    while head and _font(size, bold).getlength(head + tail) > room * SCALE:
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
    """Without what the font lacks. Fancy letters, such as mathematical bold, become plain ones."""
    plain = "".join(char if _has_glyph(char) else unicodedata.normalize("NFKC", char) for char in text)
    kept = (char for char in plain if unicodedata.category(char)[0] not in "CM" and _has_glyph(char))
    return " ".join("".join(kept).split())

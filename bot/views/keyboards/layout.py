"""What a phone cuts, and laying buttons out. The figures are Telegram for Android's, 360 dp wide."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import TypeVar

from PIL import ImageFont

from bot.views.keyboards.buttons import Button, Keyboard, rows_of
from core.table.names import ever_shorter

MOST_ROWS = 7
_KEYBOARD, _GAP, _PADDING, _TEXT_SIZE, _SYMBOL = 293, 5, 10, 15, 19
TOAST_WIDTH, _TOAST_SIZE = 312, 14
_FINENESS = 100
_INVISIBLE = re.compile("[\u200b-\u200f\u2060-\u206f\ufe0f]")
# Emoji, and whatever else another font has to supply. The minus sign is Roboto's own.
_SYMBOLS = re.compile("[^\0-\u218f−]")

Item = TypeVar("Item")
Wordings = Sequence[Button]
"""One button under several labels, the best first."""


@cache
def _font(face: str, size: int) -> ImageFont.FreeTypeFont:
    path = files("font_roboto") / "files" / f"Roboto-{face}.ttf"
    return ImageFont.truetype(str(path), size * _FINENESS, layout_engine=ImageFont.Layout.BASIC)


def _width(text: str, face: str, size: int) -> float:
    letters, symbols = _SYMBOLS.subn("", _INVISIBLE.sub("", text))
    return _font(face, size).getlength(letters) / _FINENESS + _SYMBOL * symbols


@lru_cache(maxsize=4096)
def fits(label: str, in_row_of: int) -> bool:
    return _width(label, "Medium", _TEXT_SIZE) <= (_KEYBOARD - _GAP * (in_row_of - 1)) / in_row_of - _PADDING


@lru_cache(maxsize=4096)
def fits_toast(text: str) -> bool:
    """Whether plain text is shown whole in a toast's one line."""
    return "\n" not in text and _width(text, "Regular", _TOAST_SIZE) <= TOAST_WIDTH


def best_fitting(labels: Sequence[str], in_row_of: int) -> str:
    """The first label that fits, or else the last."""
    return next((label for label in labels if fits(label, in_row_of)), labels[-1])


def sheet_of(items: Sequence[Item], sheet: int, size: int) -> tuple[Sequence[Item], int]:
    """One sheet of the items, and how many sheets there are. Past the last, they come round again."""
    sheets = max(1, -(-len(items) // size))
    start = sheet % sheets * size
    return items[start : start + size], sheets


def clipped(label: str, in_row_of: int) -> str:
    """Shortens a label that ends in a player's name until it fits."""
    return next(each for each in ever_shorter(label) if fits(each, in_row_of))


def named_rows(buttons: Sequence[Button]) -> Keyboard:
    """Lays out buttons that end in players' names: a row each if they are few."""
    rows = rows_of(buttons, 1 if len(buttons) < 3 else 2)
    return [[each._replace(text=clipped(each.text, len(row))) for each in row] for row in rows]


def worded(button: Button, *shorter: str) -> Wordings:
    return [button, *(button._replace(text=text) for text in shorter)]


def or_without_symbol(button: Button) -> Wordings:
    """Lets a label that begins with an emoji and a space lose them."""
    symbol, _, rest = button.text.partition(" ")
    return worded(button, rest) if rest and _SYMBOLS.fullmatch(_INVISIBLE.sub("", symbol)) else [button]


def as_row(buttons: Sequence[Wordings]) -> list[Button] | None:
    """Gives each button's best label that fits, or None if they cannot share a row."""
    row = []
    for wordings in buttons:
        if (button := next((each for each in wordings if fits(each.text, len(buttons))), None)) is None:
            return None
        row.append(button)
    return row


def pack(buttons: Sequence[Wordings], most: int = 3) -> Keyboard:
    """Fills rows in order, each with as many buttons as fit, up to `most`."""
    rows: Keyboard = []
    while buttons:
        row = next(filter(None, (as_row(buttons[:count]) for count in range(most, 0, -1))), [buttons[0][-1]])
        rows.append(row)
        buttons = buttons[len(row) :]
    return rows

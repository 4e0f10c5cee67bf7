"""The faces of a city's cards. Counts change often, so they are put on top of a face."""

from enum import Enum, auto
from functools import lru_cache

from PIL import Image

from bot.views.drawing import palette
from bot.views.drawing.canvas import CENTRE, Canvas, Rect
from bot.views.drawing.fonts import size_to_fit, width_of
from bot.views.drawing.icons import LOCK
from bot.views.drawing.palette import AMBER, FAINT, GLOW, GOLD, HALF, INK, WASH, WHITE, tint
from bot.views.machi_koro.labels import rolls
from bot.views.machi_koro.picture.art import CARDS
from bot.views.translator import Translator
from core.games.machi_koro.data import SPECS, Card, Colour

COLOURS = {
    Colour.BLUE: palette.BLUE,
    Colour.GREEN: palette.GREEN,
    Colour.RED: palette.RED,
    Colour.PURPLE: palette.PURPLE,
}
_NAME = 10.5
BAND = 13
"""The height of the coloured top."""


class Room(Enum):
    """Where a card of a city leaves room for its count."""

    NONE = auto()
    BESIDE = auto()
    UNDER = auto()
    INSTEAD = auto()


def name_to_fit(card: Card, width: float, t: Translator) -> str:
    full = t(f"mk-name-{card}")
    return full if width_of(full, _NAME, False) <= width - 5 else t(f"mk-short-{card}")


def _draw_blank(canvas: Canvas, rect: Rect, colour: str, body: str) -> None:
    canvas.box(rect, colour, 3.5)
    canvas.box(Rect(rect.x + 0.5, rect.y + BAND, rect.width - 1, rect.height - BAND - 0.5), body, 3)


def _draw_name(canvas: Canvas, rect: Rect, name: str, colour: str) -> None:
    size = size_to_fit(name, _NAME, rect.width - 3, False)
    canvas.text(rect.centre[0], rect.bottom - 7, name, size, colour, CENTRE, bold=False)


@lru_cache(maxsize=512)
def city_card(
    card: Card, width: float, height: float, name: str, room: Room, lit: bool, shut: bool
) -> Image.Image:
    canvas, rect = Canvas(width, height, WHITE), Rect(0, 0, width, height)
    colour = COLOURS[SPECS[card].colour]
    if lit:
        canvas.box(rect, AMBER, 5)
    body = GLOW if lit else FAINT if shut else tint(colour, WASH)
    _draw_blank(canvas, rect.inset(1.5 if lit else 1), tint(colour, HALF) if shut else colour, body)
    label = rolls(card)
    canvas.text(width / 2, 1 + BAND / 2, label, size_to_fit(label, 12, width - 4), WHITE, CENTRE)
    top, bottom = BAND + 2, height - (13 if name else 10.5 if room is Room.UNDER else 2.5)
    x, side = width / 2, min(width - 6, bottom - top, 19)
    if room is Room.BESIDE:
        side = min(side, width / 2 - 1)
        x = 2 + width / 4
    if room is not Room.INSTEAD:
        canvas.icon(x, (top + bottom) / 2, CARDS[card], side, shut)
        if shut:
            canvas.icon(x, (top + bottom) / 2 + 1, LOCK, 11)
    _draw_name(canvas, rect.inset(1), name, INK)
    return canvas.image


def chip_width(card: Card, pictured: bool, note: str) -> float:
    body = 12 * pictured + (width_of(note, 9) + 1.5 if note else 0)
    return round(width_of(rolls(card), 9.5) + 6 + body)


@lru_cache(maxsize=1024)
def city_chip(card: Card, height: float, pictured: bool, note: str, lit: bool, shut: bool) -> Image.Image:
    """A card on its side, for a city of more kinds than a row can hold."""
    width, colour = chip_width(card, pictured, note), COLOURS[SPECS[card].colour]
    canvas, rect = Canvas(width, height, WHITE), Rect(0, 0, width, height)
    if lit:
        canvas.frame(rect, GOLD, AMBER, 4)
    else:
        canvas.box(rect.inset(0.5), tint(colour, HALF) if shut else colour, 3)
    x = 3.5 + canvas.text(3, height / 2, rolls(card), 9.5, INK if lit else WHITE)
    if pictured or note:
        canvas.box(Rect(x + 0.5, 1, width - x - 1.5, height - 2), GLOW if lit else WHITE, 2.5)
    if pictured:
        canvas.icon(x + 7, height / 2, LOCK if shut else CARDS[card], 11)
    canvas.text(x + 12 * pictured + 1.5, height / 2, note, 9, INK)
    return canvas.image

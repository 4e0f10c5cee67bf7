"""The faces of the cards. Counts change often, so they are put on top of a face and are not part of it."""

from functools import lru_cache

from PIL import Image

from bot.views.drawing import palette
from bot.views.drawing.canvas import CENTRE, Canvas, Rect
from bot.views.drawing.fonts import size_to_fit, width_of
from bot.views.drawing.icons import BLANK_COIN
from bot.views.drawing.palette import AMBER, CREAM, FAINT, GOLD, INK, MUTED, TABLE, WHITE, tint
from bot.views.machi_koro.picture_art import CARDS
from core.games.machi_koro.data import SPECS, Card, Colour

COLOURS = {
    Colour.BLUE: palette.BLUE,
    Colour.GREEN: palette.GREEN,
    Colour.RED: palette.RED,
    Colour.PURPLE: palette.PURPLE,
}
BAND = 11.6
NAMED_FROM = 36
"""The width from which a card has room for its name."""


def rolls(card: Card) -> str:
    spec = SPECS[card]
    return str(spec.low) if spec.low == spec.high else f"{spec.low}-{spec.high}"


def _blank(canvas: Canvas, rect: Rect, colour: str, body: str) -> None:
    canvas.box(rect, colour, 3.6)
    canvas.box(Rect(rect.x + 0.8, rect.y + BAND, rect.width - 1.6, rect.height - BAND - 0.8), body, 2.8)


@lru_cache(maxsize=512)
def city_card(card: Card, width: float, height: float, name: str, lit: bool, closed: bool) -> Image.Image:
    """With a margin all round, which glows when the card is lit."""
    canvas, rect = Canvas(width, height, WHITE), Rect(0, 0, width, height)
    colour = COLOURS[SPECS[card].colour]
    if lit:
        canvas.box(rect, AMBER, 4.8)
    rect = rect.inset(1.6 if lit else 0.8)
    body = "#ffe270" if lit else FAINT if closed else tint(colour, 0.08)
    _blank(canvas, rect, tint(colour, 0.6) if closed else colour, body)
    label = rolls(card)
    canvas.text(width / 2, rect.y + BAND / 2, label, size_to_fit(label, 11, width - 4), WHITE, CENTRE)
    top, bottom = BAND + 2, height - (11.5 if name else 3)
    canvas.icon(width / 2, (top + bottom) / 2, CARDS[card], min(width - 7, bottom - top, 20), closed)
    if name:
        canvas.text(
            width / 2, height - 7, name, size_to_fit(name, 8.5, width - 5, False), INK, CENTRE, bold=False
        )
    return canvas.image


def chip_width(card: Card, pictured: bool, note: str) -> float:
    body = 12 * pictured + (width_of(note, 9.5) + 1.5 if note else 0)
    return round(width_of(rolls(card), 9.5) + 6 + body)


@lru_cache(maxsize=1024)
def city_chip(card: Card, height: float, pictured: bool, note: str, lit: bool, closed: bool) -> Image.Image:
    """A card on its side, for a city of more kinds than a row can hold."""
    width, colour = chip_width(card, pictured, note), COLOURS[SPECS[card].colour]
    canvas, rect = Canvas(width, height, WHITE), Rect(0, 0, width, height)
    if lit:
        canvas.box(rect, AMBER, 4)
    canvas.box(rect.inset(0.6), GOLD if lit else tint(colour, 0.6) if closed else colour, 3.2)
    x = 3.5 + canvas.text(2.6, height / 2, rolls(card), 9.5, INK if lit else WHITE)
    if pictured or note:
        canvas.box(Rect(x, 1.4, width - x - 1.4, height - 2.8), CREAM if lit else WHITE, 2.4)
    if pictured:
        canvas.icon(x + 6.5, height / 2, CARDS[card], 11, closed)
    canvas.text(x + 12 * pictured + 1.2, height / 2, note, 9.5, INK)
    return canvas.image


@lru_cache(maxsize=256)
def market_card(card: Card, width: float, height: float, name: str, sold_out: bool) -> Image.Image:
    """The count goes beside the roll on a card with a name, and at the foot of one without."""
    canvas, spec, label = Canvas(width, height, TABLE), SPECS[card], rolls(card)
    colour = "#c4c2bc" if sold_out else COLOURS[spec.colour]
    _blank(canvas, Rect(0, 0, width, height), colour, TABLE if sold_out else WHITE)
    canvas.text(width / 2, BAND / 2, label, size_to_fit(label, 11, width - 3), WHITE, CENTRE)
    if name:
        y = (BAND + height - 10) / 2 + 0.4
        canvas.icon(width / 2, y, CARDS[card], min(19, height - BAND - 12, width - 24), sold_out)
        size = size_to_fit(name, 9.5, width - 3.5, False)
        canvas.text(width / 2, height - 6.4, name, size, MUTED if sold_out else INK, CENTRE, bold=False)
    else:
        y = height - 6
        canvas.icon(width / 2, BAND + 6.6, CARDS[card], 12, sold_out)
    if not sold_out:
        x = max(6.6, width / 2 - 19) if name else 6
        canvas.icon(x, y, BLANK_COIN, 10.4)
        canvas.text(x, y, str(spec.cost), 9.5, INK, CENTRE)
    return canvas.image

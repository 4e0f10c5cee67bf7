"""The cards to choose from, drawn large, and the rest of the market, drawn small."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.views.drawing.canvas import CENTRE, LEGIBLE, MARGIN, RIGHT, WIDTH, Canvas, Rect
from bot.views.drawing.fonts import width_of
from bot.views.drawing.icons import BLANK_COIN, LOCK
from bot.views.drawing.palette import AMBER, CREAM, HALF, INK, MUTED, RED, TABLE, WASH, WHITE, tint
from bot.views.machi_koro import labels
from bot.views.machi_koro.offers import Offer
from bot.views.machi_koro.picture.art import CARDS, DICE, LANDMARKS, STAR
from bot.views.machi_koro.picture.cards import COLOURS
from bot.views.translator import Translator, plain
from core.games.machi_koro.data import ONE_DIE, SPECS, Card, Landmark

_GAP = 3
_BAND, _NAME, _LINE, _TITLE = 16, 13, 11.5, 11.5
# Few sizes, so that the faces drawn for one board serve the next.
_LARGE_ART, _ART = 30, 20
_CHIP, _CHIP_GAP, _CHIP_TEXT = 13.5, 1.5, 9.5
_GOAL, _GOALS_A_ROW = 17, 4
_BREAK = re.compile(r" (?![+−]?\d+\)?$)")  # a last number stays with its word
NAMED, NAMELESS = 4, 11
"""How many small cards go into a row."""


class _Face(NamedTuple):
    card: Card | Landmark
    names: tuple[str, ...]
    lines: tuple[str, ...]
    price: int | None
    note: str
    closed: bool


class Hand:
    """Large cards in one row or two."""

    def __init__(self, offers: Sequence[Offer], t: Translator) -> None:
        columns = 3 if len(offers) in (1, 2, 3, 5, 6) else 4
        self._width = (WIDTH - 2 * MARGIN + _GAP) / columns - _GAP
        self._art = _LARGE_ART if len(offers) <= columns else _ART
        faces = [
            _Face(
                each.card,
                labels.names(t, each.card),
                _wrapped(plain(each.effect), self._width - 5),
                each.price,
                each.note,
                each.closed,
            )
            for each in offers
        ]
        self._rows = [faces[start : start + columns] for start in range(0, len(faces), columns)]
        self.rows = len(self._rows)
        self.height = sum(self._height_of(row) + _GAP for row in self._rows)

    def _height_of(self, row: Sequence[_Face]) -> float:
        return _BAND + self._art + _NAME + _LINE * max(len(face.lines) for face in row) + 3

    def draw(self, canvas: Canvas, top: float) -> None:
        step = self._width + _GAP
        for row in self._rows:
            left, height = (WIDTH + _GAP - step * len(row)) / 2, self._height_of(row)
            for index, face in enumerate(row):
                canvas.paste(left + index * step, top, _card(face, self._width, height, self._art))
            top += height + _GAP


def goals_height(count: int) -> float:
    return _GOAL * -(-count // _GOALS_A_ROW)


def draw_goals(canvas: Canvas, top: float, landmarks: Sequence[Landmark], t: Translator) -> None:
    """The landmarks that are still to be built, with their prices."""
    step = (WIDTH - 2 * MARGIN + _GAP) / min(max(len(landmarks), 3), _GOALS_A_ROW)
    for index, landmark in enumerate(landmarks):
        row, column = divmod(index, _GOALS_A_ROW)
        goal = _goal(landmark, step - _GAP, labels.short(t, landmark))
        canvas.paste(MARGIN + column * step, top + row * _GOAL, goal)


def chips_height(count: int, columns: int) -> float:
    return _CHIP * -(-count // columns)


def draw_chips(canvas: Canvas, top: float, affordable: dict[Card, bool], columns: int, t: Translator) -> None:
    """What cannot be built now is faded."""
    step = (WIDTH - 2 * MARGIN + _GAP) / columns
    for index, (card, lit) in enumerate(affordable.items()):
        chip = _chip(card, step - _GAP, labels.short(t, card) if columns == NAMED else "", lit)
        canvas.paste(MARGIN + index % columns * step, top + index // columns * _CHIP, chip)


@lru_cache(maxsize=512)
def _wrapped(text: str, room: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in _BREAK.split(text):
        if lines and width_of(f"{lines[-1]} {word}", LEGIBLE, False) <= int(room):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


def _look(card: Card | Landmark) -> tuple[str, str]:
    """A card's colour and its icon."""
    return (COLOURS[SPECS[card].colour], CARDS[card]) if isinstance(card, Card) else (AMBER, LANDMARKS[card])


@lru_cache(maxsize=256)
def _card(face: _Face, width: float, height: float, art: float) -> Image.Image:
    canvas, (colour, icon), middle = Canvas(width, height, TABLE), _look(face.card), width / 2
    canvas.box(Rect(0, 0, width, height), colour, 6)
    canvas.box(Rect(1, _BAND, width - 2, height - _BAND - 1), WHITE, 5)
    wash = tint(colour, WASH) if isinstance(face.card, Card) else CREAM
    canvas.box(Rect(1, _BAND, width - 2, art + _NAME + 0.5), wash)
    _draw_band(canvas, face, width)
    x, side = middle, art - 3
    if face.price is not None and face.note:  # the drawing makes way for it
        free = width - 5 - canvas.text(width - 3, _BAND + 8, face.note, LEGIBLE, RED, RIGHT, bold=False)
        side = min(side, free - 2)
        x = min(middle, free - side / 2)
    canvas.icon(x, _BAND + art / 2 + 1, icon, side, face.closed)
    if face.closed:
        canvas.icon(middle + art / 2, _BAND + art / 2 + 2, LOCK, 14)
    elif (
        face.price is None and width_of(face.note, LEGIBLE) <= middle - art / 2 + 3
    ):  # a longer one is on the button
        canvas.text(width - 3, _BAND + 8, face.note, LEGIBLE, INK, RIGHT)
    room, y = width - 5, _BAND + art + _NAME / 2
    name = next((name for name in face.names if width_of(name, _TITLE) <= int(room)), face.names[-1])
    canvas.text(middle, y, name, _TITLE, INK, CENTRE, room=room)
    for index, line in enumerate(face.lines, 1):
        canvas.text(middle, y + 2.5 + index * _LINE, line, LEGIBLE, INK, CENTRE, bold=False, room=room)
    return canvas.image


def _draw_band(canvas: Canvas, face: _Face, width: float) -> None:
    """The roll, and the price if the card is for sale."""
    y, x = _BAND / 2, 4.0
    if isinstance(face.card, Card):
        low = SPECS[face.card].low
        for pips in (low,) if low <= ONE_DIE else (low - low // 2, low // 2):
            canvas.icon(x + 5, y, DICE[pips], 10)
            x += 11.5
        canvas.text(x + 1, y, labels.rolls(face.card), 13, WHITE)
    else:
        canvas.icon(x + 6, y, STAR, 12)
    if face.price is not None:
        canvas.box(Rect(width - 18.5, 0, 16, 16), WHITE, 8)
        canvas.icon(width - 10.5, y, BLANK_COIN, 14)
        canvas.text(width - 10.5, y, str(face.price), LEGIBLE, INK, CENTRE)


@lru_cache(maxsize=64)
def _goal(landmark: Landmark, width: float, name: str) -> Image.Image:
    height = _GOAL - _CHIP_GAP
    canvas, x, y = Canvas(width, height, TABLE), 3.0, height / 2
    canvas.frame(Rect(0, 0, width, height), CREAM, AMBER, 4)
    if width_of(name, LEGIBLE, False) <= width - 34:
        canvas.icon(x + 6, y, LANDMARKS[landmark], 11)
        x += 14
    canvas.text(x, y, name, LEGIBLE, INK, bold=False)
    canvas.icon(width - 9, y, BLANK_COIN, 14.5)
    canvas.text(width - 9, y, str(labels.price(landmark)), LEGIBLE, INK, CENTRE)
    return canvas.image


@lru_cache(maxsize=512)
def _chip(card: Card, width: float, name: str, lit: bool) -> Image.Image:
    height, (colour, icon) = _CHIP - _CHIP_GAP, _look(card)
    canvas, y, ink = Canvas(width, height, TABLE), height / 2, INK if lit else MUTED
    canvas.box(Rect(0, 0, width, height), WHITE, 3)
    rolls = labels.rolls(card) if name else ""
    x = max(width_of(rolls, _CHIP_TEXT) + 3, 11) if name else 5
    canvas.box(Rect(0, 0, x, height), colour if lit else tint(colour, HALF), 3)
    canvas.text(x / 2, y, rolls, _CHIP_TEXT, WHITE if lit else INK, CENTRE)
    canvas.icon(width - 6, y, BLANK_COIN, 11.5, not lit)
    canvas.text(width - 6, y, str(labels.price(card)), 9, INK, CENTRE)
    if x + 11 + width_of(name, _CHIP_TEXT, False) <= width - 12.5:
        canvas.icon(x + 6, y, icon, 10, not lit)
        x += 11
    canvas.text(x + 1.5, y, name, _CHIP_TEXT, ink, bold=False)
    return canvas.image

"""The cards to choose from, each with its roll, colour, price and effect, and the landmarks to build."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from bot.views.drawing.canvas import CENTRE, LEGIBLE, MARGIN, RIGHT, WIDTH, Canvas, Rect
from bot.views.drawing.fonts import SCALE, width_of
from bot.views.drawing.icons import BLANK_COIN
from bot.views.drawing.palette import AMBER, CREAM, INK, LINE, RED, TABLE, WHITE, tint
from bot.views.machi_koro import labels
from bot.views.machi_koro.offers import Offer
from bot.views.machi_koro.picture.art import CARDS, DICE, LANDMARKS
from bot.views.machi_koro.picture.cards import COLOURS
from bot.views.translator import Translator, plain
from core.games.machi_koro.data import SPECS, Card, Colour, Landmark

_KEY, _CARD = 13, 27
_NAME_Y = 7.5
_GAP = 1.5
_MOST_IN_TWO_COLUMNS = 12
_DIM = tint(INK, 10 / 12)

Groups = Sequence[Sequence[Offer]]
"""The cards; or those that one die can reach, and then the rest."""


def cards_height(groups: Groups) -> float:
    return sum(_KEY + _CARD * -(-len(group) // _columns(groups)) for group in groups)


def landmarks_height(count: int) -> float:
    return _CARD * -(-count // 3)


def draw_cards(canvas: Canvas, top: float, groups: Groups, t: Translator) -> None:
    columns = _columns(groups)
    step = (WIDTH - 2 * MARGIN + _GAP) / columns
    for number, group in enumerate(groups):
        if number:
            canvas.text(MARGIN + 2, top + _KEY / 2 - 1, t("pic-two-dice"), LEGIBLE, RED)
        else:
            _draw_key(canvas, top + _KEY / 2, t)
        for index, offer in enumerate(group):
            names, effect = labels.names(t, offer.card), plain(offer.effect)
            tile = _card(offer.card, step - _GAP, names, effect, offer.price, offer.note, not offer.action)
            canvas.paste(MARGIN + index % columns * step, top + _KEY + index // columns * _CARD, tile)
        top += _KEY + _CARD * -(-len(group) // columns)


def draw_landmarks(
    canvas: Canvas, top: float, landmarks: Sequence[Landmark], coins: int, t: Translator
) -> None:
    columns = 2 if len(landmarks) in (1, 2, 4) else 3
    step = (WIDTH - 2 * MARGIN + _GAP) / columns
    for index, landmark in enumerate(landmarks):
        effect = t(f"mk-gives-{landmark}") if columns == 2 else t(f"mk-briefly-{landmark}")
        tile = _landmark(
            landmark, step - _GAP, labels.names(t, landmark), effect, labels.price(landmark) > coins
        )
        canvas.paste(MARGIN + index % columns * step, top + index // columns * _CARD, tile)


def _columns(groups: Groups) -> int:
    return 2 if sum(map(len, groups)) <= _MOST_IN_TWO_COLUMNS else 3


def _draw_key(canvas: Canvas, y: float, t: Translator) -> None:
    x = MARGIN + 2.0
    for colour in Colour:
        canvas.box(Rect(x, y - 4, 8, 8), COLOURS[colour], 2)
        x += 11 + canvas.text(x + 11, y, t(f"pic-{colour}"), LEGIBLE, INK, bold=False) + 8


@lru_cache(maxsize=256)
def _card(
    card: Card, width: float, names: tuple[str, ...], effect: str, price: int | None, note: str, dim: bool
) -> Image.Image:
    canvas, rect, y = Canvas(width, _CARD - _GAP, TABLE), Rect(0, 0, width, _CARD - _GAP), _NAME_Y
    ink, rolls = _DIM if dim else INK, labels.rolls(card)
    canvas.frame(rect, TABLE if dim else WHITE, LINE if dim else COLOURS[SPECS[card].colour], 4, 0.5)
    x = width_of(rolls, LEGIBLE) + 15
    canvas.box(Rect(0, 0, x, 14), COLOURS[SPECS[card].colour], 4)
    canvas.icon(6.5, 7, DICE[5], 8)
    canvas.text(12, 7, rolls, LEGIBLE, WHITE)
    if price is None:
        right = width - 5 - canvas.text(width - 3, y, note, LEGIBLE, ink, RIGHT)
    else:
        right = _draw_price(canvas, width - 1, y, price, dim)
        if note and width_of(names[-1], LEGIBLE) + width_of(note, LEGIBLE, False) + 6 <= right - x:
            right -= canvas.text(right - 1, y, note, LEGIBLE, RED, RIGHT, bold=False) + 2
    pictured = width_of(names[-1], LEGIBLE) <= int(right - x - 15)
    if pictured:
        canvas.icon(x + 7.5, y, CARDS[card], 12, dim)
    _draw_words(canvas, x + (15 if pictured else 2), right, names, effect, ink)
    return canvas.image


@lru_cache(maxsize=64)
def _landmark(
    landmark: Landmark, width: float, names: tuple[str, ...], effect: str, dear: bool
) -> Image.Image:
    canvas, rect = Canvas(width, _CARD - _GAP, TABLE), Rect(0, 0, width, _CARD - _GAP)
    canvas.frame(rect, TABLE if dear else CREAM, AMBER, 4)
    canvas.icon(8.5, _NAME_Y, LANDMARKS[landmark], 11.5)
    right = _draw_price(canvas, width - 1, _NAME_Y, labels.price(landmark), dear)
    _draw_words(canvas, 16, right, names, effect, _DIM if dear else INK)
    return canvas.image


def _draw_words(
    canvas: Canvas, left: float, right: float, names: Sequence[str], effect: str, ink: str
) -> None:
    name = next((name for name in names if width_of(name, LEGIBLE) <= int(right - left)), names[-1])
    canvas.text(left, _NAME_Y, name, LEGIBLE, ink, room=right - left)
    canvas.text(3, 19.5, effect, LEGIBLE, ink, bold=False, room=canvas.image.width / SCALE - 4)


def _draw_price(canvas: Canvas, right: float, y: float, price: int, dim: bool) -> float:
    """Gives the coin's left edge."""
    side = 13 if price < 10 else 15
    canvas.icon(right - side / 2, y, BLANK_COIN, side, dim)
    canvas.text(right - side / 2, y, str(price), LEGIBLE, INK, CENTRE)
    return right - side

"""The cards to choose from, each with its roll, colour, price and effect, and the landmarks to build."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from bot.views.drawing.canvas import CENTRE, LEGIBLE, MARGIN, RIGHT, WIDTH, Canvas, Rect
from bot.views.drawing.fonts import SCALE, width_of
from bot.views.drawing.icons import BLANK_COIN
from bot.views.drawing.palette import AMBER, CREAM, INK, LINE, MUTED, TABLE, WHITE
from bot.views.machi_koro import labels
from bot.views.machi_koro.offers import Offer
from bot.views.machi_koro.picture.art import CARDS, DICE, LANDMARKS
from bot.views.machi_koro.picture.cards import COLOURS
from bot.views.translator import Translator, plain
from core.games.machi_koro.data import SPECS, Card, Colour, Landmark

_KEY, _CARD = 14, 27.5
_NAME_Y = 7.5
_GAP = 1.5
_MOST_IN_TWO_COLUMNS = 12


def cards_height(count: int) -> float:
    return _KEY + _CARD * -(-count // _columns(count))


def landmarks_height(count: int) -> float:
    return _CARD * -(-count // 3)


def draw_cards(canvas: Canvas, top: float, offers: Sequence[Offer], t: Translator) -> None:
    _draw_key(canvas, top + _KEY / 2, t)
    columns = _columns(len(offers))
    step = (WIDTH - 2 * MARGIN + _GAP) / columns
    for index, offer in enumerate(offers):
        names = _names(t, offer.card)
        tile = _card(
            offer.card, step - _GAP, names, plain(offer.effect), offer.price, offer.note, not offer.action
        )
        canvas.paste(MARGIN + index % columns * step, top + _KEY + index // columns * _CARD, tile)


def draw_landmarks(
    canvas: Canvas, top: float, landmarks: Sequence[Landmark], coins: int, t: Translator
) -> None:
    step = (WIDTH - 2 * MARGIN + _GAP) / 3
    for index, landmark in enumerate(landmarks):
        effect, dear = t(f"mk-gives-{landmark}"), labels.price(landmark) > coins
        tile = _landmark(landmark, step - _GAP, _names(t, landmark), effect, dear)
        canvas.paste(MARGIN + index % 3 * step, top + index // 3 * _CARD, tile)


def _names(t: Translator, card: Card | Landmark) -> tuple[str, ...]:
    """The full name may stand on a tile only if the button's word is plain to see in it."""
    full, short = labels.name(t, card), labels.short(t, card)
    return (full, short) if short.lower() in full.lower() else (short,)


def _columns(count: int) -> int:
    return 2 if count <= _MOST_IN_TWO_COLUMNS else 3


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
    ink, rolls = MUTED if dim else INK, labels.rolls(card)
    canvas.frame(rect, TABLE if dim else WHITE, LINE if dim else COLOURS[SPECS[card].colour], 4, 0.5)
    x = width_of(rolls, LEGIBLE) + 15
    canvas.box(Rect(0, 0, x, 14), COLOURS[SPECS[card].colour], 4)
    canvas.icon(6.5, 7, DICE[5], 8)
    canvas.text(12, 7, rolls, LEGIBLE, WHITE)
    canvas.icon(x + 7.5, y, CARDS[card], 12, dim)
    if price is None:
        right = width - 5 - canvas.text(width - 3, y, note, LEGIBLE, ink, RIGHT)
    else:
        right = _draw_price(canvas, width - 1, y, price, dim)
    _draw_words(canvas, x + 15, right, names, effect, ink)
    return canvas.image


@lru_cache(maxsize=64)
def _landmark(
    landmark: Landmark, width: float, names: tuple[str, ...], effect: str, dear: bool
) -> Image.Image:
    canvas, rect = Canvas(width, _CARD - _GAP, TABLE), Rect(0, 0, width, _CARD - _GAP)
    canvas.frame(rect, TABLE if dear else CREAM, AMBER, 4)
    canvas.icon(8.5, _NAME_Y, LANDMARKS[landmark], 11.5)
    right = _draw_price(canvas, width - 1, _NAME_Y, labels.price(landmark), dear)
    _draw_words(canvas, 16, right, names, effect, MUTED if dear else INK)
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

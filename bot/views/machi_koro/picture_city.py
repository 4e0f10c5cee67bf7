"""A player's panel: coins, landmarks, and the cards in the order of their rolls."""

from PIL import Image

from bot.views.drawing.canvas import CENTRE, RIGHT, Canvas, Rect
from bot.views.drawing.fonts import SCALE, width_of
from bot.views.drawing.icons import COIN, LOCK
from bot.views.drawing.palette import AMBER, CREAM, FAINT, GOLD, GREEN, INK, MUTED, RED, WHITE
from bot.views.drawing.seats import draw_name, draw_panel
from bot.views.machi_koro.picture_art import LANDMARKS
from bot.views.machi_koro.picture_cards import NAMED_FROM, chip_width, city_card, city_chip
from bot.views.scene import Scene
from bot.views.words import Words
from core.games.machi_koro.data import LANDMARK_COSTS, Card
from core.games.machi_koro.state import City, State

_HEAD = 18.4
_LANDMARK = 27
# Few widths, so that the faces drawn for one city serve the next.
_WIDTHS = (43, 38, 31, 26.4, 23, 21.6)


def draw_city(canvas: Canvas, rect: Rect, scene: Scene[State], seat: int, lit: set[Card], gain: int) -> None:
    city, y = scene.state.cities[seat], rect.y + 9.8
    draw_panel(canvas, rect, scene, seat)
    x = _draw_landmarks(canvas, rect.right - 3, y, scene.state, city)
    x -= max(15, width_of(str(city.coins), 14)) + 4
    canvas.text(x, y, str(city.coins), 14)
    canvas.icon(x - 8.5, y, COIN, 13)
    x -= 18
    if gain:
        x -= canvas.text(x, y, f"{gain:+}".replace("-", "−"), 12, GREEN if gain > 0 else RED, RIGHT) + 3
    draw_name(canvas, rect.x + 5, y, x - rect.x - 5, scene, seat)
    row = Rect(rect.x + 3, rect.y + _HEAD, rect.width - 6, rect.height - _HEAD - 2)
    cards = [card for card in Card if card in city.cards]
    if len(cards) * _WIDTHS[-1] <= row.width:
        _draw_cards(canvas, row, city, cards, lit, scene.t)
    else:
        _draw_chips(canvas, row, city, cards, lit)


def _draw_landmarks(canvas: Canvas, right: float, y: float, state: State, city: City) -> float:
    left = right - _LANDMARK * len(state.options.landmarks)
    for index, landmark in enumerate(state.options.landmarks):
        tile = Rect(left + index * _LANDMARK + 1, y - 7.4, _LANDMARK - 1.6, 14.8)
        if landmark in city.landmarks:
            canvas.frame(tile, CREAM, AMBER, 4)
            canvas.icon(*tile.centre, LANDMARKS[landmark], 12.4)
        else:
            canvas.box(tile, FAINT, 4)
            canvas.icon(tile.x + 7, y, LANDMARKS[landmark], 11, faded=True)
            canvas.text(tile.x + 18.6, y, str(LANDMARK_COSTS[landmark]), 9.5, MUTED, CENTRE)
    return left


def _draw_cards(canvas: Canvas, row: Rect, city: City, cards: list[Card], lit: set[Card], t: Words) -> None:
    roomy = row.height >= 39
    width = next(w for w in _WIDTHS[0 if roomy else 2 :] if w * len(cards) <= row.width)
    height = round(row.height, 1)
    for index, card in enumerate(cards):
        x, name = row.x + index * width, t(f"mk-short-{card}") if width >= NAMED_FROM else ""
        canvas.paste(x, row.y, city_card(card, width, height, name, card in lit, not city.open(card)))
        y = row.bottom - (16.5 if name else 5.4)
        if card is Card.TECH_STARTUP:
            _draw_badge(canvas, x + width, y, str(city.invested), GOLD, INK)
        elif city.cards[card] > 1:
            _draw_badge(canvas, x + width, y, _copies(city, card), INK, WHITE)
        if card in city.closed:
            canvas.icon(x + 6, row.y + 17.5, LOCK, 10)


def _copies(city: City, card: Card) -> str:
    """Open ones out of all, if some but not all are closed."""
    copies = city.cards[card]
    return f"{city.open(card)}/{copies}" if 0 < city.open(card) < copies else f"×{copies}"


def _draw_badge(canvas: Canvas, right: float, y: float, label: str, colour: str, ink: str) -> None:
    width = max(10, width_of(label, 9.5) + 3.4)
    badge = Rect(right - width - 0.6, y - 5, width, 10)
    canvas.box(badge, colour, 3.6)
    canvas.text(*badge.centre, label, 9.5, ink, CENTRE)


def _draw_chips(canvas: Canvas, row: Rect, city: City, cards: list[Card], lit: set[Card]) -> None:
    notes = {card: _copies(city, card) if city.cards[card] > 1 else "" for card in cards}
    if Card.TECH_STARTUP in notes:
        notes[Card.TECH_STARTUP] = f"+{city.invested}"
    pictured = sum(chip_width(card, True, notes[card]) for card in cards) <= 2 * row.width - 20
    if not pictured:
        notes = {card: note.removeprefix("×") for card, note in notes.items()}
    height = round(row.height / 2, 1)
    chips = [
        city_chip(card, height, pictured, notes[card], card in lit, not city.open(card)) for card in cards
    ]
    half, lines = sum(chip.width for chip in chips) / 2, [list[Image.Image](), list[Image.Image]()]
    for chip in chips:
        lines[half < chip.width / 2].append(chip)
        half -= chip.width
    for index, line in enumerate(lines):
        canvas.paste(row.x, row.y + index * height, _strip(line, int(row.width * SCALE)))


def _strip(chips: list[Image.Image], room: int) -> Image.Image:
    """Squeezed if need be, which takes a city of nearly every kind."""
    strip, x = Image.new("RGB", (sum(chip.width for chip in chips), chips[0].height)), 0
    for chip in chips:
        strip.paste(chip, (x, 0))
        x += chip.width
    return strip if x <= room else strip.resize((room, strip.height), Image.Resampling.BILINEAR)

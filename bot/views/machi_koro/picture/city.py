"""A player's panel: coins, landmarks, and the cards in the order of their rolls."""

from PIL import Image

from bot.views.drawing.canvas import CENTRE, Canvas, Rect
from bot.views.drawing.fonts import SCALE, size_to_fit
from bot.views.drawing.palette import GOLD, INK, RED
from bot.views.drawing.seats import draw_panel
from bot.views.machi_koro.picture.cards import BAND, Room, chip_width, city_card, city_chip, name_to_fit
from bot.views.machi_koro.picture.race import draw_standing
from bot.views.machi_koro.picture.roll import Roll
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.machi_koro.data import Card
from core.games.machi_koro.state import City, State

_HEAD = 19
# Few widths, so that the faces drawn for one city serve the next.
_WIDTHS = (57.5, 49, 43, 38, 31, 26.5, 23, 21.5)
_NAMED_FROM = 38


def draw_city(canvas: Canvas, rect: Rect, view: TableView[State], seat: int, roll: Roll | None) -> None:
    city, lit = (
        view.state.cities[seat],
        {card for owner, card in roll.fired if owner == seat} if roll else set(),
    )
    draw_panel(canvas, rect, view, seat)
    draw_standing(canvas, rect._replace(y=rect.y + 1, height=_HEAD - 1), view, seat, roll)
    row = Rect(rect.x + 3, rect.y + _HEAD, rect.width - 6, rect.height - _HEAD - 1.5)
    cards = [card for card in Card if card in city.cards]
    if len(cards) * _WIDTHS[-1] <= row.width:
        _draw_cards(canvas, row, city, cards, lit, view.t)
    else:
        _draw_chips(canvas, row, city, cards, lit)


def _draw_cards(
    canvas: Canvas, row: Rect, city: City, cards: list[Card], lit: set[Card], t: Translator
) -> None:
    roomy = row.height >= 38
    width = next(w for w in _WIDTHS[0 if roomy else 4 :] if w * len(cards) <= row.width)
    for index, card in enumerate(cards):
        name = name_to_fit(card, width, t) if width >= _NAMED_FROM else ""
        _draw_card(
            canvas, Rect(row.x + index * width, row.y, width, row.height), city, card, name, card in lit
        )


def _draw_card(canvas: Canvas, rect: Rect, city: City, card: Card, name: str, lit: bool) -> None:
    note, half = _note(city, card), rect.width / 2
    y = rect.centre[1] + (1 if name else BAND / 2)
    if not note:
        room, slot = Room.NONE, rect
    elif not name and rect.height >= 39:
        room, slot = Room.UNDER, Rect(rect.x + 2, rect.bottom - 11, rect.width - 4, 9)
    elif name or len(note) <= 2:
        room, slot = Room.BESIDE, Rect(rect.x + half + 1, y - 4.5, half - 3, 9)
        note = note if slot.width >= 10 else note[1:]
    else:
        room, slot = Room.INSTEAD, Rect(rect.x + 2, y - 4.5, rect.width - 4, 9)
    canvas.paste(
        rect.x, rect.y, city_card(card, rect.width, rect.height, name, room, lit, not city.open(card))
    )
    if card is Card.TECH_STARTUP:
        canvas.box(slot, GOLD, 4)
    colour = RED if card in city.closed else INK
    canvas.text(*slot.centre, note, size_to_fit(note, 10.5, slot.width), colour, CENTRE)


def _note(city: City, card: Card) -> str:
    """The coins invested, or the copies: open ones out of all, if only some are closed."""
    copies = city.cards[card]
    if card is Card.TECH_STARTUP:
        return f"+{city.invested}"
    if 0 < city.open(card) < copies:
        return f"{city.open(card)}/{copies}"
    return f"×{copies}" if copies > 1 else ""


def _draw_chips(canvas: Canvas, row: Rect, city: City, cards: list[Card], lit: set[Card]) -> None:
    notes = {card: _note(city, card) for card in cards}
    pictured = sum(chip_width(card, True, notes[card]) for card in cards) <= 2 * row.width - 20
    height = int(row.height) / 2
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
    """Draws cards in a row, squeezed if need be, which takes a city of nearly every kind."""
    strip, x = Image.new("RGB", (sum(chip.width for chip in chips), chips[0].height)), 0
    for chip in chips:
        strip.paste(chip, (x, 0))
        x += chip.width
    return strip if x <= room else strip.resize((room, strip.height), Image.Resampling.BILINEAR)

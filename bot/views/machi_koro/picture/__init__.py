"""The board of Machi Koro as a picture."""

from bot.views.drawing.canvas import MARGIN, RIGHT, TALLEST, WIDTH, Canvas, Rect
from bot.views.drawing.palette import GOLD, INK, PALE, TABLE, WHITE
from bot.views.drawing.seats import MARKS, draw_turn, names_of
from bot.views.machi_koro.picture.art import CARDS, DICE
from bot.views.machi_koro.picture.city import draw_city
from bot.views.machi_koro.picture.market import draw_market, shelves_for
from bot.views.machi_koro.picture.roll import Roll, latest_roll
from bot.views.table_view import TableView
from core.games.machi_koro.data import Card
from core.games.machi_koro.state import State

_BAR = 30
_CITIES = _BAR + 3
_GAP = 3
_LOWEST_CITY, _TALLEST_CITY = 56, 66


def draw(view: TableView[State]) -> bytes:
    seats, roll = len(view.state.cities), latest_roll(view)
    room = TALLEST - _CITIES - 1
    shelves = shelves_for(view.state.options, room - seats * _LOWEST_CITY)
    step = min(_TALLEST_CITY, (room - shelves.height) // seats)
    market = _CITIES + seats * step
    canvas = Canvas(WIDTH, market + shelves.height + 1, TABLE)
    _draw_bar(canvas, view, roll)
    for seat in range(seats):
        rect = Rect(MARGIN, _CITIES + seat * step, WIDTH - 2 * MARGIN, step - _GAP)
        lit = {card for owner, card in roll.fired if owner == seat} if roll else set()
        draw_city(canvas, rect, view, seat, lit, roll.gains[seat] if roll else 0)
    draw_market(canvas, market, shelves, view)
    return canvas.encode()


def _draw_bar(canvas: Canvas, view: TableView[State], roll: Roll | None) -> None:
    canvas.box(Rect(0, 0, WIDTH, _BAR), INK)
    if roll:
        _draw_roll(canvas, view, roll)
    else:
        canvas.text(MARGIN + 4, _BAR / 2, view.t("game-machi_koro"), 15, WHITE)
    progress = view.t("pic-round", round=view.state.round)
    canvas.text(WIDTH - MARGIN - 4, 8, progress, 9.5, PALE, RIGHT, bold=False)
    draw_turn(canvas, 21, 134, view)


def _draw_roll(canvas: Canvas, view: TableView[State], roll: Roll) -> None:
    x, y = MARGIN + 2.0, _BAR / 2
    for face in roll.dice:
        canvas.icon(x + 11, y, DICE[face], 22)
        x += 25
    if roll.bonus:
        x += canvas.text(x, y, f"+{roll.bonus}", 13, WHITE) + 2
    x += canvas.text(x + 1, y, "=", 14, PALE) + 4
    x += canvas.text(x, y, str(sum(roll.dice) + roll.bonus), 21, GOLD) + 9
    canvas.icon(x + 5.5, 21, MARKS[roll.seat], 11)
    canvas.text(x + 14, 21, names_of(view)[roll.seat], 11, WHITE, room=200 - x)
    x += canvas.text(x, 8, view.t("pic-rolled"), 9.5, PALE, bold=False)
    if roll.tuna:
        canvas.icon(x + 16, 8, CARDS[Card.TUNA_BOAT], 14)
        for index, face in enumerate(roll.tuna):
            canvas.icon(x + 32 + 13.5 * index, 8, DICE[face], 12)

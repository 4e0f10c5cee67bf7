"""What each total would bring the reader, or on a shared board the mover, whoever rolls it."""

from bot.views.drawing.canvas import CENTRE, LEGIBLE, MARGIN, WIDTH, Canvas, Rect
from bot.views.drawing.fonts import width_of
from bot.views.drawing.marks import mark_of
from bot.views.drawing.palette import GOLD, GREEN, INK, MUTED, RED, WASH, WHITE, tint
from bot.views.table_view import TableView
from bot.views.translator import signed
from core.games.machi_koro import prospects
from core.games.machi_koro.data import ONE_DIE
from core.games.machi_koro.state import Phase, State

_ROW = 13
_HEAD_ROWS = 2
_LABELS = 72
_HEAD = tint(INK, 2 / 12)


def height(seats: int) -> float:
    return (_HEAD_ROWS + seats) * _ROW + 1


def draw_strip(canvas: Canvas, top: float, view: TableView[State]) -> None:
    state, t, seats = view.state, view.t, len(view.state.cities)
    earner = state.seat if view.own_seat is None else view.own_seat
    totals, left = prospects.totals(state), MARGIN + _LABELS
    step = (WIDTH - MARGIN - left - 1) / len(totals)

    def cell(row: int, total: int) -> Rect:
        return Rect(left + (total - 1) * step, top + row * _ROW, step, _ROW)

    canvas.box(Rect(MARGIN, top, WIDTH - 2 * MARGIN, height(seats)), WHITE, 4)
    canvas.box(Rect(MARGIN, top, WIDTH - 2 * MARGIN, _HEAD_ROWS * _ROW), _HEAD, 4)
    _draw_title(canvas, top + _ROW / 2, view, earner)
    canvas.text(MARGIN + 4, top + 1.5 * _ROW, t("pic-total"), LEGIBLE, bold=False)
    for total in totals:
        # Once the roll has been paid, the strip is about the next.
        if state.phase in (Phase.REROLL, Phase.HARBOR) and total == state.total:
            canvas.box(cell(1, total), GOLD, 3)
        canvas.text(*cell(1, total).centre, str(total), LEGIBLE, INK, CENTRE)

    for row in range(_HEAD_ROWS, _HEAD_ROWS + seats):
        roller = (state.seat + row - _HEAD_ROWS) % seats
        y, reach = top + (row + 0.5) * _ROW, prospects.reach(state, roller)
        label = canvas.text(MARGIN + 4, y, t("pic-rolled-by"), LEGIBLE, bold=False)
        canvas.icon(MARGIN + 13 + label, y, mark_of(view, roller), 12)
        for total in reach:
            _draw_gain(canvas, cell(row, total), prospects.of_total(state, roller, total).gains[earner])
        if len(reach) == ONE_DIE:
            x = (cell(row, ONE_DIE).right + WIDTH - MARGIN) / 2
            canvas.text(x, y, t("pic-needs-station"), LEGIBLE, MUTED, CENTRE, bold=False)


def _draw_title(canvas: Canvas, y: float, view: TableView[State], earner: int) -> None:
    name, words = view.t("pic-you") if earner == view.own_seat else view.names[earner], view.t("pic-income")
    x = MARGIN + 17.0
    canvas.icon(x - 8, y, mark_of(view, earner), 12)
    x += canvas.name(x, y, name, LEGIBLE, WIDTH - MARGIN - x - width_of(words, LEGIBLE, False) - 8, INK)
    canvas.text(x, y, f": {words}", LEGIBLE, bold=False)


def _draw_gain(canvas: Canvas, cell: Rect, coins: int) -> None:
    if not coins:
        canvas.text(*cell.centre, "0", LEGIBLE, MUTED, CENTRE, bold=False)
        return
    colour = GREEN if coins > 0 else RED
    canvas.box(cell.inset(0.5), tint(colour, WASH), 3)
    text = signed(coins)
    if width_of(text, LEGIBLE) > cell.width:  # the colour still tells a gain from a loss
        text = str(min(abs(coins), 999))
    canvas.text(*cell.centre, text, LEGIBLE, colour, CENTRE)

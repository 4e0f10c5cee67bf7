"""What each total would bring the player whose turn it is: on their own roll, and on the next player's."""

from bot.views.drawing.canvas import CENTRE, LEGIBLE, MARGIN, WIDTH, Canvas, Rect
from bot.views.drawing.fonts import width_of
from bot.views.drawing.marks import mark_of
from bot.views.drawing.palette import GOLD, GREEN, INK, LINE, MUTED, RED, WASH, WHITE, tint
from bot.views.machi_koro.labels import signed
from bot.views.machi_koro.picture.art import DICE
from bot.views.table_view import TableView
from core.games.machi_koro import prospects
from core.games.machi_koro.data import ONE_DIE
from core.games.machi_koro.state import Phase, State

_ROW = 13
HEIGHT = 3 * _ROW + 1
_LABELS = 76
_HEAD = tint(INK, 2 / 12)


def draw_strip(canvas: Canvas, top: float, view: TableView[State]) -> None:
    state, t = view.state, view.t
    totals, left = prospects.totals(state), MARGIN + _LABELS
    step = (WIDTH - MARGIN - left - 1) / len(totals)

    def cell(row: int, total: int) -> Rect:
        return Rect(left + (total - 1) * step, top + row * _ROW, step, _ROW)

    canvas.box(Rect(MARGIN, top, WIDTH - 2 * MARGIN, HEIGHT), WHITE, 4)
    canvas.box(Rect(MARGIN, top, WIDTH - 2 * MARGIN, _ROW), _HEAD, 4)
    canvas.icon(MARGIN + 9, top + _ROW / 2, mark_of(view, state.seat), 12)
    canvas.text(MARGIN + 17, top + _ROW / 2, t("pic-income"), LEGIBLE)
    canvas.icon(left - 7, top + _ROW / 2, DICE[5], 11)
    for total in totals:
        # Once the roll has been paid, the strip is about the next.
        if state.phase in (Phase.REROLL, Phase.HARBOR) and total == state.total:
            canvas.box(cell(0, total), GOLD, 3)
        canvas.text(*cell(0, total).centre, str(total), LEGIBLE, INK, CENTRE)

    for row, roller in enumerate((state.seat, state.next_seat), 1):
        y, reach = top + (row + 0.5) * _ROW, prospects.reach(state, roller)
        label = canvas.text(MARGIN + 4, y, t("pic-rolled-by"), LEGIBLE, bold=False)
        canvas.icon(MARGIN + 13 + label, y, mark_of(view, roller), 12)
        for total in reach:
            _draw_gain(canvas, cell(row, total), prospects.of_total(state, roller, total).gains[state.seat])
        if len(reach) == ONE_DIE:
            x = (cell(row, ONE_DIE).right + WIDTH - MARGIN) / 2
            canvas.text(x, y, t("pic-needs-station"), LEGIBLE, MUTED, CENTRE, bold=False)


def _draw_gain(canvas: Canvas, cell: Rect, coins: int) -> None:
    if not coins:
        canvas.box(Rect(cell.centre[0] - 2, cell.centre[1] - 0.5, 4, 1), LINE)
        return
    colour = GREEN if coins > 0 else RED
    canvas.box(cell.inset(0.5), tint(colour, WASH), 3)
    text = signed(coins)
    if width_of(text, LEGIBLE) > cell.width:  # the colour still tells a gain from a loss
        text = str(min(abs(coins), 999))
    canvas.text(*cell.centre, text, LEGIBLE, colour, CENTRE)

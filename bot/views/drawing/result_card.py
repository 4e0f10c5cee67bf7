"""A finished game in one picture: the standings, the chances, and the turning point."""

from typing import Any

from bot.views.drawing.canvas import LEGIBLE, RIGHT, WIDTH, Canvas, Rect
from bot.views.drawing.chart import plot_chances, titled
from bot.views.drawing.fonts import without_symbols
from bot.views.drawing.marks import mark_of
from bot.views.drawing.palette import CREAM, GLOW, MUTED
from bot.views.drawing.seats import draw_name
from bot.views.games import VIEWS, title
from bot.views.table_view import TableView
from bot.views.translator import plain
from core.ai.review import Review

_ROW, _CHART, _NOTE = 17, 120, 38


def draw_result_card(view: TableView[Any], review: Review[Any, Any]) -> bytes:
    table, t = view.table, view.t
    plot = Rect(36, 56 + _ROW * len(table.seats), 300, _CHART)
    note = Rect(10, plot.bottom + 21, WIDTH - 20, _NOTE)
    height = (note.bottom if review.turning_point else note.y) + 10
    canvas = titled(title(t, table.game), height, without_symbols(plain(VIEWS[table.game].progress(view))))
    _draw_standings(canvas, view)
    canvas.text(12, plot.y - 13, t("pic-chances"), LEGIBLE, MUTED, bold=False)
    if point := review.turning_point:
        step = plot.width / (len(review.chances) - 1)
        canvas.box(Rect(plot.x + step * point.row - 1, plot.y, step + 2, plot.height), GLOW)
        _draw_note(canvas, note, view, review, point.row)
    plot_chances(canvas, plot, view, review.chances, review.rounds)
    return canvas.encode()


def _draw_standings(canvas: Canvas, view: TableView[Any]) -> None:
    table, t = view.table, view.t
    assert table.outcome
    for row, (place, seat) in enumerate(
        sorted((place, seat) for seat, place in enumerate(table.outcome.places))
    ):
        y, absent = 38 + _ROW * row, table.outcome.placings[seat].forfeited
        score = t("pic-absent") if absent else without_symbols(plain(VIEWS[table.game].score(view, seat)))
        canvas.text(22, y, str(place), 12, MUTED, RIGHT)
        width = canvas.text(WIDTH - 12, y, score, LEGIBLE, align=RIGHT, bold=False)
        draw_name(canvas, 28, y, WIDTH - 46 - width, view, seat)


def _draw_note(canvas: Canvas, rect: Rect, view: TableView[Any], review: Review[Any, Any], row: int) -> None:
    winner, t = view.table.winners[0], view.t
    before, after = (round(100 * review.chances[each][winner]) for each in (row, row + 1))
    canvas.box(rect, CREAM, 5)
    canvas.box(Rect(rect.x + 6, rect.y + 6, 10, 10), GLOW, 2)
    canvas.text(rect.x + 21, rect.y + 11, t("pic-turning-point", round=review.rounds[row]), 12)
    canvas.icon(rect.x + 11, rect.y + 27, mark_of(view, winner), 13)
    width = canvas.name(rect.x + 21, rect.y + 27, view.names[winner], LEGIBLE, 120)
    canvas.text(
        rect.x + 25 + width, rect.y + 27, t("pic-swing", before=before, after=after), LEGIBLE, bold=False
    )

"""How a seat is shown: its mark, its name, its panel, and the line that says whose turn it is."""

from typing import Any

from bot.views.drawing.canvas import LEGIBLE, MARGIN, RIGHT, WIDTH, Canvas, Rect
from bot.views.drawing.fonts import width_of
from bot.views.drawing.icons import TROPHY
from bot.views.drawing.marks import colour_of, mark_of
from bot.views.drawing.palette import AMBER, INK, PALE, WHITE
from bot.views.table_view import TableView


def mover(view: TableView[Any]) -> int | None:
    """Who is to decide, which during a deal need not be whose turn it is."""
    actor = view.table.actor
    return view.state.seat if actor is not None and actor < 0 else actor


def draw_panel(canvas: Canvas, rect: Rect, view: TableView[Any], seat: int) -> None:
    if seat == mover(view):
        canvas.frame(rect.inset(-0.5), WHITE, colour_of(view, seat), 6.5, 1.5)
    elif seat in view.table.winners:
        canvas.frame(rect.inset(-0.5), WHITE, AMBER, 6.5, 1.5)
    else:
        canvas.box(rect, WHITE, 6)


def draw_name(
    canvas: Canvas, x: float, y: float, room: float, view: TableView[Any], seat: int, colour: str = INK
) -> None:
    canvas.icon(x + 6.5, y, mark_of(view, seat), 13)
    won = seat in view.table.winners
    width = canvas.name(x + 17, y, view.names[seat], 12, room - 17 - 15 * won, colour)
    if won:
        canvas.icon(x + width + 26, y, TROPHY, 13)


def draw_turn(canvas: Canvas, y: float, room: float, view: TableView[Any]) -> None:
    """Whose turn it is, or how the game ended, at the right of the dark bar."""
    seat, best, x = mover(view), view.table.winners, WIDTH - MARGIN - 4.0
    if seat is not None:
        label = view.t("pic-turn" if seat == view.state.seat else "pic-answers")
    elif len(best) == 1:
        seat, label = best[0], view.t("pic-winner")
    else:
        canvas.text(x, y, view.t("pic-shared") if best else view.t("pic-stopped"), 12, WHITE, RIGHT)
        return
    room -= width_of(label, LEGIBLE, False) + 21
    x -= canvas.name(x, y, view.names[seat], 12, room, WHITE, RIGHT)
    canvas.icon(x - 9.5, y, mark_of(view, seat), 13)
    canvas.text(x - 20, y, label, LEGIBLE, PALE, RIGHT, bold=False)

"""How a seat is shown: its mark, its name, its panel, and the line that says whose turn it is."""

from typing import Any

from bot.views.drawing.canvas import MARGIN, RIGHT, WIDTH, Canvas, Rect
from bot.views.drawing.fonts import spellable, width_of
from bot.views.drawing.icons import TROPHY
from bot.views.drawing.palette import AMBER, INK, PALE, SEATS, WHITE
from bot.views.table_view import TableView
from core.table.model import Status
from core.table.results import winners

# In the order of the text's marks: circle, triangle, heart, diamond, star, square.
_STAR = "12 2.6 14.8 9 21.6 9.6 16.4 14.2 18 21 12 17.4 6 21 7.6 14.2 2.4 9.6 9.2 9 12 2.6"
_SHAPES = (
    "{0} disc 12 12 10",
    "{0} poly 12 3 22 20.5 2 20.5; {0} line 2 12 3 22 20.5 2 20.5 12 3",
    "{0} disc 7.2 8.6 6; {0} disc 16.8 8.6 6; {0} poly 2.8 12.7 12 8 21.2 12.7 12 22.5",
    "{0} poly 12 1.5 22.5 12 12 22.5 1.5 12; {0} line 1.6 12 1.5 22.5 12 12 22.5 1.5 12 12 1.5",
    f"crust line 3.4 {_STAR}; gold poly {_STAR}; gold line 1 {_STAR}",
    "{0} box 2.5 2.5 19 19 3",
)
MARKS = tuple(shape.format(colour) for shape, colour in zip(_SHAPES, SEATS, strict=True))


def names_of(view: TableView[Any]) -> list[str]:
    """What the font can spell of each name, all different."""
    names: list[str] = []
    for seat, full in enumerate(view.names):
        name = spellable(full)
        if name != full and not any(char.isalpha() for char in name):
            name = f"{view.t('name-player')} {seat + 1}"
        while name in names:
            name = f"{name} {seat + 1}"
        names.append(name)
    return names


def mover(view: TableView[Any]) -> int | None:
    return view.state.seat if view.table.status is Status.PLAYING else None


def draw_panel(canvas: Canvas, rect: Rect, view: TableView[Any], seat: int) -> None:
    if seat == mover(view):
        canvas.frame(rect.inset(-0.5), WHITE, SEATS[seat], 6.5, 1.5)
    elif seat in winners(view.table):
        canvas.frame(rect.inset(-0.5), WHITE, AMBER, 6.5, 1.5)
    else:
        canvas.box(rect, WHITE, 6)


def draw_name(
    canvas: Canvas, x: float, y: float, room: float, view: TableView[Any], seat: int, colour: str = INK
) -> None:
    canvas.icon(x + 6.5, y, MARKS[seat], 13)
    won = seat in winners(view.table)
    width = canvas.text(x + 17, y, names_of(view)[seat], 12, colour, room=room - 17 - 15 * won)
    if won:
        canvas.icon(x + width + 26, y, TROPHY, 13)


def draw_turn(canvas: Canvas, y: float, room: float, view: TableView[Any]) -> None:
    """Whose turn it is, or how the game ended, at the right of the dark bar."""
    seat, best, x = mover(view), winners(view.table), WIDTH - MARGIN - 4.0
    if seat is not None:
        label = view.t("pic-turn")
    elif len(best) == 1:
        seat, label = best[0], view.t("pic-winner")
    else:
        canvas.text(x, y, view.t("pic-shared") if best else view.t("pic-stopped"), 12, WHITE, RIGHT)
        return
    room -= width_of(label, 11, False) + 21
    x -= canvas.text(x, y, names_of(view)[seat], 12, WHITE, RIGHT, room=room)
    canvas.icon(x - 9.5, y, MARKS[seat], 13)
    canvas.text(x - 20, y, label, 11, PALE, RIGHT, bold=False)

"""How a seat is shown: its mark, its name, its panel, and the line that says whose turn it is."""

from typing import Any

from bot.views.drawing.canvas import LEGIBLE, MARGIN, RIGHT, WIDTH, Canvas, Rect
from bot.views.drawing.fonts import spellable, width_of
from bot.views.drawing.icons import TROPHY
from bot.views.drawing.palette import AMBER, INK, PALE, SEATS, WHITE
from bot.views.table_view import TableView
from core.table.results import winners

_EYES = "ink disc 8.3 13 1.3; ink disc 15.7 13 1.3"
# In the order of the text's marks: fox, panda, chick, pig, bear, koala.
_FACES = (
    "{0} poly 2 1 9.5 6 14.5 6 22 1 23 14 12 23 1 14; white poly 1.2 14 8 15 12 21 16 15 22.8 14 12 23;"
    f"{_EYES}; ink disc 12 21 1.7",
    "{0} disc 4.6 5.4 4; {0} disc 19.4 5.4 4; {0} oval 12 13.5 10.6 9.6; white oval 12 13.5 9.7 8.7;"
    "{0} oval 7.8 12.6 2.5 3; {0} oval 16.2 12.6 2.5 3; {0} oval 12 17.6 1.9 1.3",
    "{0} disc 12 13.5 10; gold disc 12 13.5 9; {0} line 1.8 12 4 10.5 1.2; {0} line 1.8 12 4 14.5 1.6;"
    f"{_EYES}; orange poly 9 15.5 15 15.5 12 20",
    "{0} poly 1.5 2 10 5 3.5 11; {0} poly 22.5 2 14 5 20.5 11; pink oval 12 13.8 10.4 9.2;"
    f"{{0}} oval 12 17.4 4.6 3.2; {_EYES}; wine disc 10.4 17.4 0.9; wine disc 13.6 17.4 0.9",
    "{0} disc 5 5 3.6; {0} disc 19 5 3.6; {0} disc 12 13.4 9.8; cream oval 12 18 4.4 3.6;"
    f"{_EYES}; ink oval 12 16.8 1.8 1.3",
    "{0} disc 4.4 8 4.4; {0} disc 19.6 8 4.4; white disc 4 8.4 2.2; white disc 20 8.4 2.2;"
    f"steel oval 12 14 8.8 8.4; {_EYES}; ink oval 12 16 2.2 3.2",
)
MARKS = tuple(face.format(colour) for face, colour in zip(_FACES, SEATS, strict=True))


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
    """Who is to decide, which during a deal need not be whose turn it is."""
    actor = view.table.actor
    return view.state.seat if actor is not None and actor < 0 else actor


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
        label = view.t("pic-turn" if seat == view.state.seat else "pic-answers")
    elif len(best) == 1:
        seat, label = best[0], view.t("pic-winner")
    else:
        canvas.text(x, y, view.t("pic-shared") if best else view.t("pic-stopped"), 12, WHITE, RIGHT)
        return
    room -= width_of(label, LEGIBLE, False) + 21
    x -= canvas.text(x, y, names_of(view)[seat], 12, WHITE, RIGHT, room=room)
    canvas.icon(x - 9.5, y, MARKS[seat], 13)
    canvas.text(x - 20, y, label, LEGIBLE, PALE, RIGHT, bold=False)

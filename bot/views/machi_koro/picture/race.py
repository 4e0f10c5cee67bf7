"""The race for landmarks: a line for each of the mover's rivals, with their coins."""

from bot.views.drawing.canvas import LEGIBLE, MARGIN, RIGHT, WIDTH, Canvas, Rect
from bot.views.drawing.fonts import width_of
from bot.views.drawing.icons import COIN
from bot.views.drawing.palette import AMBER, FAINT, GLOW, GREEN, MUTED, RED
from bot.views.drawing.seats import draw_name, draw_panel
from bot.views.machi_koro.picture.art import LANDMARKS
from bot.views.machi_koro.picture.roll import Roll
from bot.views.table_view import TableView
from bot.views.translator import signed
from core.games.machi_koro.state import Phase, State

_LINE = 17.5
_GAP = 3
_BEFORE_BUILDING = (Phase.CHOICE, Phase.BUILD)


def height(rivals: int) -> float:
    return _LINE * -(-rivals // _columns(rivals))


def draw_race(canvas: Canvas, top: float, view: TableView[State], roll: Roll | None) -> None:
    rivals = sorted(view.state.opponents)
    columns = _columns(len(rivals))
    step = (WIDTH - 2 * MARGIN + _GAP) / columns
    for at, seat in enumerate(rivals):
        rect = Rect(MARGIN + at % columns * step, top + at // columns * _LINE, step - _GAP, _LINE - 1.5)
        draw_panel(canvas, rect, view, seat)
        draw_standing(canvas, rect, view, seat, roll)


def draw_standing(canvas: Canvas, rect: Rect, view: TableView[State], seat: int, roll: Roll | None) -> None:
    """A player's name, coins and landmarks. A full-width line adds words, and what the last roll brought."""
    city, landmarks, y = view.state.cities[seat], view.state.options.landmarks, rect.centre[1]
    wide = rect.width > WIDTH / 2
    side = 19 if wide else 12.5
    x = rect.right - 3 - side * len(landmarks)
    for index, landmark in enumerate(landmarks):
        tile = Rect(x + index * side, y - 7, side - 1, 14)
        if built := landmark in city.landmarks:
            canvas.frame(tile, GLOW, AMBER, 3)
        else:
            canvas.box(tile, FAINT, 3)
        canvas.icon(*tile.centre, LANDMARKS[landmark], 11.5 if wide else 9.5, faded=not built)
    if wide:
        words = view.t("pic-built", built=len(city.landmarks), all=len(landmarks))
        x -= canvas.text(x - 4, y, words, LEGIBLE, MUTED, RIGHT, bold=False) + 10
    x -= max(14, width_of(str(city.coins), 13)) + 2
    canvas.text(x, y, str(city.coins), 13)
    canvas.icon(x - 7.5, y, COIN, 12)
    x -= 16
    # Once something has been built, the gain would no longer add up with the purse.
    if wide and roll and view.state.phase in _BEFORE_BUILDING and (gain := roll.gains[seat]):
        x -= canvas.text(x, y, signed(gain), 12, GREEN if gain > 0 else RED, RIGHT) + 3
    draw_name(canvas, rect.x + 4, y, x - rect.x - 4, view, seat)


def _columns(rivals: int) -> int:
    return 1 if rivals <= 2 else 2

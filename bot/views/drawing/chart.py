"""Each seat's chance of winning, round by round."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from PIL import Image, ImageDraw

from bot.views.drawing.canvas import CENTRE, LEGIBLE, MARGIN, RIGHT, WIDTH, Canvas, Rect, pixels
from bot.views.drawing.marks import colour_of, mark_of
from bot.views.drawing.palette import FAINT, INK, LINE, MUTED, PALE, TABLE, WHITE, rgb
from bot.views.drawing.seats import draw_name
from bot.views.table_view import TableView

_PLOT = Rect(36, 38, 300, 140)
_MOST_POINTS = 100
_MARK = 11
_FINENESS = 3

Point = tuple[float, float]


def draw_chances(
    view: TableView[Any],
    chances: list[list[float]],
    rounds: Sequence[int] = (),
    marked: Sequence[tuple[int, int]] = (),
) -> bytes:
    """`marked` are the rows and seats at which to put the numbers 1, 2 and so on."""
    seats = len(chances[0])
    columns = 2 if seats in (2, 4) else 3
    legend, room = _PLOT.bottom + 30, (WIDTH - 24) / columns
    canvas = titled(view.t("pic-chances"), legend + 18 * -(-seats // columns))
    plot_chances(canvas, _PLOT, view, chances, rounds)
    for number, (row, seat) in enumerate(marked, 1):
        x, y = (
            _PLOT.x + _PLOT.width * row / (len(chances) - 1),
            _PLOT.bottom - _PLOT.height * chances[row][seat],
        )
        canvas.box(Rect(x - 7, y - 7, 14, 14), INK, 7)
        canvas.text(x, y, str(number), LEGIBLE, WHITE, CENTRE)
    for seat in range(seats):
        draw_name(canvas, 12 + seat % columns * room, legend + seat // columns * 18, room - 4, view, seat)
    return canvas.encode()


def titled(title: str, height: float, aside: str = "") -> Canvas:
    """Gives a white sheet under a dark bar, with room for its content from 26 down."""
    canvas = Canvas(WIDTH, height, TABLE)
    canvas.box(Rect(0, 0, WIDTH, 22), INK)
    room = WIDTH - 4 * MARGIN - canvas.text(WIDTH - MARGIN - 4, 11, aside, LEGIBLE, PALE, RIGHT, bold=False)
    canvas.text(MARGIN + 4, 11, title, 12, WHITE, room=room)
    canvas.box(Rect(MARGIN, 26, WIDTH - 2 * MARGIN, height - 26 - MARGIN), WHITE, 6)
    return canvas


def plot_chances(
    canvas: Canvas, plot: Rect, view: TableView[Any], chances: list[list[float]], rounds: Sequence[int]
) -> None:
    """`rounds` has the round of each row. Without it, a round is taken to be a turn for every seat."""
    seats = len(chances[0])
    _draw_axes(canvas, plot, view, rounds or [1 + turn // seats for turn in range(len(chances))])
    curves = [_curve(plot, [row[seat] for row in chances]) for seat in range(seats)]
    # The winner's curve goes on top.
    order = sorted(range(seats), key=lambda seat: chances[-1][seat])
    for seat in order:
        draw_curve(canvas, plot, curves[seat], colour_of(view, seat))
    for seat, y in zip(order, _apart(plot, [curves[seat][-1][1] for seat in order]), strict=True):
        # Marks along a curve tell it from the others without its colour. Two need only those at their ends.
        for part in range(3 if seats > 2 else 0):
            share = (part + (seat + 1) / (seats + 1)) / 3
            canvas.icon(*curves[seat][int(share * (len(curves[seat]) - 1))], mark_of(view, seat), _MARK - 1)
        canvas.icon(plot.right + 9, y, mark_of(view, seat), _MARK)


def _draw_axes(canvas: Canvas, plot: Rect, view: TableView[Any], rounds: Sequence[int]) -> None:
    for percent in range(0, 101, 25):
        y = plot.bottom - plot.height * percent / 100
        canvas.box(Rect(plot.x, y - 0.5, plot.width, 1), FAINT if percent % 50 else LINE)
        canvas.text(plot.x - 4, y, f"{percent}%", 9.5, MUTED, RIGHT, bold=False)
    y = plot.bottom + 11
    canvas.text(plot.x - 4, y, view.t("pic-rounds"), 9.5, MUTED, RIGHT, bold=False)
    last = rounds[-1]
    step = next((step for step in (1, 2, 5, 10, 20, 50, 100, 200) if last <= 8 * step), last // 5)
    for number in range(step, last + 1, step):
        x = plot.x + plot.width * bisect_left(rounds, number) / max(1, len(rounds) - 1)
        canvas.box(Rect(x - 0.5, plot.bottom, 1, 3), LINE)
        canvas.text(max(x, plot.x + 3), y, str(number), 9.5, MUTED, CENTRE, bold=False)


def _curve(plot: Rect, chances: list[float]) -> list[Point]:
    """Gives a curve's points. A long game is averaged, but for its start and its result."""
    if len(chances) == 1:
        chances = chances * 2
    last = len(chances) - 1
    stride = -(-last // _MOST_POINTS)
    points = [(0.0, chances[0])]
    for start in range(1, last, stride):
        run = chances[start : min(start + stride, last)]
        points.append((start + (len(run) - 1) / 2, sum(run) / len(run)))
    points.append((last, chances[last]))
    return [(plot.x + plot.width * at / last, plot.bottom - plot.height * value) for at, value in points]


def draw_curve(canvas: Canvas, plot: Rect, curve: list[Point], colour: str) -> None:
    left, top = pixels(plot.x - 2), pixels(min(y for _, y in curve) - 2)
    width, height = pixels(plot.width + 4), pixels(max(y for _, y in curve) + 2) - top
    mask = Image.new("L", (width * _FINENESS, height * _FINENESS))
    pen, radius = ImageDraw.Draw(mask), pixels(0.9 * _FINENESS)
    points = [
        (pixels(x * _FINENESS) - left * _FINENESS, pixels(y * _FINENESS) - top * _FINENESS) for x, y in curve
    ]
    pen.line(points, 255, 2 * radius)
    for point in points:
        pen.circle(point, radius - 1, 255)
    canvas.image.paste(rgb(colour), (left, top), mask.reduce(_FINENESS))


def _apart(plot: Rect, heights: list[float]) -> list[float]:
    """Moves the marks at the ends of the curves, given lowest first, so that none hides another."""
    spread: list[float] = []
    for index, y in enumerate(heights):
        highest = plot.y + _MARK * (len(heights) - 1 - index)
        spread.append(max(highest, min(y, spread[-1] - _MARK) if spread else y))
    return spread

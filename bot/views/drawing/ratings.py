"""Ratings in pictures: a group's best this month and of all time, and one person's course."""

from dataclasses import dataclass, field
from typing import Literal

from bot.views.drawing.canvas import LEGIBLE, RIGHT, WIDTH, Canvas, Rect
from bot.views.drawing.chart import draw_curve, titled
from bot.views.drawing.fonts import name_size, spelled
from bot.views.drawing.palette import BLUE, CREAM, FAINT, LINE, MUTED
from bot.views.games import title
from bot.views.table_view import told_apart
from bot.views.translator import Translator
from core.results.ratings import Rating

_ROW, _HEADINGS, _COLUMN, _NAME = 13, 34, 164, 76
_COURSE = 112


@dataclass(frozen=True)
class Top:
    month: int
    """From 1 to 12."""
    rankings: dict[str, tuple[list[Rating], list[Rating]]]
    """By game: this month's best, and those of all time."""
    kind: Literal["top"] = "top"

    @property
    def shows_every_name(self) -> bool:
        """A ranking has no markers, so one that lacks a name is better read as text."""
        names = {rating.name for both in self.rankings.values() for ranking in both for rating in ranking}
        return all(not name or name_size(name, LEGIBLE, _NAME) for name in names)

    def draw(self, t: Translator) -> bytes:
        heights = {game: _HEADINGS + _ROW * max(map(len, both)) for game, both in self.rankings.items()}
        canvas, y = titled(t("pic-top"), 32 + sum(heights.values()), t("pic-top-columns")), 26.0
        for game, both in self.rankings.items():
            canvas.text(12, y + 11, title(t, game), 12)
            canvas.box(Rect(WIDTH / 2 - 0.5, y + 20, 1, heights[game] - 22), LINE)
            for x, heading, ranking in zip(
                (10, WIDTH / 2 + 6), (t("month", n=self.month), t("pic-all-time")), both, strict=True
            ):
                canvas.text(x + 2, y + 25, heading, LEGIBLE, MUTED, bold=False)
                _draw_ranking(canvas, x, y + 38, t, ranking)
            y += heights[game]
        return canvas.encode()


def _draw_ranking(canvas: Canvas, x: float, top: float, t: Translator, ranking: list[Rating]) -> None:
    if not ranking:
        canvas.text(x + 2, top, t("pic-no-games"), LEGIBLE, MUTED, bold=False)
    names = told_apart(rating.name or t("name-player") for rating in ranking)
    for row, (name, rating) in enumerate(zip(names, ranking, strict=True)):
        y = top + _ROW * row
        if row == 0:
            canvas.box(Rect(x, y - _ROW / 2, _COLUMN, _ROW), CREAM, 3)
        canvas.text(x + 13, y, str(row + 1), LEGIBLE, MUTED, RIGHT, bold=False)
        canvas.name(x + 17, y, name, LEGIBLE, _NAME, bold=row == 0)
        canvas.text(x + 121, y, str(rating.points), LEGIBLE, align=RIGHT)
        canvas.text(
            x + _COLUMN - 2, y, f"{rating.wins}/{rating.games}", LEGIBLE, MUTED, RIGHT, bold=False, room=39
        )


@dataclass(frozen=True)
class Course:
    name: str
    points: dict[str, tuple[int, ...]]
    """By game, oldest first."""
    accuracies: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """Likewise, of the games that were reviewed."""
    kind: Literal["course"] = "course"

    def draw(self, t: Translator) -> bytes:
        charts = [
            *((game, t("pic-last-games", n=len(each) - 1), each, 50) for game, each in self.points.items()),
            *((game, t("pic-accuracy", n=len(each)), each, 10) for game, each in self.accuracies.items()),
        ]
        height = min(_COURSE, (WIDTH - 34) // len(charts))
        canvas = titled(spelled(self.name), 34 + height * len(charts))
        for at, (game, note, values, step) in enumerate(charts):
            y = 26 + height * at
            canvas.text(12, y + 12, title(t, game), 12)
            canvas.text(WIDTH - 12, y + 12, note, LEGIBLE, MUTED, RIGHT, bold=False)
            _draw_course(canvas, Rect(42, y + 28, 272, height - 36), values, step)
        return canvas.encode()


def _draw_course(canvas: Canvas, plot: Rect, points: tuple[int, ...], step: int) -> None:
    """The axis begins and ends at a multiple of `step`."""
    high = -(-max(points) // step) * step
    low = min(min(points) // step * step, high - step)
    for value in (low, (low + high) // 2, high):
        y = plot.bottom - plot.height * (value - low) / (high - low)
        canvas.box(Rect(plot.x, y - 0.5, plot.width, 1), LINE if value == low else FAINT)
        canvas.text(plot.x - 4, y, str(value), LEGIBLE, MUTED, RIGHT, bold=False)
    curve = [
        (
            plot.x + plot.width * at / (len(points) - 1),
            plot.bottom - plot.height * (value - low) / (high - low),
        )
        for at, value in enumerate(points)
    ]
    draw_curve(canvas, plot, curve, BLUE)
    for x, y in curve:
        canvas.box(Rect(x - 2, y - 2, 4, 4), BLUE, 2)
    canvas.text(plot.right + 6, curve[-1][1], str(points[-1]), 12, BLUE)

"""The lessons of a guided game."""

from typing import Any, NamedTuple

from bot.views.games import VIEWS
from bot.views.table_view import TableView


class Lesson(NamedTuple):
    name: str
    text: str


def current_lesson(view: TableView[Any]) -> Lesson | None:
    """Gives what a guided game teaches now."""
    table = view.table
    if not table.guided or table.awaited is None:
        return None
    fitting = VIEWS[table.game].lessons(view).items()
    return next((Lesson(name, text) for name, text in fitting if name not in table.lessons), None)

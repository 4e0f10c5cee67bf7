"""The lessons of a guided game, and the coach's reasons."""

from typing import Any, NamedTuple

from bot.views.games import VIEWS
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.ai.protocol import Reason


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


def reason_text(t: Translator, reason: Reason) -> str:
    values: dict[str, str | int] = dict(reason.values)
    if "upto" in values:
        values["roll"] = f"{values['roll']}–{values['upto']}"
    return t(reason.key, **values)

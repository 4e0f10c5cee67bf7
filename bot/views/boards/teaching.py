"""A lesson's goal and tips, and the coach's reasons."""

from typing import Any, NamedTuple

from bot.views.games import VIEWS
from bot.views.keyboards.buttons import Button, MenuAction, menu_button
from bot.views.protocol import Goal
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.ai.protocol import Reason


class Tip(NamedTuple):
    name: str
    text: str


def current_tip(view: TableView[Any]) -> Tip | None:
    """Gives what a lesson teaches now."""
    table = view.table
    if not table.lesson or table.awaited is None:
        return None
    fitting = VIEWS[table.game].tips(view).items()
    return next((Tip(name, text) for name, text in fitting if name not in table.lesson.taught), None)


def current_goal(view: TableView[Any]) -> Goal | None:
    table = view.table
    return VIEWS[table.game].goal(view) if table.lesson and table.state is not None else None


def goal_line(view: TableView[Any], goal: Goal) -> str:
    assert view.table.lesson
    key = "board-goal-done" if goal.done else "board-goal"
    return view.t(key, n=view.table.lesson.number + 1, all=view.table.rules.lessons, text=goal.text)


def lesson_buttons(view: TableView[Any], done: bool) -> list[Button]:
    """They lead on to the next lesson, or after the last to a real game. An unfinished one can begin anew."""
    table, t = view.table, view.t
    assert table.lesson
    if table.lesson.number + 1 < table.rules.lessons:
        label, action, arg = (
            t("button-next-lesson"),
            MenuAction.LESSON,
            f"{table.game}.{table.lesson.number + 1}",
        )
    else:
        label, action, arg = t("button-real-game"), MenuAction.SOLO, table.game
    if done:
        return [menu_button(label, action, arg, "primary")]
    again = menu_button(t("button-restart-lesson"), MenuAction.LESSON, f"{table.game}.{table.lesson.number}")
    return [again, menu_button(t("button-skip-lesson"), action, arg)]


def reason_text(t: Translator, reason: Reason) -> str:
    values: dict[str, str | int] = dict(reason.values)
    if "upto" in values:
        values["roll"] = f"{values['roll']}–{values['upto']}"
    return t(reason.key, **values)

"""The words and buttons of a puzzle, or of a step of a review."""

from typing import Any

from bot.views.boards.teaching import reason_text
from bot.views.games import VIEWS
from bot.views.keyboards.buttons import BoardAction, Keyboard
from bot.views.table_view import TableView
from core.table.model import Exercise


def _who(view: TableView[Any]) -> str:
    return view.who(view.table.seat_of(view.table.host))


def task(view: TableView[Any], exercise: Exercise[Any]) -> str:
    """Says what is asked. Only a review tells the move to beat, since its player knows that anyway."""
    t, who = view.t, _who(view)
    if not exercise.steps:
        return t("exercise-own" if exercise.is_own else "exercise-stock", who=who)
    played = VIEWS[view.table.game].describe_move(view, exercise.played)
    return t("exercise-step", n=exercise.step, all=exercise.steps, who=who, played=played)


def verdict(view: TableView[Any], exercise: Exercise[Any]) -> str:
    t, describe, judged = view.t, VIEWS[view.table.game].describe_move, exercise.verdict
    if judged is None:
        return t("exercise-judging")
    if exercise.tried is None:
        lines = [t("exercise-shown")]
    elif judged.is_right:
        lines = [t("exercise-right" if exercise.tried == exercise.better else "exercise-as-good")]
    else:
        lines = [t("exercise-wrong", who=_who(view), tried=describe(view, exercise.tried))]
    if judged.is_right or exercise.tried is None:  # the reason is about this one
        lines.append(t("exercise-tempting", played=describe(view, exercise.played)))
    lines.append(t("exercise-better", better=describe(view, exercise.better)))
    lines += [reason_text(t, judged.reason)] if judged.reason else []
    if not exercise.steps:
        lines += [
            "",
            t("exercise-in-a-row", n=judged.in_a_row) if judged.is_right else t("exercise-row-ended"),
        ]
    elif exercise.step == exercise.steps:
        lines += ["", t("exercise-last-step")]
    return "\n".join(lines)


def verdict_keyboard(view: TableView[Any], exercise: Exercise[Any]) -> Keyboard:
    if exercise.verdict is None:
        return []
    t, has_steps_left = view.t, exercise.step < exercise.steps
    following = "button-next-mistake" if has_steps_left else "button-next-puzzle"
    if exercise.steps and not has_steps_left:
        following = "button-first-puzzle"
    return [
        [view.move_button(t(following), BoardAction.NEXT_POSITION, style="primary")],
        [view.move_button(t("button-play-from-here"), BoardAction.PLAY_ON)],
    ]

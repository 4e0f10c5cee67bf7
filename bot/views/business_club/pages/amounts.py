"""Choosing a number: from a grid that makes the move, or by steps that change a draft."""

from bot.views.business_club.actions import Action
from bot.views.business_club.drafts import ANYONE, Drafting, editor_of
from bot.views.keyboards.buttons import Keyboard, rows_of
from bot.views.keyboards.layout import sheet_of
from bot.views.table_view import TableView
from core.games.business_club.state import State

_A_ROW, _GRID, _ROUND_NUMBERS = 5, 25, 9
_USUAL_ASK = 40


def grid(
    view: TableView[State], most: int, sheet: int, action: Action, prefix: str = ""
) -> tuple[Keyboard, int]:
    """One sheet of the numbers from 1, and how many sheets there are. The first has the largest."""
    numbers, sheets = sheet_of(range(most, 0, -1), sheet, _GRID)
    return rows_of(
        [view.move_button(str(n), action, f"{prefix}{n}") for n in sorted(numbers)], _A_ROW
    ), sheets


def steps(drafting: Drafting, name: str) -> Keyboard:
    """Round numbers, which close the page, and steps to any other."""
    view, t = drafting.view, drafting.view.t
    most, now = drafting.most(name), drafting.values.get(name, 0)
    unbounded = name.startswith("ask.") and drafting.partner == ANYONE
    listed = _round_numbers(min(most, max(now, _USUAL_ASK)) if unbounded else most)
    buttons = [
        view.move_button(str(n), Action.PICK, f"{name}={n}", "primary" if n == now else None) for n in listed
    ]
    rows = rows_of(buttons, _A_ROW)
    for step in [step for step in (1, 10, 100) if len(listed) <= most and step * 5 <= listed[-1]]:
        changes = (("bc-less", now - step), ("bc-more-by", now + step))
        rows.append(
            [
                view.move_button(t(key, n=step), Action.SET, f"{name}={n}")
                for key, n in changes
                if 0 <= n <= most
            ]
        )
    done = view.move_button(t("bc-done", n=now), Action.PAGE, editor_of(view.table.draft.page))
    return [*filter(None, rows), [done]]


def _round_numbers(most: int) -> list[int]:
    step = next(
        step
        for power in range(12)
        for base in (1, 2, 5)
        if (step := base * 10**power) * _ROUND_NUMBERS >= most
    )
    return [*range(0, most, step), most]

"""The buttons that every game's board has below its own: help, switches and things to read."""

from collections.abc import Sequence
from math import inf
from typing import Any

from bot.views.keyboards.buttons import BoardAction, Button, Keyboard, TableAction
from bot.views.keyboards.layout import MOST_ROWS, Wordings, as_row, or_without_symbol, pack, worded
from bot.views.table_view import TableView
from core.table.model import AnySeat
from core.table.screens import may_close_screen
from core.table.seats import free_seats, is_conceded_to

_FEW_ROWS, _MANY_ROWS = 3, 4


def with_table_buttons(
    view: TableView[Any],
    rows: Keyboard,
    lookups: Sequence[Button],
    tip: str | None = None,
    every_lookup: bool = False,
) -> Keyboard:
    """Adds them in as few rows as can be.

    The `lookups` after the first add a row only to a short keyboard, unless `every_lookup` is needed.
    On a tall one, a tip has no button of its own, and the switch may take the place of the first lookup.
    """
    table, t, switches = view.table, view.t, _switches(view)
    buttons = [*_help(view), *switches]
    wanted = [(lookup, _MANY_ROWS if switches and not every_lookup else inf) for lookup in lookups[:1]]
    if not view.in_private and free_seats(table) and not table.draft.page:
        wanted.append((view.table_button(t("button-join-late"), TableAction.JOIN), MOST_ROWS))
    if tip and _may_be_helped(view):
        wanted.append((view.move_button(t("button-got-it"), BoardAction.GOT_IT, tip), _MANY_ROWS))
    wanted += [(lookup, MOST_ROWS if every_lookup else _FEW_ROWS) for lookup in lookups[1:]]
    keyboard = _joined(rows, buttons)
    for button, most_rows in wanted:
        more = [*buttons, or_without_symbol(button)]
        if len(fuller := _joined(rows, more)) <= max(len(keyboard), most_rows):
            buttons, keyboard = more, fuller
    # Any move's button gives a seat back as well, and so does /resume.
    if any(seat.may_return for seat in _readers(view)) and (len(keyboard) < MOST_ROWS or not lookups):
        keyboard = [*keyboard, [view.table_button(t("button-return"), TableAction.RETURN)]]
    if conceded_to(view) is not None and len(keyboard) < MOST_ROWS:
        keyboard = [
            *keyboard,
            [view.table_button(t("button-take-win"), TableAction.TAKE_WIN, style="success")],
        ]
    if view.reader is not None and view.is_watching and may_close_screen(table, view.reader):
        keyboard = [*keyboard, [view.table_button(t("button-hide"), TableAction.HIDE)]]
    return keyboard


def conceded_to(view: TableView[Any]) -> int | None:
    """Gives the seat of a reader who may take the win at once."""
    table = view.table
    if not any(seat.forfeited for seat in table.seats):
        return None
    own = (at for at, seat in enumerate(table.seats) if seat.user and view.own_seat in (None, at))
    return next((at for at in own if is_conceded_to(table, at)), None)


def _readers(view: TableView[Any]) -> Sequence[AnySeat]:
    return view.table.seats if view.own_seat is None else [view.table.seats[view.own_seat]]


def _joined(rows: Keyboard, buttons: Sequence[Wordings]) -> Keyboard:
    """They join the game's last row, unless that holds the main button or a refusal, or would be cut."""
    if rows and buttons and not any(button.style in ("primary", "danger") for button in rows[-1]):
        last = [or_without_symbol(button) for button in rows[-1]]
        for count in range(min(len(buttons), 3 - len(last)), 0, -1):
            if row := as_row([*last, *buttons[:count]]):
                joined = [*rows[:-1], row, *pack(buttons[count:])]
                if len(joined) < len(rows) + len(pack(buttons)):
                    return joined
    return [*rows, *pack(buttons)]


def _may_be_helped(view: TableView[Any]) -> bool:
    return view.table.running and not view.table.draft.page and not view.is_watching


def _help(view: TableView[Any]) -> list[Wordings]:
    table, t, buttons = view.table, view.t, []
    if not _may_be_helped(view):
        return []
    if table.decision.hint:
        buttons.append(view.move_button(t("button-obey"), BoardAction.PLAY_HINT, style="primary"))
    elif _offers_hint(view):
        buttons.append(view.move_button(t("button-hint"), BoardAction.HINT))
    if table.exercise:
        buttons.append(view.move_button(t("button-give-up"), BoardAction.GIVE_UP))
    if table.undo:
        buttons.append(view.move_button(t("button-undo"), BoardAction.UNDO))
    return [or_without_symbol(button) for button in buttons]


def _offers_hint(view: TableView[Any]) -> bool:
    table = view.table
    may_ask = table.allows_hints and table.awaited is not None and not view.is_watching
    return may_ask and not (table.awaits_roll or table.draft.page)


def _switches(view: TableView[Any]) -> list[Wordings]:
    if not any(seat.automated for seat in _readers(view)):
        return []
    full, short = view.t("button-manual"), view.t("button-manual-short")
    return [worded(view.table_button(f"✋ {full}", TableAction.MANUAL), full, f"🎲{short}")]

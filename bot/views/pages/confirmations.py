"""The pages that ask before something is stopped or deleted."""

from collections.abc import Sequence
from typing import Any

from bot.views.keyboards.buttons import Button, Keyboard, MenuAction, TableAction
from bot.views.keyboards.callback_data import menu_button
from bot.views.keyboards.layout import MOST_ROWS, clipped
from bot.views.page import Page
from bot.views.pages.open_tables import named
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.table.clocks import MINUTE, SOLO_IN_A_GROUP_IDLE, is_solo_in_a_group
from core.table.endings import can_agree
from core.table.model import AnyTable, Status

ANONYMOUS = 0
"""In a button, for whoever asked as an anonymous admin."""


def busy(view: TableView[Any], user: int | None, most: int, next_game: str, losers: Sequence[int]) -> Page:
    """Names a table to finish in a full chat. Stopping it opens `next_game`, and costs `losers` rating."""
    t, table = view.t, view.table
    if user in table.users or next_game:
        advice = t("busy-finish")
    else:
        advice = t("busy-join" if table.status is Status.LOBBY else "busy-wait")
    lines = [f"{t('busy', n=most)} {advice}", named(view, user)]
    if is_solo_in_a_group(table):
        lines.append(t("busy-solo", minutes=SOLO_IN_A_GROUP_IDLE // MINUTE))
    may_see = user in table.users or table.status is Status.LOBBY
    keyboard = [[view.table_button(t("button-show-board"), TableAction.SHOW)]] * may_see
    if next_game:
        lines += _warning(view, losers)
        keyboard.append([_stop(view, t("button-replace"), next_game, losers)])
    return Page("\n".join(lines), keyboard)


def confirm_stop(
    view: TableView[Any],
    next_game: str,
    losers: Sequence[int],
    asker: int | None,
    others: Sequence[AnyTable] = (),
) -> Page:
    """`others` are the asker's other tables in the chat, one of which they may have meant."""
    t = view.t
    stop = _stop(view, t("button-replace" if next_game else "button-stop"), next_game, losers)
    lines = [t("stop-confirm", table=named(view, asker)), *_warning(view, losers)]
    lines += [t("stop-or-agree")] * (bool(losers) and can_agree(view.table))
    return _or_another(view, lines, [[stop], [_cancel(t, asker)]], TableAction.ASK_STOP, asker, others)


def cannot_stop(view: TableView[Any], asker: int | None, why: str, others: Sequence[AnyTable]) -> Page:
    return _or_another(view, [named(view, asker), why], [], TableAction.ASK_STOP, asker, others)


def confirm_leave(view: TableView[Any], asker: int, others: Sequence[AnyTable]) -> Page:
    t, table = view.t, view.table
    lines = [t("leave-confirm", table=named(view, asker))]
    if table.status is Status.PLAYING:
        lines.append(t("leave-alone" if len(table.users) == 1 else "leave-is-loss"))
    leave = view.table_button(t("button-leave-table"), TableAction.QUIT, asker, "danger")
    return _or_another(view, lines, [[leave], [_cancel(t, asker)]], TableAction.ASK_LEAVE, asker, others)


def _or_another(
    view: TableView[Any],
    lines: list[str],
    rows: Keyboard,
    ask: TableAction,
    asker: int | None,
    others: Sequence[AnyTable],
) -> Page:
    views = [TableView(table, view.t, view.reader) for table in others[: MOST_ROWS - len(rows)]]
    buttons = [each.table_button(f"{named(each, asker)} ›", ask, asker) for each in views]
    rows = [*rows, *([button._replace(text=clipped(button.text, 1))] for button in buttons)]
    return Page("\n".join([*lines, *[view.t("another-table")] * bool(others)]), rows)


def confirm_forget(t: Translator, user: int) -> Page:
    forget = menu_button(t("button-forget"), MenuAction.FORGET, str(user), "danger")
    return Page(t("forget-confirm"), [[forget], [_cancel(t, user)]])


def _warning(view: TableView[Any], losers: Sequence[int]) -> list[str]:
    return [view.t("stop-is-loss", who=view.all_of(losers))] if losers else []


def _stop(view: TableView[Any], text: str, next_game: str, losers: Sequence[int]) -> Button:
    """The button names the seats that its page warned of, and may cost no other any rating."""
    if losers:
        return view.table_button(
            text, TableAction.RESIGN, f"{''.join(map(str, losers))}.{next_game}", "danger"
        )
    return view.table_button(text, TableAction.STOP, next_game, "danger")


def _cancel(t: Translator, asker: int | None) -> Button:
    return menu_button(t("button-cancel"), MenuAction.CANCEL, str(asker or ANONYMOUS))

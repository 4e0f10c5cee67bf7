"""The pages that ask before something is stopped or deleted."""

from collections.abc import Sequence
from typing import Any

from bot.views.buttons import Button, MenuAction, TableAction
from bot.views.callback_data import menu_button
from bot.views.games import title
from bot.views.page import Page
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.table.clocks import MINUTE, SOLO_IN_A_GROUP_IDLE, is_solo_in_a_group

ANONYMOUS = 0
"""In a button, for whoever asked as an anonymous admin."""


def busy(view: TableView[Any], next_game: str, losers: Sequence[int]) -> Page:
    """Offers to stop the open game. `next_game` would be opened instead, and `losers` would lose rating."""
    t, table = view.t, view.table
    lines = [t("busy", game=title(t, table.game))]
    if is_solo_in_a_group(table):
        lines.append(t("busy-solo", minutes=SOLO_IN_A_GROUP_IDLE // MINUTE))
    return Page(
        "\n".join([*lines, *_warning(view, losers)]),
        [
            [menu_button(t("button-show-board"), MenuAction.BOARD)],
            [_stop(view, t("button-replace"), next_game, losers)],
        ],
    )


def confirm_stop(view: TableView[Any], next_game: str, losers: Sequence[int], asker: int | None) -> Page:
    t = view.t
    stop = _stop(view, t("button-replace" if next_game else "button-stop"), next_game, losers)
    text = "\n".join([t("stop-confirm", game=title(t, view.table.game)), *_warning(view, losers)])
    return Page(text, [[stop], [_cancel(t, asker)]])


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

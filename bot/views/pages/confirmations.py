"""The pages that ask before something is stopped or deleted."""

from collections.abc import Sequence
from typing import Any

from bot.views.keyboards.buttons import Button, Keyboard, MenuAction, TableAction, menu_button
from bot.views.keyboards.layout import MOST_ROWS, clipped
from bot.views.page import Page
from bot.views.pages.managing import ways_to_end
from bot.views.pages.open_tables import named
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.table.clocks import MINUTE
from core.table.lobby import is_full
from core.table.managing import must_play_on
from core.table.model import Absence, AnyTable, Ending, Kind, Status
from core.table.outcome import outcome_of
from core.table.timers import ALONE_IN_A_GROUP_IDLE, is_alone_in_a_group

ANONYMOUS = 0
"""In a button, for whoever asked as an anonymous admin."""


def busy(view: TableView[Any], user: int | None, most: int, may_stop: bool, next_game: str) -> Page:
    """Names a table to finish in a full chat. Stopping it opens `next_game`."""
    t, table = view.t, view.table
    next_game = next_game if may_stop or is_alone_in_a_group(table) else ""
    can_join = table.status is Status.LOBBY and not is_full(table)
    if next_game:
        advice = t("busy-stop")
    elif user in table.users:
        advice = t("busy-finish")
    else:
        advice = t("busy-join" if can_join else "busy-wait")
    lines = [f"{t('busy', n=most)} {advice}", named(view, user)]
    if is_alone_in_a_group(table):
        lines.append(t("busy-solo", minutes=ALONE_IN_A_GROUP_IDLE // MINUTE))
    may_see = user in table.users or can_join
    keyboard = [[view.table_button(t("button-show-board"), TableAction.SHOW)]] * may_see
    if next_game:
        lines += _losers(view)
        keyboard.append([view.table_button(t("button-replace"), TableAction.STOP, next_game, "danger")])
    return Page("\n".join(lines), keyboard)


def busy_everywhere(view: TableView[Any], user: int, most: int) -> Page:
    """A group is not told of the user's games elsewhere."""
    lines = [view.t("busy-everywhere", n=most)]
    if view.reader is not None:
        lines += [view.t("busy-least"), named(view, user)]
    return Page("\n".join(lines))


def confirm_stop(view: TableView[Any], asker: int | None, others: Sequence[AnyTable] = ()) -> Page:
    """`others` are the asker's other tables in the chat, one of which they may have meant."""
    t = view.t
    lines = [t("stop-confirm", table=named(view, asker)), *_losers(view)]
    rows = [[view.table_button(t("button-stop"), TableAction.STOP, style="danger")], [_cancel(t, asker)]]
    return _or_another(view, lines, rows, TableAction.ASK_STOP, asker, others)


def ways_out(view: TableView[Any], asker: int, others: Sequence[AnyTable] = ()) -> Page:
    """For a player who may not stop the game."""
    t, table = view.t, view.table
    lines, rows = (
        [named(view, asker), t("stop-rated" if must_play_on(table, asker) else "refusal-may_not_stop")],
        ways_to_end(view, asker),
    )
    if table.seats[table.seat_of(asker)].absence is not Absence.RESIGNED:
        lines.append(_too_soon(view) or t("stop-or-resign"))
        rows.append([view.table_button(t("button-resign"), TableAction.GIVE_UP, asker, "danger")])
    return _or_another(view, lines, [*rows, [_cancel(t, asker)]], TableAction.ASK_STOP, asker, others)


def cannot_stop(view: TableView[Any], asker: int | None, others: Sequence[AnyTable]) -> Page:
    return _or_another(
        view, [named(view, asker), view.t("refusal-may_not_stop")], [], TableAction.ASK_STOP, asker, others
    )


def confirm_leave(view: TableView[Any], asker: int, others: Sequence[AnyTable]) -> Page:
    t, table = view.t, view.table
    lines = [t("leave-confirm", table=named(view, asker))]
    if table.status is Status.PLAYING:
        lines.append(_too_soon(view) or t("leave-alone" if len(table.users) == 1 else "leave-is-loss"))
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


def _too_soon(view: TableView[Any]) -> str:
    """Says what it costs to give up a match that has not got going."""
    table = view.table
    is_early = table.policy.strangers and any(seat.last_turn is None for seat in table.seats)
    words = [view.t("match-too-soon"), *[view.t("match-no-show")] * (not table.is_rematch)]
    return " ".join(words) if is_early else ""


def _losers(view: TableView[Any]) -> list[str]:
    """Says what stopping would cost."""
    if view.table.kind is Kind.DAILY and view.table.is_kept:
        return [view.t("stop-daily")]
    losers = outcome_of(view.table, Ending.STOPPED).rated
    return [view.t("stop-is-loss", who=view.all_of(losers))] if losers else []


def _cancel(t: Translator, asker: int | None) -> Button:
    return menu_button(t("button-cancel"), MenuAction.CANCEL, str(asker or ANONYMOUS))

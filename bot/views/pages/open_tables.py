"""Lists of open tables, and the words that tell one table from another."""

from collections.abc import Sequence
from math import inf
from typing import Any

from bot.views import links
from bot.views.games import VIEWS
from bot.views.keyboards.buttons import Button, Keyboard, MenuAction, TableAction, menu_button
from bot.views.keyboards.layout import clipped
from bot.views.page import Page
from bot.views.pages import finding
from bot.views.table_view import TableView
from bot.views.times import time_left
from bot.views.translator import Translator
from core.matching.searches import Search
from core.table.model import AnyTable, Arrival, Status

TABLES_A_PAGE = 6


def named(view: TableView[Any], user: int | None) -> str:
    """Names a table by its game and its players. On their own screen, the user is left out."""
    table, t = view.table, view.t
    own = user if view.in_private else None
    rivals = ", ".join(view.name(at) for at, seat in enumerate(table.seats) if not own or seat.user != own)
    if table.policy.strangers and table.state is None and not table.is_rematch:
        rivals = ""
    where = t("games-in-group") if table.group and view.in_private else ""
    return " · ".join(filter(None, [f"<b>{view.title}</b>", rivals, where]))


def waits_for(table: AnyTable, user: int | None) -> bool:
    """Tells whether the next step is the user's: a move, an answer, or starting a game with guests."""
    if user is None or user not in table.users or table.exercise:
        return False
    if table.status is not Status.LOBBY:
        return table.awaited == table.seat_of(user)
    ready = len(table.users) > 1 and not any(seat.arrival is Arrival.ASKED for seat in table.seats)
    return table.seats[table.seat_of(user)].arrival is Arrival.ASKED or (ready and user == table.host)


def own_tables(
    t: Translator,
    tables: Sequence[AnyTable],
    user: int,
    now: float,
    first: int = 0,
    searches: Sequence[Search] = (),
) -> Page:
    """Lists a page of a user's tables from all chats. Those that wait for them come first, by deadline."""
    looking = [finding.own_line(t, search, now) for search in searches]
    withdraw = [finding.withdraw_button(t, search) for search in searches]
    if not tables:
        ways = [
            [menu_button(t("button-friend"), MenuAction.FRIEND)],
            [menu_button(t("button-find"), MenuAction.FIND)],
        ]
        return Page("\n\n".join([t("games-none"), *looking]), [*([each] for each in withdraw), *ways])
    size = TABLES_A_PAGE - len(searches)
    tables = sorted(
        tables,
        key=lambda table: (0, table.clock.deadline or inf) if waits_for(table, user) else (1, -table.touched),
    )
    first = first if first < len(tables) else 0
    parts, keyboard = [t("games-title", n=len(tables))], []
    for number, table in enumerate(tables[first : first + size], first + 1):
        view = TableView(table, t, user)
        parts.append(_entry(view, number, user, now))
        keyboard.append([_show(view, number, user)])
    turning = [menu_button("‹", MenuAction.GAMES, str(max(0, first - size)))] * (first > 0)
    turning += [menu_button("›", MenuAction.GAMES, str(first + size))] * (first + size < len(tables))
    parts.append(t("games-group-tip" if any(table.group for table in tables) else "games-tip"))
    rows = [*keyboard, turning, *([each] for each in withdraw)]
    return Page("\n\n".join([*parts, *looking]), [row for row in rows if row])


def group_tables(
    t: Translator, tables: Sequence[AnyTable], user: int | None, now: float, bot_name: str
) -> Page:
    """Lists a group's own tables. The asker's others are nobody's business here, so a link leads to them."""
    parts = [t("games-here" if tables else "games-none-here")]
    keyboard: Keyboard = []
    for number, table in enumerate(sorted(tables, key=lambda table: not waits_for(table, user)), 1):
        view = TableView(table, t)
        parts.append(_entry(view, number, None, now))
        link = links.start_link(bot_name, links.SHOW + table.id)
        here = view.table_button(t("button-board-here", n=number), TableAction.SHOW)
        keyboard.append([here, Button(t("button-board-in-private", n=number), link)])
    parts += [t("games-private-tip")] * bool(tables)
    keyboard.append([Button(t("button-all-games"), links.start_link(bot_name, links.GAMES))])
    return Page("\n\n".join(parts), keyboard)


def _entry(view: TableView[Any], number: int, user: int | None, now: float) -> str:
    table, state = view.table, [_state(view, user)]
    if table.state is not None:
        state.append(VIEWS[table.game].progress(view))
    if table.awaited is not None and table.clock.deadline is not None:
        state.append(time_left(view.t, table.clock.deadline - now))
    return f"{number}. {VIEWS[table.game].EMOJI} {named(view, user)}\n{' · '.join(state)}"


def _state(view: TableView[Any], user: int | None) -> str:
    table, t = view.table, view.t
    seat = table.seats[table.seat_of(user)] if user is not None else None
    if table.status is Status.LOBBY:
        if seat and seat.arrival is Arrival.ASKED:
            return t("games-rematch" if table.is_rematch else "games-tap-ready")
        return t("games-ready" if waits_for(table, user) else "games-lobby")
    if not table.running:
        return t("games-paused")
    if seat and seat.absence:
        return t("games-away")
    if table.exercise:
        return t("games-puzzle")
    if table.awaited is None:
        return t("games-computer")
    return (
        t("games-your-move") if waits_for(table, user) else t("games-move-of", who=view.name(table.awaited))
    )


def _show(view: TableView[Any], number: int, user: int) -> Button:
    style = "primary" if waits_for(view.table, user) else None
    button = view.table_button(f"{number}. {named(view, user)}", TableAction.SHOW, style=style)
    return button._replace(text=clipped(button.text, 1))

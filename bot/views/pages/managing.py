"""The pages of /table: what the asker can do about a game under way, and a proposal to end it."""

from typing import Any

from bot.views.boards.result import series, standings
from bot.views.keyboards.buttons import Keyboard, TableAction, rows_of, ticked
from bot.views.keyboards.layout import named_rows
from bot.views.page import Page
from bot.views.pages.open_tables import named
from bot.views.table_view import TableView
from core.table.endings import can_agree
from core.table.managing import clock_to_restore, free_seats, replaceable
from core.table.model import Ending, Pace


def panel(view: TableView[Any], asker: int | None, manages: bool) -> Page:
    """Offers what is open to the asker. With `manages`, they are the host or a group's admin."""
    table, t, button = view.table, view.t, view.table_button
    parts: list[str] = [named(view, asker), *series(view)]
    keyboard: Keyboard = []
    if asker not in table.users and (free := free_seats(table)):
        parts.append(t("panel-take-over"))
        keyboard += named_rows(
            [button(t("button-take-over", who=view.name(at)), TableAction.TAKE_OVER, at) for at in free]
        )
    others = [(at, table.seats[at].user) for at in replaceable(table, asker)]
    if manages and others:
        parts.append(t("panel-hand-over"))
        keyboard += named_rows(
            [
                button(t("button-hand-over", who=view.name(at)), TableAction.HAND_OVER, user)
                for at, user in others
            ]
        )
    if manages:
        keyboard.append([button(t("button-clock", pace=t(f"pace-{table.pace}")), TableAction.CLOCK)])
    elif asker in table.users and (first := clock_to_restore(table)):
        keyboard.append(
            [button(t("button-restore-clock", pace=t(f"pace-{first}")), TableAction.CLOCK, first)]
        )
    if asker in table.users and can_agree(table):
        parts.append(t("panel-end"))
        keyboard += [
            [button(t("button-end-by-standings"), TableAction.END, 1)],
            [button(t("button-end-unrated"), TableAction.END, 0)],
        ]
    if not manages:
        parts.append(t("panel-for-managers"))
    return Page("\n\n".join(parts), keyboard)


def clocks(view: TableView[Any]) -> Page:
    t, chosen = view.t, view.table.pace
    buttons = [
        view.table_button(
            ticked(t(f"pace-{pace}"), pace is chosen),
            TableAction.CLOCK,
            pace,
            "primary" if pace is chosen else None,
        )
        for pace in Pace
    ]
    return Page(t("panel-clocks"), rows_of(buttons, 2))


def proposal(view: TableView[Any], ending: Ending) -> Page:
    """Mentions those whose answer is awaited."""
    table, t, by_standings = view.table, view.t, ending.places is not None
    awaited = [seat for seat in table.playing if seat not in ending.agreed]
    who = ", ".join(view.name(seat) if table.seats[seat].quiet else view.mention(seat) for seat in awaited)
    lines = [
        named(view, view.reader),
        t("proposal-by-standings" if by_standings else "proposal-unrated", who=view.who(ending.agreed[0])),
        *(standings(view, ending.places) if ending.places else ()),
        t("proposal-awaits", who=who),
    ]
    which = f"{ending.turn}.{int(by_standings)}"
    agree = view.table_button(t("button-agree"), TableAction.VOTE, f"{which}.1", "danger")
    return Page(
        "\n".join(lines), [[agree, view.table_button(t("button-play-on"), TableAction.VOTE, f"{which}.0")]]
    )

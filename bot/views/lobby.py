"""The lobby. Every value of an option has its own button, so that a choice is one tap and one edit."""

from typing import Any

from bot.views.buttons import Keyboard, TableAction, ticked
from bot.views.games import VIEWS, title
from bot.views.table_view import TableView, as_text
from core.table.model import Level, Pace


def lobby_text(view: TableView[Any]) -> str:
    table, t, game_view = view.table, view.t, VIEWS[view.table.game]
    sizes = table.rules.seats(table.options)
    lines = [
        f"{game_view.EMOJI} <b>{title(t, table.game)}</b>",
        t(f"blurb-{table.game}"),
        "",
        t("lobby-seats", n=len(table.seats), least=sizes[0], most=sizes[-1]),
    ]
    for seat, name in zip(table.seats, view.names, strict=True):
        if seat.user is None:
            lines.append(f"🤖 {name} · {t(f'level-{seat.level}')}")
            continue
        roles = [t("lobby-host")] * (seat.user == table.host and not table.private)
        roles += [t("lobby-first")] * (seat.user == table.first)
        lines.append(" · ".join([f"👤 {as_text(name)}", *roles]))
    lines += [
        "",
        game_view.describe_options(t, table.options),
        t("lobby-pace", pace=t(f"pace-{table.pace}")),
        t("lobby-hints-on" if table.hints else "lobby-hints-off"),
    ]
    if table.new_host and table.host is not None:
        host = table.seat_of(table.host)
        who = as_text(view.names[host]) if table.seats[host].quiet else view.mention(host)
        lines += ["", t("lobby-new-host", who=who)]
    return "\n".join(lines)


def lobby_keyboard(view: TableView[Any]) -> Keyboard:
    table, t, game_view, button = view.table, view.t, VIEWS[view.table.game], view.table_button
    rows: Keyboard = []
    computers = len(table.seats) - len(table.users)
    if not table.private:
        rows.append(
            [
                button(t("button-join"), TableAction.JOIN, style="primary"),
                button(t("button-leave"), TableAction.LEAVE),
            ]
        )
    for index, seat in enumerate(table.seats):
        if seat.user is None:
            levels = [
                button(ticked(t(f"level-{v}"), v is seat.level), TableAction.LEVEL, f"{index}.{v}")
                for v in Level
            ]
            rows.append([*levels, button("🤖 ✕", TableAction.REMOVE, f"{index}.{computers}")])
    rows.append(
        [
            button(t("button-add-computer"), TableAction.ADD, computers),
            button(ticked(t("button-hints"), table.hints), TableAction.HINTS, int(not table.hints)),
        ]
    )
    for row in game_view.choices(t, table.options):
        rows.append(
            [button(ticked(c.label, c.selected), TableAction.OPTION, f"{c.option}.{c.value}") for c in row]
        )
    rows.append(
        [button(ticked(t(f"pace-{pace}"), pace is table.pace), TableAction.PACE, pace) for pace in Pace]
    )
    if claim := game_view.claim_label(t):
        rows.append(
            [button(ticked(claim, table.first is not None), TableAction.FIRST, int(table.first is None))]
        )
    rows.append([button(t("button-start"), TableAction.START, style="success")])
    return rows

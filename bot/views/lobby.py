"""The lobby. Every value of an option has its own button, so that a choice is one tap and one edit."""

from typing import Any

from bot.views.buttons import Button, Keyboard, TableAction, ticked
from bot.views.characters import style
from bot.views.games import VIEWS, title
from bot.views.layout import fits, or_without_symbol
from bot.views.table_view import ROBOT_MARKS, TableView, as_text
from core.table.ladder import LADDER, rung_of
from core.table.model import Pace


def lobby_text(view: TableView[Any]) -> str:
    table, t, game_view = view.table, view.t, VIEWS[view.table.game]
    sizes = table.rules.seats(table.options)
    lines = [
        f"{game_view.EMOJI} <b>{title(t, table.game)}</b>",
        t(f"blurb-{table.game}"),
        "",
        t("lobby-seats", n=len(table.seats), least=sizes[0], most=sizes[-1]),
    ]
    for index, (seat, name) in enumerate(zip(table.seats, view.names, strict=True)):
        if seat.user is None:
            lines += _computer(view, index)
            continue
        roles = [t("lobby-host")] * (seat.user == table.host and not table.private)
        roles += [t("lobby-first")] * (seat.user == table.first)
        lines.append(" · ".join([f"👤 {as_text(name)}", *roles]))
    if len(table.seats) > len(table.users):
        lines.append(t("lobby-last-computer"))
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


def _computer(view: TableView[Any], seat: int) -> list[str]:
    table, t, level = view.table, view.t, view.table.seats[seat].level
    if level not in LADDER:
        return [f"🤖 {view.name(seat)} · {t(f'level-{level}')}"]
    line = f"{view.who(seat)} · {t('robot-level', n=rung_of(level))}"
    is_first = view.marks[seat] == ROBOT_MARKS[level]
    return [line, f"<i>{style(t, table.game, level)}</i>"] if is_first else [line]


def lobby_keyboard(view: TableView[Any]) -> Keyboard:
    table, t, game_view, button = view.table, view.t, VIEWS[view.table.game], view.table_button
    computers = [index for index, seat in enumerate(table.seats) if seat.user is None]
    sitting = []
    if not table.private:
        sitting += [
            button(t("button-join"), TableAction.JOIN, style="success"),
            button(t("button-leave"), TableAction.LEAVE),
        ]
    if claim := game_view.claim_label(t):
        claimed = table.first is not None
        sitting.append(_option(view, claim, claimed, TableAction.FIRST, int(not claimed)))
    adding, levels = [button(t("button-add-computer"), TableAction.ADD, len(computers))], []
    for last in computers[-1:]:
        adding.append(button(t("button-remove-computer"), TableAction.REMOVE, f"{last}.{len(computers)}"))
        levels = [
            _option(
                view,
                str(rung_of(level)),
                level is table.seats[last].level,
                TableAction.LEVEL,
                f"{last}.{level}",
            )
            for level in LADDER
        ]
    options = [
        [_option(view, c.label, c.selected, TableAction.OPTION, f"{c.option}.{c.value}") for c in row]
        for row in game_view.choices(t, table.options)
    ]
    paces = [_option(view, t(f"pace-{pace}"), pace is table.pace, TableAction.PACE, pace) for pace in Pace]
    hints = _option(view, t("button-hints"), table.hints, TableAction.HINTS, int(not table.hints))
    start = button(t("button-start"), TableAction.START, style="success")
    rows = (sitting, adding, levels, *options, paces, [hints, start])
    return [[_fitted(each, len(row)) for each in row] for row in rows if row]


def _option(view: TableView[Any], label: str, selected: bool, action: TableAction, arg: object) -> Button:
    return view.table_button(ticked(label, selected), action, arg, "primary" if selected else None)


def _fitted(button: Button, in_row_of: int) -> Button:
    """Where there is no room for the tick, the button's colour and the lobby's text show the choice."""
    return button if fits(button.text, in_row_of) else or_without_symbol(button)[-1]

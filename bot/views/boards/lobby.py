"""The lobby. The usual values of an option have a button each, so that a choice is one tap and one edit."""

from enum import StrEnum, auto
from typing import Any

from bot.views.boards import invitation
from bot.views.boards.characters import style
from bot.views.games import VIEWS, title
from bot.views.keyboards.buttons import Button, Keyboard, TableAction, rows_of, ticked
from bot.views.keyboards.layout import MOST_ROWS, fits, or_without_symbol
from bot.views.table_view import ROBOT_MARKS, TableView, as_text
from core.results.ladder import LADDER, rung_of
from core.table.clocks import is_slow
from core.table.model import Arrival, Joining, Pace
from core.table.outcome import would_be_rated


class LobbyPage(StrEnum):
    FIRST = ""
    CLOCK = auto()
    GUESTS = auto()


def lobby_text(view: TableView[Any]) -> str:
    table, t, game_view = view.table, view.t, VIEWS[view.table.game]
    sizes = table.rules.seats(table.setup.options)
    lines = [
        f"{game_view.EMOJI} <b>{title(t, table.game)}</b>",
        t(f"blurb-{table.game}"),
        "",
        t("lobby-seats", n=len(table.seats), least=sizes[0], most=sizes[-1]),
    ]
    for index, seat in enumerate(table.seats):
        lines += _computer(view, index) if seat.user is None else [_person(view, index)]
    if len(table.seats) > len(table.users) and _page(view) is LobbyPage.FIRST:
        lines.append(t("lobby-last-computer"))
    lines += [
        "",
        game_view.describe_options(t, table.setup.options),
        t("lobby-pace", pace=t(f"pace-{table.setup.pace}")),
        t("lobby-hints-on" if table.setup.hints else "lobby-hints-off"),
        _rated_or_not(view),
    ]
    if table.lobby.new_host and table.host is not None:
        host = table.seat_of(table.host)
        who = as_text(view.names[host]) if table.seats[host].quiet else view.mention(host)
        lines += ["", t("lobby-you-host") if host == view.own_seat else t("lobby-new-host", who=who)]
    if _page(view) is LobbyPage.CLOCK:
        lines += ["", t("lobby-clocks")]
    elif _is_by_link(view):
        lines += ["", invitation.what_next(view, on_guests_page=_page(view) is LobbyPage.GUESTS)]
    elif _page(view) is LobbyPage.GUESTS:
        lines += ["", t("lobby-players")]
    elif not view.in_private:
        tips = [t("lobby-call")] * (table.lobby.can_call and len(_first_page(view)) >= MOST_ROWS)
        tips += [t("lobby-own-board")] * is_slow(table)
        lines += ["", *tips] * bool(tips)
    return "\n".join(lines)


def _rated_or_not(view: TableView[Any]) -> str:
    table = view.table
    if would_be_rated(table):
        return view.t("lobby-rated")
    would_with_company = table.setup.pace is not Pace.NONE and not table.setup.hints
    return view.t("lobby-rated-in-company" if would_with_company else "lobby-friendly")


def _is_by_link(view: TableView[Any]) -> bool:
    return view.table.policy.joining is Joining.BY_LINK


def _page(view: TableView[Any]) -> LobbyPage | None:
    """Gives None for an invited guest, whose host makes the choices."""
    table = view.table
    if _is_by_link(view) and view.reader != table.host:
        return None
    return LobbyPage(view.page)


def _person(view: TableView[Any], index: int) -> str:
    table, t, seat = view.table, view.t, view.table.seats[index]
    in_company = bool(table.group) or len(table.users) > 1
    roles = {
        "lobby-you": index == view.own_seat and in_company,
        "lobby-host": seat.user == table.host and in_company,
        "lobby-first": seat.user == table.lobby.first,
        "lobby-asked": seat.arrival is Arrival.ASKED and index != view.own_seat,
    }
    return " · ".join([f"👤 {view.name(index)}", *(t(role) for role, holds in roles.items() if holds)])


def _computer(view: TableView[Any], seat: int) -> list[str]:
    table, t, level = view.table, view.t, view.table.seats[seat].level
    if level not in LADDER:
        return [f"🤖 {view.name(seat)} · {t(f'level-{level}')}"]
    line = f"{view.who(seat)} · {t('robot-level', n=rung_of(level))}"
    is_first = view.marks[seat] == ROBOT_MARKS[level]
    return [line, f"<i>{style(t, table.game, level)}</i>"] if is_first else [line]


def lobby_keyboard(view: TableView[Any]) -> Keyboard:
    t, button = view.t, view.table_button
    back = [button(t("button-back"), TableAction.PAGE)]
    # A group shares its page, which must keep nobody from sitting down.
    joining = _sitting(view) if not view.in_private else []
    match _page(view):
        case None:
            rows = invitation.answers(view) or [[*_claim(view), button(t("button-leave"), TableAction.LEAVE)]]
        case LobbyPage.GUESTS:
            rows = [joining, *invitation.guest_list(view), back]
        case LobbyPage.CLOCK:
            rows = [joining, *rows_of([_pace(view, pace) for pace in Pace], 3), back]
        case LobbyPage.FIRST:
            rows = _first_page(view)
            rows.insert(1, invitation.call_button(view) if len(rows) < MOST_ROWS else [])
    return [[_fitted(each, len(row)) for each in row] for row in rows if row]


def _first_page(view: TableView[Any]) -> Keyboard:
    return [_sitting(view), *_computers(view), *_choices(view)]


def _sitting(view: TableView[Any]) -> list[Button]:
    table, t, button = view.table, view.t, view.table_button
    if _is_by_link(view):
        label = t("button-guests" if len(table.users) > 1 else "button-link")
        return [
            invitation.share_button(view),
            button(label, TableAction.PAGE, LobbyPage.GUESTS),
            *_claim(view),
        ]
    joining = [button(t("button-join"), TableAction.JOIN, style="success")] * (not view.in_private)
    return [*joining, *[button(t("button-leave"), TableAction.LEAVE)] * bool(table.group), *_claim(view)]


def _claim(view: TableView[Any]) -> list[Button]:
    label, first = VIEWS[view.table.game].claim_label(view.t), view.table.lobby.first
    claimed = first is not None and view.reader in (None, first)
    return [_option(view, label, claimed, TableAction.FIRST, int(not claimed))] if label else []


def _computers(view: TableView[Any]) -> Keyboard:
    table, t, button = view.table, view.t, view.table_button
    computers = [index for index, seat in enumerate(table.seats) if seat.user is None]
    add = button(t("button-add-computer"), TableAction.ADD, len(computers))
    if not computers:
        return [[add]]
    last, chosen = computers[-1], table.seats[computers[-1]].level
    return [
        [add, button(t("button-remove-computer"), TableAction.REMOVE, f"{last}.{len(computers)}")],
        [
            _option(view, str(rung_of(level)), level is chosen, TableAction.LEVEL, f"{last}.{level}")
            for level in LADDER
        ],
    ]


def _choices(view: TableView[Any]) -> Keyboard:
    table, t, button = view.table, view.t, view.table_button
    options = [
        [_option(view, c.label, c.selected, TableAction.OPTION, f"{c.option}.{c.value}") for c in row]
        for row in VIEWS[table.game].choices(t, table.setup.options)
    ]
    quick = (Pace.FAST, Pace.LIVE)
    paces = [
        _pace(view, pace) for pace in (*quick, Pace.SLOW if table.setup.pace in quick else table.setup.pace)
    ]
    hints = _option(view, t("button-hints"), table.setup.hints, TableAction.HINTS, int(not table.setup.hints))
    players = button(t("button-players"), TableAction.PAGE, LobbyPage.GUESTS)
    return [
        *options,
        [*paces, button(t("button-more-clocks"), TableAction.PAGE, LobbyPage.CLOCK)],
        [
            hints,
            *[players] * bool(table.group),
            button(t("button-start"), TableAction.START, style="success"),
        ],
    ]


def _pace(view: TableView[Any], pace: Pace) -> Button:
    return _option(view, view.t(f"pace-{pace}"), pace is view.table.setup.pace, TableAction.PACE, pace)


def _option(view: TableView[Any], label: str, selected: bool, action: TableAction, arg: object) -> Button:
    return view.table_button(ticked(label, selected), action, arg, "primary" if selected else None)


def _fitted(button: Button, in_row_of: int) -> Button:
    """Where there is no room for the tick, the button's colour and the lobby's text show the choice."""
    return button if fits(button.text, in_row_of) else or_without_symbol(button)[-1]

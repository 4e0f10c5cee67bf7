"""The lobby. Its first page says who is here and what to do next; the choices are one tap away."""

from enum import StrEnum, auto
from typing import Any

from bot.views.boards import invitation, lobby_options
from bot.views.boards.characters import style
from bot.views.games import VIEWS
from bot.views.keyboards.buttons import Button, Keyboard, TableAction
from bot.views.keyboards.layout import fits, or_without_symbol
from bot.views.table_view import ROBOT_MARKS, TableView, as_text
from core.results.ladder import LADDER, rung_of
from core.table.clocks import is_slow
from core.table.lobby import can_start, is_full
from core.table.model import Arrival, Joining


class LobbyPage(StrEnum):
    FIRST = ""
    OPTIONS = auto()
    CLOCK = auto()
    GUESTS = auto()


def lobby_text(view: TableView[Any]) -> str:
    table, t, page = view.table, view.t, _page(view)
    heading = [f"{VIEWS[table.game].EMOJI} <b>{view.title}</b>"]
    if page is None or (page is LobbyPage.FIRST and table.group):  # they may not have seen /start
        heading.append(t(f"blurb-{table.game}"))
    if page is LobbyPage.OPTIONS:
        parts = [heading, _seats(view), lobby_options.in_full(view)]
    else:
        parts = [heading, _seats(view), [lobby_options.in_brief(view)], _new_host(view), _what_next(view)]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _page(view: TableView[Any]) -> LobbyPage | None:
    """Gives None for an invited guest, whose host makes the choices."""
    return None if _is_by_link(view) and view.reader != view.table.host else LobbyPage(view.page)


def _is_by_link(view: TableView[Any]) -> bool:
    return view.table.policy.joining is Joining.BY_LINK


def _seats(view: TableView[Any]) -> list[str]:
    table = view.table
    sizes = table.rules.seats(table.setup.options)
    lines = [view.t("lobby-seats", least=sizes[0], most=sizes[-1])]
    for index, seat in enumerate(table.seats):
        lines += _computer(view, index) if seat.user is None else [_person(view, index)]
    return lines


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
    is_chosen_here = _page(view) is LobbyPage.OPTIONS and view.marks[seat] == ROBOT_MARKS[level]
    return [line, f"<i>{style(t, table.game, level)}</i>"] if is_chosen_here else [line]


def _new_host(view: TableView[Any]) -> list[str]:
    table = view.table
    if not table.lobby.new_host or table.host is None:
        return []
    host = table.seat_of(table.host)
    who = as_text(view.names[host]) if table.seats[host].quiet else view.mention(host)
    return [view.t("lobby-you-host") if host == view.own_seat else view.t("lobby-new-host", who=who)]


def _what_next(view: TableView[Any]) -> list[str]:
    table, t, page = view.table, view.t, _page(view)
    if page is LobbyPage.CLOCK:
        return [t("lobby-clocks")]
    if page is None and not invitation.answers(view):
        return [invitation.what_next(view, on_guests_page=False), *lobby_options.about_claim(view)]
    if _is_by_link(view):
        return [invitation.what_next(view, on_guests_page=page is LobbyPage.GUESTS)]
    if page is LobbyPage.GUESTS:
        return [t("lobby-players")]
    if view.in_private:
        return []
    lines = [] if is_full(table) else [t("lobby-join")]
    if table.host is not None:
        lines.append(t("lobby-host-starts", who=view.name(table.seat_of(table.host))))
    lines += [t("lobby-or-computer")] * (not can_start(table))
    return [" ".join(lines), *[t("lobby-own-board")] * is_slow(table)]


def lobby_keyboard(view: TableView[Any]) -> Keyboard:
    t, button = view.t, view.table_button
    # A group shares its page, which must keep nobody from sitting down.
    back = [*_join(view), button(t("button-back"), TableAction.PAGE, LobbyPage.OPTIONS)]
    match _page(view):
        case None:
            leave = button(t("button-leave"), TableAction.LEAVE)
            rows = invitation.answers(view) or [[*lobby_options.claim(view), leave]]
        case LobbyPage.FIRST:
            rows = _first_page(view)
        case LobbyPage.OPTIONS:
            people = button(t("button-players"), TableAction.PAGE, LobbyPage.GUESTS)
            done = button(t("button-options-done"), TableAction.PAGE, style="primary")
            pace = t(f"pace-{view.table.setup.pace}")
            clock = button(t("button-clock", pace=pace), TableAction.PAGE, LobbyPage.CLOCK)
            rows = [*lobby_options.choices(view, clock), [*_join(view), people, done]]
        case LobbyPage.CLOCK:
            rows = [*lobby_options.clocks(view), back]
        case LobbyPage.GUESTS:
            rows = [*invitation.guest_list(view), back]
    return [[_fitted(each, len(row)) for each in row] for row in rows if row]


def _first_page(view: TableView[Any]) -> Keyboard:
    table, t, button = view.table, view.t, view.table_button
    if can_start(table):
        start = button(t("button-start"), TableAction.START, style="success")
    else:
        start = button(t("button-start-locked"), TableAction.START)
    invite = [invitation.invite_button(view)] if _is_by_link(view) and not is_full(table) else []
    leave = [button(t("button-leave"), TableAction.LEAVE)] if table.group else []
    options = button(t("button-options"), TableAction.PAGE, LobbyPage.OPTIONS)
    return [
        [*invite, *_join(view), start],
        [*leave, *invitation.link_button(view), options],
        invitation.call_button(view),
    ]


def _join(view: TableView[Any]) -> list[Button]:
    join = view.table_button(view.t("button-join"), TableAction.JOIN, style="primary")
    return [] if view.in_private or is_full(view.table) else [join]


def _fitted(button: Button, in_row_of: int) -> Button:
    """Where there is no room for the tick, the button's colour and the lobby's text show the choice."""
    return button if fits(button.text, in_row_of) else or_without_symbol(button)[-1]

"""Gathering people in a lobby: the link, the call to regulars, the list of guests, a rematch's question."""

from collections.abc import Sequence
from typing import Any

from bot.views import links
from bot.views.games import title
from bot.views.keyboards.buttons import INLINE, Button, Keyboard, MenuAction, TableAction, menu_button
from bot.views.keyboards.layout import named_rows
from bot.views.page import Page
from bot.views.table_view import TableView, mention
from bot.views.translator import plain
from core.table.cards import awaits_one_friend
from core.table.lobby import can_start, is_full
from core.table.model import Arrival


def what_next(view: TableView[Any], on_guests_page: bool) -> str:
    """Tells the reader what is theirs to do."""
    table, t = view.table, view.t
    assert table.host is not None
    host, link = view.name(table.seat_of(table.host)), links.invitation(view.bot_name, table)
    awaits_answers = any(seat.arrival is Arrival.ASKED for seat in table.seats)
    if _is_asked(view):
        return t("lobby-rematch-asked", who=host)
    if view.reader != table.host:
        return t("lobby-rematch-agreed" if awaits_answers else "lobby-guest", who=host)
    if on_guests_page:
        return t("lobby-guests" if len(table.users) > 1 else "lobby-link", link=link)
    if awaits_answers:
        is_told = all(table.screen_of(user) for user in table.users)
        waits = [t("lobby-rematch-waits"), *[t("lobby-rematch-at-once")] * can_start(table)]
        return " ".join(waits) if is_told else t("lobby-rematch-asked-before")
    if table.is_rematch and len(table.users) > 1:
        return t("lobby-rematch-ready")
    if is_full(table):
        return t("lobby-full")
    if _invites_by_card(view):
        return t("lobby-invite-card", link=link)
    return t("lobby-ready" if len(table.seats) > 1 else "lobby-invite", link=link)


def _is_asked(view: TableView[Any]) -> bool:
    return view.own_seat is not None and view.table.seats[view.own_seat].arrival is Arrival.ASKED


def answers(view: TableView[Any]) -> Keyboard:
    """The buttons of somebody who is asked for a rematch."""
    t, button = view.t, view.table_button
    accept = button(t("button-accept-rematch"), TableAction.ACCEPT, style="success")
    return [[accept, button(t("button-decline-rematch"), TableAction.LEAVE)]] if _is_asked(view) else []


def _invites_by_card(view: TableView[Any]) -> bool:
    return view.has_cards and awaits_one_friend(view.table)


def invite_button(view: TableView[Any]) -> Button:
    data = INLINE + view.table.id if _invites_by_card(view) else _share_link(view)
    return Button(view.t("button-invite"), data, "primary")


def link_button(view: TableView[Any]) -> list[Button]:
    """Shares the link, where Invite does not."""
    return [Button(view.t("button-share-link"), _share_link(view))] if _invites_by_card(view) else []


def _share_link(view: TableView[Any]) -> str:
    text = view.t("invitation-text", game=title(view.t, view.table.game))
    return links.share_link(links.invitation(view.bot_name, view.table), plain(text))


def guest_list(view: TableView[Any]) -> Keyboard:
    """A group's admin may have to remove the host too."""
    table, t, button = view.table, view.t, view.table_button
    guests = [
        button(t("button-dismiss", who=view.name(index)), TableAction.DISMISS, seat.user)
        for index, seat in enumerate(table.seats)
        if seat.user is not None and (table.group or seat.user != table.host)
    ]
    rows = named_rows(guests)
    if table.group:
        return rows
    leave = button(t("button-leave" if guests else "button-close-lobby"), TableAction.LEAVE)
    return [*rows, [button(t("button-renew"), TableAction.RENEW), leave]]


def call_button(view: TableView[Any]) -> list[Button]:
    can_call = view.table.lobby.can_call and not (view.in_private or is_full(view.table))
    return [view.table_button(view.t("button-call"), TableAction.CALL)] * can_call


def call(view: TableView[Any], caller: int, people: Sequence[tuple[int, str]]) -> Page:
    """Mentions some regulars, each given by id and name."""
    table, t = view.table, view.t
    who = ", ".join(mention(user, name or t("name-player")) for user, name in people)
    text = t("call", who=who, caller=view.name(table.seat_of(caller)), game=title(t, table.game))
    join = view.table_button(t("button-join"), TableAction.JOIN, style="success")
    return Page(text, [[join, menu_button(t("button-calls-off"), MenuAction.CALLS)]])

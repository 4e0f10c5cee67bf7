"""What a lobby by invitation adds: the link, the list of guests, and the question of a rematch."""

from typing import Any

from bot.views import links
from bot.views.buttons import Button, Keyboard, TableAction
from bot.views.games import title
from bot.views.layout import clipped
from bot.views.table_view import TableView
from bot.views.translator import plain


def what_next(view: TableView[Any], on_guests_page: bool) -> str:
    """Tells the reader what is theirs to do."""
    table, t = view.table, view.t
    assert table.host is not None
    host, link = view.name(table.seat_of(table.host)), links.invitation(view.bot_name, table)
    awaits_answers = any(seat.invited for seat in table.seats)
    if _is_asked(view):
        return t("lobby-rematch-asked", who=host)
    if view.reader != table.host:
        return t("lobby-rematch-agreed" if awaits_answers else "lobby-guest", who=host)
    if on_guests_page:
        return t("lobby-guests" if len(table.users) > 1 else "lobby-link", link=link)
    if awaits_answers:
        return t("lobby-rematch-waits")
    if table.rematch_of and len(table.users) > 1:
        return t("lobby-rematch-ready")
    return t("lobby-ready" if len(table.users) > 1 else "lobby-invite", link=link)


def _is_asked(view: TableView[Any]) -> bool:
    return view.own_seat is not None and view.table.seats[view.own_seat].invited


def answers(view: TableView[Any]) -> Keyboard:
    """The buttons of somebody who is asked for a rematch."""
    t, button = view.t, view.table_button
    accept = button(t("button-accept-rematch"), TableAction.ACCEPT, style="success")
    return [[accept, button(t("button-decline-rematch"), TableAction.LEAVE)]] if _is_asked(view) else []


def share_button(view: TableView[Any]) -> Button:
    t, text = view.t, view.t("invitation-text", game=title(view.t, view.table.game))
    link = links.share_link(links.invitation(view.bot_name, view.table), plain(text))
    return Button(t("button-invite"), link, "primary")


def guest_list(view: TableView[Any]) -> Keyboard:
    table, t, button = view.table, view.t, view.table_button
    guests = [
        button(t("button-dismiss", who=view.name(index)), TableAction.DISMISS, seat.user)
        for index, seat in enumerate(table.seats)
        if seat.user not in (None, table.host)
    ]
    renew = button(t("button-renew"), TableAction.RENEW)
    leave = button(t("button-leave" if guests else "button-close-lobby"), TableAction.LEAVE)
    return [*([each._replace(text=clipped(each.text, 1))] for each in guests), [renew, leave]]

"""What a match between strangers shows besides the game: the question whether they are ready, and phrases."""

from typing import Any

from bot.views.boards.lobby_options import in_brief
from bot.views.games import VIEWS
from bot.views.keyboards.buttons import Button, Keyboard, MenuAction, TableAction, menu_button, ticked
from bot.views.page import Page
from bot.views.table_view import TableView
from core.matching.no_shows import still_looking
from core.table import phrases
from core.table.clocks import MINUTE, is_slow
from core.table.model import Arrival, Ending
from core.table.timers import READY_WITHIN


def lobby(view: TableView[Any]) -> Page:
    """A new opponent has no name until both are ready, so nobody can pick and choose."""
    table, t, button = view.table, view.t, view.table_button
    own = table.seat_of(view.reader)
    is_asked, who = table.seats[own].arrival is Arrival.ASKED, view.name(1 - own)
    if not table.is_rematch:
        words = t("match-found", minutes=READY_WITHIN // MINUTE) if is_asked else t("match-ready")
    elif is_asked:
        words = t("lobby-rematch-asked", who=who)
    else:
        words = t("match-rematch-waits", who=who)
    if table.is_rematch:
        words += " " + (
            t("match-for-a-day") if is_slow(table) else t("match-for-minutes", n=READY_WITHIN // MINUTE)
        )
    yes = t("button-accept-rematch" if table.is_rematch else "button-ready")
    no = t("button-decline-rematch" if is_asked and table.is_rematch else "button-not-now")
    # Yes keeps its place once it has been said, or a double tap would land on No.
    accept = button(ticked(yes, not is_asked), TableAction.ACCEPT, style="success" if is_asked else None)
    row = [accept, button(no, TableAction.LEAVE)]
    return Page(f"{VIEWS[table.game].EMOJI} <b>{view.title}</b>\n{in_brief(view)}\n\n{words}", [row])


def closed_lobby(view: TableView[Any]) -> Page:
    table, t = view.table, view.t
    assert table.outcome
    if table.is_rematch:
        is_late = table.outcome.ending is Ending.EXPIRED
        return Page(t("match-rematch-lapsed" if is_late else "match-rematch-declined"), [[find_button(view)]])
    if view.reader in still_looking(table):
        return Page(t("match-let-down"), [[menu_button(t("button-my-search"), MenuAction.FIND)]])
    return Page(f"{t('match-missed')} {t('match-no-show')}", [[find_button(view)]])


def find_button(view: TableView[Any]) -> Button:
    return menu_button(view.t("button-find"), MenuAction.FIND)


def introduction(view: TableView[Any]) -> list[str]:
    """Says who the opponent is, until the reader has made a move."""
    table, own = view.table, view.own_seat
    if (
        not table.policy.strangers
        or own is None
        or table.seats[own].last_turn is not None
        or table.draft.page
    ):
        return []
    points = [str(table.seats[seat].points) for seat in (1 - own, own)]
    return [view.t("match-opponent", who=view.who(1 - own), points=points[0], own=points[1])]


def talk(view: TableView[Any]) -> list[str]:
    t, own = view.t, view.own_seat
    heard = [] if own is None else phrases.heard_by(view.table, own)
    lines = [t("phrase-line", who=view.who(each.seat), words=t(f"phrase-{each.phrase}")) for each in heard]
    if own == view.table.awaited and heard and heard[-1].seat != own:
        lines[-1] += f" {t('phrase-later')}"
    return lines


def talk_buttons(view: TableView[Any]) -> Keyboard:
    """They keep off the board of the player who is to move, or a phrase could shift a move's button."""
    table, t, own = view.table, view.t, view.own_seat
    if own is None or own == table.awaited or not table.policy.strangers:
        return []
    row = [
        view.table_button(
            ticked(t(f"phrase-{each}"), phrases.has_said(table, own, each)), TableAction.SAY, each
        )
        for each in phrases.fitting(table, own)
    ]
    is_spoken_to = table.live and any(each.seat != own for each in phrases.heard_by(table, own))
    return [each for each in (row, [mute_button(view, on_panel=False)] * is_spoken_to) if each]


def mute_button(view: TableView[Any], on_panel: bool) -> Button:
    is_muted = view.table.seats[view.table.seat_of(view.reader)].muted
    label = view.t("button-unmute" if is_muted else "button-mute")
    return view.table_button(label, TableAction.MUTE, f"{int(not is_muted)}.{int(on_panel)}")


def block_button(view: TableView[Any]) -> list[Button]:
    return [view.table_button(view.t("button-block"), TableAction.BLOCK, 1)] * (len(view.table.users) > 1)


def blocked(view: TableView[Any], is_blocked: bool) -> Page:
    t, who = view.t, view.name(1 - view.table.seat_of(view.reader))
    if not is_blocked:
        return Page(t("match-unblocked", who=who))
    lines = [t("match-blocked", who=who), *[t("match-goes-on")] * view.table.live]
    return Page(" ".join(lines), [[view.table_button(t("button-unblock"), TableAction.BLOCK, 0)]])

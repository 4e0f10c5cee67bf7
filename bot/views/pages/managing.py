"""The pages of /table: what the asker can do about a game under way, and a proposal."""

from collections.abc import Sequence
from typing import Any

from bot.views.boards import match
from bot.views.boards.result import series, standings
from bot.views.keyboards.buttons import Keyboard, TableAction, rows_of, ticked
from bot.views.keyboards.layout import named_rows
from bot.views.page import Page
from bot.views.pages.open_tables import named
from bot.views.table_view import TableView
from core.table.model import Ending, Motion, Pace, Proposal, Role
from core.table.outcome import outcome_of
from core.table.proposals import why_not
from core.table.seats import free_seats, is_conceded_to

_ENDS = {Motion.END: "button-end-by-standings", Motion.CALL_OFF: "button-call-off"}


def panel(view: TableView[Any], asker: int | None, silent: Sequence[int]) -> Page:
    """Offers what is open to the asker. They may have the computer stand in for the `silent` seats."""
    table, t, button = view.table, view.t, view.table_button
    parts: list[str] = [
        "\n".join([named(view, asker), t("panel-rated" if table.rated else "panel-friendly"), *series(view)])
    ]
    keyboard: Keyboard = []
    if asker not in table.users and (free := free_seats(table)):
        parts.append(t("panel-take-over"))
        keyboard += named_rows(
            [button(t("button-take-over", who=view.name(at)), TableAction.TAKE_OVER, at) for at in free]
        )
    if silent:
        parts.append(t("panel-hand-over"))
        keyboard += named_rows(
            [
                button(t("button-hand-over", who=view.name(at)), TableAction.HAND_OVER, table.seats[at].user)
                for at in silent
            ]
        )
    if asker in table.users and table.seat_of(asker) in table.playing and not why_not(table, Motion.CLOCK):
        keyboard.append([button(t("button-clock", pace=t(f"pace-{table.setup.pace}")), TableAction.CLOCK)])
        parts += [t("panel-agree")] * (len(table.playing) > 1)
    if asker in table.users:
        keyboard += ways_to_end(view, asker)
    if table.policy.strangers and asker in table.users:
        keyboard.append([match.mute_button(view, on_panel=True), *match.block_button(view)])
    if not silent and len(table.playing) > 1 and table.policy.managed_by is not Role.NOBODY:
        parts.append(t("panel-for-managers"))
    return Page("\n\n".join(parts), keyboard)


def ways_to_end(view: TableView[Any], user: int | None) -> Keyboard:
    """Gives a player's buttons that take a conceded win, or propose an end."""
    table, t, button = view.table, view.t, view.table_button
    if is_conceded_to(table, seat := table.seat_of(user)):
        return [[button(t("button-take-win"), TableAction.TAKE_WIN, style="success")]]
    motions = [motion for motion in _ENDS if seat in table.playing and not why_not(table, motion)]
    return [[button(t(_ENDS[motion]), TableAction.END, int(motion is Motion.END))] for motion in motions]


def clocks(view: TableView[Any]) -> Page:
    t, chosen = view.t, view.table.setup.pace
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


def proposal(view: TableView[Any], proposed: Proposal) -> Page:
    """Says all that agreeing would do, and mentions those whose answer is awaited."""
    table, t, button = view.table, view.t, view.table_button
    awaited = [seat for seat in table.playing if seat not in proposed.agreed]
    who = ", ".join(view.name(seat) if table.seats[seat].quiet else view.mention(seat) for seat in awaited)
    pace = t(f"pace-{proposed.pace or table.setup.pace}")
    lines = [
        named(view, view.reader),
        t(f"proposal-{proposed.motion}", who=view.who(proposed.agreed[0]), pace=pace),
    ]
    if proposed.motion is Motion.END:
        lines += standings(view, outcome_of(table, Ending.AGREED).placings)
        lines += [*[t("proposal-rated")] * table.rated, t("proposal-lapses")]
    elif proposed.motion is Motion.CALL_OFF and (losers := outcome_of(table, Ending.CALLED_OFF).rated):
        lines.append(t("board-forfeit", who=view.all_of(losers)))
    yes, no = (
        ("button-agree-clock", "button-keep-clock") if proposed.pace else ("button-agree", "button-play-on")
    )
    answers = [
        button(t(yes), TableAction.VOTE, f"{proposed.name}.1", None if proposed.pace else "danger"),
        button(t(no), TableAction.VOTE, f"{proposed.name}.0"),
    ]
    return Page("\n".join([*lines, t("proposal-awaits", who=who)]), [answers])


def carried(view: TableView[Any]) -> Page:
    t = view.t
    return Page(
        t("lobby-pace", pace=t(f"pace-{view.table.setup.pace}"))
        if view.table.live
        else t("proposal-accepted")
    )

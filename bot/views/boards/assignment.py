"""What the board of a tournament's game shows besides the game."""

from typing import Any

from bot.views.keyboards.buttons import Button
from bot.views.table_view import TableView
from bot.views.tournament.view import TournamentPage, page_button
from core.tournament.rounds import points_at


def notes(view: TableView[Any]) -> list[str]:
    """Says which game this is until the reader has moved in it, and that time is up once it is."""
    table, t, own = view.table, view.t, view.own_seat
    if (assignment := table.assignment) is None or assignment.is_cancelled:
        return []
    lines = [t("board-time-called")] * bool(assignment.last_round)
    if own is not None and table.seats[own].last_turn is None and not table.draft.page:
        rivals = view.all_of(seat for seat in range(len(table.seats)) if seat != own)
        lines.append(t("board-assignment", n=assignment.round, who=rivals))
    return lines


def points(view: TableView[Any]) -> list[str]:
    if not view.table.is_for_points:
        return []
    scored = sorted(enumerate(points_at(view.table)), key=lambda each: -each[1])
    figures = " · ".join(f"{view.name(seat)}\u00a0<b>+{each}</b>" for seat, each in scored)
    return [view.t("board-tournament-points", figures=figures)]


def button(view: TableView[Any]) -> list[Button]:
    assignment = view.table.assignment
    label = view.t("button-tournament")
    return [page_button(label, assignment.tournament, TournamentPage.HOME, anew=True)] if assignment else []

"""Warnings about loans. Each names what the Bank will ask on a turn on which it can be paid."""

from bot.views.table_view import TableView
from core.games.business_club.data import Field
from core.games.business_club.fields import why_closed
from core.games.business_club.repaying import due_at_term, is_near_term
from core.games.business_club.state import Loan, State

_WARN_OF_DOUBLING = 3


def warnings(view: TableView[State], seat: int) -> list[str]:
    state, loan = view.state, view.state.players[seat].loan
    if loan is None:
        return []
    if is_near_term(state, seat):
        return [_deadline(view, seat, loan)]
    turns = loan.terms.doubles_after + 1 - loan.ticks
    is_soon = 0 < turns <= _WARN_OF_DOUBLING and turns < state.turns_left(seat)
    is_told = is_soon and seat == state.seat and loan.terms.percent
    return [view.t("bc-warn-doubling", who=view.who(seat), n=turns)] if is_told else []


def _deadline(view: TableView[State], seat: int, loan: Loan) -> str:
    state, t, who = view.state, view.t, view.who(seat)
    turns, last = state.turns_to_repay(seat) or 0, due_at_term(loan)
    later_turns = loan.terms.term - loan.ticks
    if seat == state.seat and not state.tick_due and not why_closed(state, Field.BANK):
        if not later_turns:
            return t("bc-warn-last-turn", who=who, due=last)
        return t("bc-warn-can-repay", who=who, n=turns, due=loan.due, last=last)
    if later_turns > 1:
        return t("bc-warn-bankruptcy", who=who, n=turns, due=loan.after(1).due, last=last)
    return t("bc-warn-next-turn" if later_turns else "bc-warn-too-late", who=who, due=last)

"""The Bank's pages, on which a loan is taken or repaid."""

from bot.views.business_club.actions import Action, back, back_and_more, opens
from bot.views.business_club.pages import amounts
from bot.views.business_club.teaching.lessons import taught_field
from bot.views.keyboards.buttons import Keyboard, rows_of
from bot.views.table_view import TableView
from core.games.business_club.candidates import usual_loans
from core.games.business_club.data import Field
from core.games.business_club.state import Loan, State

_EXAMPLE_TURNS = 5


def keyboard(view: TableView[State]) -> Keyboard:
    t, debt = view.t, view.state.player.debt
    if debt:
        return [[view.move_button(t("bc-repay", n=debt), Action.GO, Field.BANK, "success")], [back(view)]]
    sums = [view.move_button(t("bc-borrow", n=n), Action.BORROW, n) for n in usual_loans(view.state)]
    if taught_field(view) is Field.BANK:
        sums[0] = sums[0]._replace(style="primary")
    return [*rows_of(sums, 2), [opens(view, t("bc-other-sum"), "loan.0")], [back(view)]]


def every_sum(view: TableView[State], sheet: int) -> Keyboard:
    rows, sheets = amounts.grid(view, view.state.edition.loan.most, sheet, Action.BORROW)
    return [*rows, back_and_more(view, "bank", "loan", sheet, sheets)]


def warnings(view: TableView[State]) -> list[str]:
    """Rivals move before borrowed coins can be spent."""
    player = view.state.player
    return [view.t("bc-bank-audit")] if player.is_monopolist and not player.loan else []


def question(view: TableView[State]) -> str:
    """Tells the loan's terms, as far as this game can last long enough for them."""
    state, t, terms = view.state, view.t, view.state.edition.loan
    if loan := state.player.loan:
        return t("bc-page-repay", due=loan.due, loan=loan.principal, cash=state.player.cash)
    turns, ticks_left = min(_EXAMPLE_TURNS, terms.term), state.turns_left(state.seat) - 1
    due = Loan(terms.most, turns, terms).due
    lines = [t("bc-page-bank", percent=terms.percent, loan=terms.most, due=due, n=turns)]
    if terms.percent and terms.doubles_after < min(ticks_left, terms.term):
        lines.append(t("bc-bank-doubles", n=terms.doubles_after))
    lines.append(t("bc-bank-term", n=terms.term) if terms.term < ticks_left else t("bc-bank-no-term"))
    return " ".join(lines)

"""Looking ahead to a loan's term: what the Bank will ask, and whether it can be paid."""

from dataclasses import replace

from core.games.business_club.baskets import budget
from core.games.business_club.candidates import moves_on
from core.games.business_club.data import Field
from core.games.business_club.fields import visit, why_closed
from core.games.business_club.moves import Visit
from core.games.business_club.state import Loan, Player, State

NEAR_TERM = 5
"""With so many turns left to repay, the boards warn and the Market offers to sell."""


def is_near_term(state: State, seat: int) -> bool:
    turns = state.turns_to_repay(seat)
    return turns is not None and turns <= NEAR_TERM


def due_at_term(loan: Loan) -> int:
    """What the Bank asks on the last turn on which it can be paid."""
    return loan.after(loan.terms.term - loan.ticks).due


def repays_in_time(state: State, player: Player) -> bool:
    """Whether the mover, left like this by the present turn, can still repay if the rivals stand still.

    They work their companies, the latest stage first, and sell them all as soon as that covers the debt.
    """
    turns = state.turns_to_repay(state.seat)
    if turns is None or player.loan is None:
        return True
    for left in range(turns - 1, 0, -1):
        assert player.loan
        loan = player.loan.after(1)
        alone = replace(state, players=(replace(player, loan=loan),), seat=0, dealing=False)
        can_sell_up = left > 1 and player.field is not Field.MARKET and budget(player) >= loan.after(1).due
        if can_sell_up or not why_closed(alone, Field.BANK):
            return True
        stages = (Field.SALES, Field.PRODUCTION, Field.EXTRACTION)
        work = next((move for field in stages for move in moves_on(alone, field)), None)
        player = visit(alone, work) if isinstance(work, Visit) else replace(alone.player, field=Field.CLUB)
    return False

"""Fixed strategies to measure the levels against. None of them deals."""

from random import Random

from core.ai.business_club.loans import repayment
from core.ai.business_club.newcomer import Newcomer
from core.ai.business_club.tactics import best_chain, build, swap, upgrade
from core.ai.protocol import Opponent
from core.games.business_club.baskets import biggest, chain_volume
from core.games.business_club.data import Field, Kind
from core.games.business_club.fields import why_closed
from core.games.business_club.moves import Audit, Borrow, Decline, Move, Repay
from core.games.business_club.state import State


class Chain:
    """Buys the best balanced chain, cycles, and upgrades when that adds a quarter to its volume."""

    def decide(self, state: State, rng: Random) -> Move:
        return Decline() if state.proposal else build(state, best_chain(state, rng), rng)


class Borrower:
    """The same after a first loan of 20, repaid by tick 20."""

    def decide(self, state: State, rng: Random) -> Move:
        if state.proposal:
            return Decline()
        loan, bank_open = state.player.loan, not why_closed(state, Field.BANK)
        if state.round == 1 and bank_open and not loan:
            return Borrow(state.edition.loan.most)
        chain = best_chain(state, rng)
        if (
            loan
            and loan.ticks >= min(loan.terms.doubles_after, loan.terms.term) - 2
            and (move := repayment(state))
        ):
            return move
        if loan and bank_open and state.player.is_monopolist and not upgrade(state, chain):
            return Repay()
        return build(state, chain, rng)


class Swapper:
    """Owns one company at a time until a chain is nearly as big, and audits when that hurts a rival more."""

    def decide(self, state: State, rng: Random) -> Move:
        if state.proposal:
            return Decline()
        player = state.player
        if max(p.tax for p in state.players) >= player.tax + 5 and not why_closed(state, Field.AUDIT):
            return Audit()
        chain = best_chain(state, rng)
        single = max((company.volume for company in biggest(state) if company.kind is Kind.MINE), default=0)
        if player.is_monopolist or 5 * chain_volume(chain) >= 4 * single:
            return build(state, chain, rng)
        return swap(state, rng)


YARDSTICKS: dict[str, Opponent[State, Move]] = {
    "newcomer": Newcomer(),
    "chain": Chain(),
    "borrower": Borrower(),
    "swapper": Swapper(),
}

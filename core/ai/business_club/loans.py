"""Repaying in time, whatever else an opponent has in mind."""

from collections.abc import Iterator
from dataclasses import replace

from core.ai.business_club.tactics import STAGES, sellable
from core.games.business_club.baskets import basket_for, biggest, budget
from core.games.business_club.candidates import moves_on
from core.games.business_club.data import MINES, Field
from core.games.business_club.edition import LoanTerms
from core.games.business_club.fields import visit, why_closed
from core.games.business_club.moves import Borrow, Move, Pass, Repay, Trade, Visit
from core.games.business_club.state import Loan, Player, State, Terms, exchanged

LONGEST_LINE = 5
PAYBACK = 10
"""About the turns in which borrowed money earns itself back."""


def is_worth_borrowing(terms: LoanTerms) -> bool:
    """Whether an edition's loans leave time to earn them back, and have not doubled by then."""
    return terms.term >= PAYBACK + LONGEST_LINE and Loan(100, PAYBACK, terms).due < 200


def first_loan(state: State) -> Move | None:
    """The loan without which no business can begin, in an edition whose mines cost more than the start."""
    player, most = state.player, state.edition.loan.most
    if player.mines or player.raw or any(player.goods) or player.loan or why_closed(state, Field.BANK):
        return None
    cheapest = min((each.price for each in state.market if each.kind in MINES), default=0)
    return (
        Borrow(most)
        if max(budget(player), state.edition.start_cash) < cheapest <= budget(player) + most
        else None
    )


def endangers(state: State, seat: int, terms: Terms) -> bool:
    """Whether a deal would take away what the seat needs to repay."""
    player = state.players[seat]
    if not (loan := player.loan) or state.turns_to_repay(seat) is None:
        return False
    after = player.after(terms)
    if loan.ticks >= loan.terms.term - LONGEST_LINE:
        keeps_stock = not terms.give.raw and not any(terms.give.goods) and not terms.give.companies
        covered = after.cash - after.tax >= loan.after(loan.terms.term - loan.ticks).due
        return not covered and not (keeps_stock and after.cash - after.tax >= player.cash - player.tax)
    return after.net_worth < min(player.net_worth, loan.principal)


def rescue(state: State) -> Move | None:
    """The move that the mover must make now if they are not to go bankrupt."""
    loan = state.player.loan
    if not loan or state.turns_to_repay(state.seat) is None:
        return None
    # Blocks can stop all income, so a debt that is about to outgrow the whole business cannot wait either.
    outgrows = loan.ticks >= loan.terms.term // 2 and budget(state.player) < loan.after(3).due
    return repayment(state) if outgrows or loan.ticks > loan.terms.term - LONGEST_LINE else None


def repayment(state: State) -> Move | None:
    """The first move of the shortest line that repays within the term, if the rivals stand still."""
    loan = state.player.loan
    assert loan
    lines: list[tuple[Move | None, State]] = [(None, state)]
    for _ in range(min(LONGEST_LINE, loan.terms.term - loan.ticks + 1)):
        for first, position in lines:
            if not why_closed(position, Field.BANK):
                return first or Repay()
        reached: dict[Player, tuple[Move | None, State]] = {}
        for first, position in lines:
            for move in _ways_to_raise_cash(position):
                after = _next_turn(position, move)
                reached.setdefault(after.player, (first or move, after))
        lines = list(reached.values())
    return None


def _ways_to_raise_cash(state: State) -> Iterator[Move]:
    """Gives moves that earn before those that sell up, unless an audit could spoil the line."""
    player = state.player
    assert player.loan
    work = [move for field in STAGES for move in moves_on(state, field)[:1]]
    if player.loan.ticks < player.loan.terms.term - 2:
        yield from work
    if not why_closed(state, Field.MARKET):
        if player.companies:
            yield basket_for(player, ())
        store = max(biggest(state), key=lambda c: min(c.volume, sellable(player, [c])), default=None)
        if store and sellable(player, [store]) and store not in player.companies:
            yield basket_for(player, [store])
    yield from work
    yield Pass()


def _next_turn(state: State, move: Move) -> State:
    player = visit(state, move) if isinstance(move, Visit) else replace(state.player, field=Field.CLUB)
    assert player.loan
    players = list(state.players)
    players[state.seat] = replace(player, loan=player.loan.after(1))
    market = exchanged(state.market, move.buy, move.sell) if isinstance(move, Trade) else state.market
    return replace(state, players=tuple(players), market=market, dealing=False)

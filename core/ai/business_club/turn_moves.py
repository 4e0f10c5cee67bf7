"""A batch's turns as moves of the game."""

from core.ai.business_club.batch import Batch
from core.ai.business_club.batch_turns import (
    FIELD_OF_TURN,
    MIXED_SALE,
    REPAY,
    RUNS,
    SALES,
    Branches,
    branches,
)
from core.games.business_club.baskets import basket_for
from core.games.business_club.candidates import moves_on
from core.games.business_club.data import FACTORIES, SHOPS, Company, Field, Kind
from core.games.business_club.moves import Borrow, Move, Produce, Repay, Sell
from core.games.business_club.state import State, plus


def candidates(state: State) -> list[Move]:
    """Every way worth weighing to spend a turn, but dealing."""
    found = branches(Batch.of([state]))
    return [move_of(state, found, branch) for branch in range(found.after.size)]


def move_of(state: State, found: Branches, branch: int) -> Move:
    """The move that leads from the state along one of its branches."""
    player, turn, after = state.player, int(found.turn[branch]), found.after

    def largest(kind: Kind) -> Company:
        return max(player.owned((kind,)), key=lambda company: company.volume)

    match field := FIELD_OF_TURN[turn]:
        case Field.MARKET:
            return basket_for(player, after.companies(branch, state.seat))
        case Field.PRODUCTION:
            factory = largest(FACTORIES[turn - RUNS.start])
            return Produce(factory, min(factory.volume, player.raw))
        case Field.SALES:
            cars, computers, planes = map(int, after.goods[branch, state.seat])
            store = largest(Kind.SUPERMARKET if turn == MIXED_SALE else SHOPS[turn - SALES.start])
            return Sell(store, plus(player.goods, (cars, computers, planes), -1))
        case Field.BANK:
            return Repay() if turn == REPAY else Borrow(int(after.principal[branch, state.seat]))
    return moves_on(state, field)[0]

"""A player who does what the first lesson and the Market's cards say, and nothing cleverer."""

from random import Random

from core.ai.business_club.tactics import rivals
from core.games.business_club.candidates import fields_to_work, moves_on
from core.games.business_club.data import Field
from core.games.business_club.fields import why_closed
from core.games.business_club.lessons import AUDIT_MARGIN
from core.games.business_club.moves import Audit, Decline, Move, Pass
from core.games.business_club.ready_baskets import Purpose, ready_basket
from core.games.business_club.state import State


class Newcomer:
    """Works a whole chain in full loads, and buys a larger one after a sale until halfway to the target.

    It audits when that costs a rival enough more than itself. It never borrows, blocks or deals.
    """

    def decide(self, state: State, rng: Random) -> Move:
        if state.proposal:
            return Decline()
        return _basket(state) or _audit(state) or _work(state)


def _basket(state: State) -> Move | None:
    player = state.player
    if player.is_monopolist:
        looks = player.field is Field.SALES and 2 * player.net_worth < state.target
        return ready_basket(state, Purpose.CHAIN) if looks else None
    if chain := ready_basket(state, Purpose.CHAIN):
        return chain
    # With no chain to be had, the other cards say what comes next: pile stock up, then sell it.
    if any(
        store.sells(industry) for store in player.stores for industry in range(3) if player.goods[industry]
    ):
        return None
    if any(player.goods):
        return ready_basket(state, Purpose.SELL)
    return None if player.raw and player.factories else ready_basket(state, Purpose.MAKE)


def _audit(state: State) -> Move | None:
    pays = max(rival.tax for rival in rivals(state)) >= state.player.tax + AUDIT_MARGIN
    return Audit() if pays and not why_closed(state, Field.AUDIT) else None


def _work(state: State) -> Move:
    fields = fields_to_work(state)
    return moves_on(state, fields[0])[0] if fields else Pass()

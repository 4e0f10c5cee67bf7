"""What a visit to the Assessment, the Audit or the Crisis would cost each player."""

from core.games.business_club.candidates import moves_on
from core.games.business_club.data import Field
from core.games.business_club.moves import Pass, Produce, Sell, Tick
from core.games.business_club.rules import apply
from core.games.business_club.state import State

SHUTS = {Field.ASSESSMENT: Field.PRODUCTION, Field.CRISIS: Field.SALES}


def losses(state: State, field: Field) -> dict[int, int]:
    """By seat: the tax, or the goods that its next turn could otherwise produce or sell."""
    if field is Field.AUDIT:
        return {seat: player.tax for seat, player in enumerate(state.players) if player.tax}
    found, then = {}, apply(state, Pass())[0]
    while not then.over and then.seat != state.seat:
        if moves := [] if then.tick_due else moves_on(then, SHUTS[field]):
            runs = [move.amount for move in moves if isinstance(move, Produce)]
            found[then.seat] = max(runs + [sum(move.goods) for move in moves if isinstance(move, Sell)])
        then = apply(then, Tick() if then.tick_due else Pass())[0]
    return found

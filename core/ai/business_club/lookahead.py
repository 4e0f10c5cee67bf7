"""Where a move leads: through the dealing that it starts, and through the replies to it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

import numpy as np

from core.ai.business_club.plans import candidates
from core.ai.business_club.value_net import ValueNet, utility
from core.ai.network import Floats
from core.ai.play import win_shares
from core.games.business_club import BUSINESS_CLUB
from core.games.business_club.moves import Decline, Pass, Tick
from core.games.business_club.rules import apply
from core.games.business_club.state import State, Terms


def settled(state: State) -> State:
    """The next start of a turn, if nothing more comes of a negotiation: the networks know no other."""
    if state.proposal:
        state = apply(state, Decline())[0]
    return apply(state, Pass())[0] if state.dealing else state


def dealt(state: State, seat: int, partner: int, terms: Terms) -> State:
    """The position if this deal were struck now, in a turn that the mover spends on the Club."""
    players = list(state.players)
    players[seat], players[partner] = players[seat].after(terms), players[partner].after(terms.reversed)
    return settled(replace(state, players=tuple(players), proposal=None, dealing=True))


def is_won(state: State, seat: int) -> bool:
    return state.over and win_shares(BUSINESS_CLUB, state)[seat] == 1


def ticked(state: State) -> State:
    while state.tick_due:
        state = apply(state, Tick())[0]
    return state


def best_replies(value_net: ValueNet, states: Sequence[State]) -> tuple[list[State], Floats]:
    """Each position after the move that its mover likes best, and the value there."""
    starts = [ticked(state) for state in states]
    afters = [[s] if s.over else [apply(s, move)[0] for move in candidates(s)] for s in starts]
    values = value_net.evaluate([after for group in afters for after in group])
    shares = np.split(values, list(accumulate(map(len, afters)))[:-1])
    picks = [int(utility(share, start.seat).argmax()) for share, start in zip(shares, starts, strict=True)]
    return (
        [group[pick] for group, pick in zip(afters, picks, strict=True)],
        np.array([share[pick] for share, pick in zip(shares, picks, strict=True)]),
    )


def look_ahead(value_net: ValueNet, states: Sequence[State], turns: int) -> Floats:
    """The values after so many more turns of best replies."""
    for _ in range(turns - 1):
        states, _ = best_replies(value_net, states)
    return best_replies(value_net, states)[1]

"""Where a move leads: through the dealing that it starts, and through the replies to it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from core.ai.business_club.batch import Batch, Indices
from core.ai.business_club.batch_turns import branches
from core.ai.business_club.value_net import CHANCE, shipped_net, utility
from core.ai.network import Floats
from core.games.business_club.moves import Decline, Pass, Tick
from core.games.business_club.rules import apply
from core.games.business_club.state import State, Terms


class Sight(NamedTuple):
    """How far and how widely moves are followed."""

    widths: tuple[int, ...]
    """For each turn but the last that is looked at, how many of its best moves are followed."""
    margin: float = 0.08
    """Only moves this close to the best in utility are. It is for two seats, and shrinks as chances do."""
    trust: float = 0.85
    """The weight of what a move leads to, against that of the network's first opinion of it."""


def settled(state: State) -> State:
    """The next start of a turn, if nothing more comes of a negotiation: the network knows no other."""
    if state.proposal:
        state = apply(state, Decline())[0]
    return ticked(apply(state, Pass())[0] if state.dealing else state)


def dealt(state: State, seat: int, partner: int, terms: Terms) -> State:
    """The position if this deal were struck now, in a turn that the mover spends on the Club."""
    players = list(state.players)
    players[seat], players[partner] = players[seat].after(terms), players[partner].after(terms.reversed)
    return settled(replace(state, players=tuple(players), proposal=None, dealing=True))


def ticked(state: State) -> State:
    while state.tick_due:
        state = apply(state, Tick())[0]
    return state


def values_of(states: Sequence[State]) -> Floats:
    return shipped_net().evaluate(Batch.of(states))


def liking(afters: Batch, values: Floats, seat: int | Indices) -> Floats:
    """The utility of each position for a seat. No hope of more money is worth a game that is won."""
    is_won = afters.over & (values[np.arange(afters.size), seat, CHANCE] == 1)
    likings: Floats = utility(values, seat) + is_won
    return likings


def shortlist(table: Floats, sight: Sight, seats: int) -> tuple[Indices, Indices]:
    """The rows and columns of each row's best few that are within the margin."""
    order = np.argsort(-table, axis=1, kind="stable")[:, : sight.widths[0]]
    best = table[np.arange(len(table))[:, None], order]
    rows, ranks = np.nonzero(best >= best[:, :1] - sight.margin * 2 / seats)
    return rows, order[rows, ranks]


def look_ahead(batch: Batch, first_opinion: Floats, sight: Sight) -> Floats:
    """Corrects the values of these positions by what follows if each mover plays what they like best."""
    if batch.over.all():
        return first_opinion
    found = branches(batch)
    values, movers = shipped_net().evaluate(found.after), batch.seat[found.parent]
    table = found.table(liking(found.after, values, movers))
    if sight.widths:
        rows, turns = shortlist(table, sight, batch.seats)
        close = found.find(rows, turns)
        afters = found.after.take(close)
        values[close] = look_ahead(afters, values[close], sight._replace(widths=sight.widths[1:]))
        table[:] = -np.inf
        table[rows, turns] = liking(afters, values[close], movers[close])
    best = values[found.find(np.arange(batch.size), table.argmax(1))]
    return first_opinion + np.float32(sight.trust) * (best - first_opinion)

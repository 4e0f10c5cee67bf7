"""Games played on from one move, side by side, with the network choosing for every seat.

There are no dice, so the players toss up between close turns. A result is the first chance plus every
surprise on the way, where a toss-up counts at its average. At a game's end that is the win less the luck.
"""

from collections.abc import Iterator
from itertools import count

import numpy as np

from core.ai.business_club.batch import Batch
from core.ai.business_club.batch_turns import branches
from core.ai.business_club.lookahead import liking
from core.ai.business_club.value_net import CHANCE, shipped_net
from core.ai.network import softmax
from core.ai.protocol import PlayOuts
from core.games.business_club.state import State

AT_ONCE = 32
TOSS_UP = 0.02
"""A turn that is this much lower in utility than another is chosen e times less often."""
# The work of a turn of the batch, and of each seat in a position that is weighed.
_TURN_WORK, _SEAT_WORK = 1200, 4


def play_outs(start: State, seat: int, seed: int, turns: int | None) -> Iterator[PlayOuts]:
    """`start` is the next start of a turn after the seat's move."""
    for number in count():
        yield _played(Batch.of([start]), seat, np.random.default_rng([seed, number]), turns)


def _played(batch: Batch, seat: int, rng: np.random.Generator, turns: int | None) -> PlayOuts:
    net, work = shipped_net(), 0
    chances = net.evaluate(batch)[:, seat, CHANCE]
    # Games that have gone the same way share a row of the batch.
    games, rows = np.arange(AT_ONCE), np.zeros(AT_ONCE, np.intp)
    wins = chances[rows].astype(np.float64)
    for _ in count() if turns is None else range(turns):
        found = branches(batch)
        values = net.evaluate(found.after)
        work += _TURN_WORK + _SEAT_WORK * found.after.cash.size
        liked = found.table(liking(found.after, values, batch.seat[found.parent])) / np.float32(TOSS_UP)
        reached = values[:, seat, CHANCE]
        expected = np.bincount(found.parent, softmax(liked)[found.parent, found.turn] * reached)
        wins[games] += (expected - chances)[rows]

        # The largest after Gumbel noise is a draw by the softmax. The noise is the same after either move.
        noise = rng.gumbel(size=(AT_ONCE, liked.shape[1]))
        chosen = found.find(rows, (liked[rows] + noise[games]).argmax(1))
        going = ~found.after.over[chosen]
        if not going.any():
            break
        games, (kept, rows) = games[going], np.unique(chosen[going], return_inverse=True)
        batch, chances = found.after.take(kept), reached[kept]
    return PlayOuts(wins.tolist(), work)

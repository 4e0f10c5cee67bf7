"""Seating a round."""

from collections.abc import Sequence
from random import Random

from core.tournament.scoring import Game, Round, scores


def pair(players: Sequence[int], earlier: Sequence[Round], seats: int, rng: Random) -> Round:
    """Seats two players or more by score, at tables of `seats` at most. The best table comes first."""
    total = scores(earlier)
    order = sorted(rng.sample(players, len(players)), key=lambda player: -total[player])
    bye = order.pop() if seats == 2 and len(order) % 2 else None
    tables = -(-len(order) // seats)
    ends = [len(order) * number // tables for number in range(tables + 1)]
    return Round(tuple(Game(tuple(order[ends[n] : ends[n + 1]])) for n in range(tables)), bye)

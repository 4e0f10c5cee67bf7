"""One wave of pairing: who plays whom, of those who wait for a game of one speed."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import takewhile
from math import inf
from typing import NamedTuple

from core.matching.searches import CHOICES, TERMS, Search, choices_that_suit

NEAREST, WIDEST = 100, 500
"""The difference in rating that is accepted at first, and just before any is."""


class _Waiting(NamedTuple):
    points: int
    place: int
    """In the queue."""
    search: Search


def reach(search: Search, now: float) -> float:
    """Gives how far from its own rating a search looks by now."""
    share = (now - search.since) / TERMS[search.speed].patience
    return inf if share >= 1 else NEAREST + (WIDEST - NEAREST) * share


def pair(searches: Iterable[Search], now: float) -> list[tuple[Search, Search]]:
    """From the front of the queue, each takes the nearest rating within their reach.

    Those who have just played each other meet again only once one of them has waited for anybody, in vain.
    """
    in_order = sorted(searches, key=lambda search: (not search.is_first, search.since))
    queue = [_Waiting(search.points, place, search) for place, search in enumerate(in_order)]
    free = {choice: sorted(each for each in queue if each.search.choice == choice) for choice in CHOICES}
    pairs, paired = [], set[int]()
    for is_last_resort in (False, True):
        for one in queue:
            if one.place in paired or (is_last_resort and reach(one.search, now) < inf):
                continue
            near = _within(reach(one.search, now), one, free)
            if other := next((n for n in near if _may_meet(one.search, n.search, is_last_resort)), None):
                pairs.append((one.search, other.search))
                for each in (one, other):
                    paired.add(each.place)
                    del free[each.search.choice][bisect_left(free[each.search.choice], each)]
    return pairs


def _within(most: float, one: _Waiting, free: dict[str, list[_Waiting]]) -> Iterator[_Waiting]:
    """Gives those who want the same game, the nearest in rating first."""
    runs = []
    for by_rating in (free[choice] for choice in choices_that_suit(one.search.choice)):
        start = bisect_left(by_rating, (one.points,))
        runs += [
            map(by_rating.__getitem__, way) for way in (range(start, len(by_rating)), range(start)[::-1])
        ]
    nearest = merge(*runs, key=lambda other: (abs(other.points - one.points), other.place))
    return takewhile(lambda other: abs(other.points - one.points) <= most, nearest)


def _may_meet(one: Search, other: Search, again: bool) -> bool:
    if one.user == other.user or one.tag in other.blocks or other.tag in one.blocks:
        return False
    return again or not (one.tag in other.avoids or other.tag in one.avoids)

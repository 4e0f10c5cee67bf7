"""Keeps one user's flood from costing the others anything."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

BURST, PER_SECOND = 30.0, 3.0
TAP, COMMAND = 1.0, 2.0
# An onlooker's commands during a group's game: each answer is one of the chat's twenty sends a minute.
ONLOOKER_BURST, ONLOOKER_PER_SECOND = 3.0, 1 / 20
_MOST_SENDERS = 10_000


class Throttle:
    """A token bucket for each sender, in this process alone: it must cost no request to turn a flood away."""

    def __init__(self, burst: float, per_second: float, now: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._per_second, self._now = burst, per_second, now
        self._full_at: dict[Hashable, float] = {}

    def allows(self, sender: Hashable, cost: float) -> bool:
        now = self._now()
        full_at = max(now, self._full_at.pop(sender, now))
        allowed = (full_at - now) * self._per_second + cost <= self._burst
        self._full_at[sender] = full_at + allowed * cost / self._per_second
        if len(self._full_at) > _MOST_SENDERS:
            del self._full_at[next(iter(self._full_at))]
        return allowed

    def refund(self, sender: Hashable, cost: float) -> None:
        if sender in self._full_at:
            self._full_at[sender] -= cost / self._per_second

    @contextmanager
    def refunded_on_error(self, sender: Hashable, cost: float) -> Iterator[None]:
        """An update that is tried again after an outage must not be taken for a flood."""
        try:
            yield
        except Exception:
            self.refund(sender, cost)
            raise

"""Token buckets, kept in this process alone: it must cost no request to turn a flood away."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

_MOST_SENDERS = 10_000


class TokenBuckets:
    """One bucket for each sender."""

    def __init__(self, burst: float, per_second: float, now: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._per_second, self._now = burst, per_second, now
        self._full_at: dict[Hashable, float] = {}

    def take(self, sender: Hashable, cost: float) -> bool:
        """Takes tokens from the sender's bucket, if it has enough."""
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
        """Refunds if the block raises, so that waiting out an outage is not taken for a flood."""
        try:
            yield
        except Exception:
            self.refund(sender, cost)
            raise

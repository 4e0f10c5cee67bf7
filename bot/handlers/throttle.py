"""Keeps one user's flood from costing the others anything."""

from collections.abc import Callable

BURST, PER_SECOND = 30.0, 3.0
TAP, COMMAND = 1.0, 2.0
_MOST_USERS = 10_000


class Throttle:
    """A token bucket for each user, in this process alone: it must cost no request to turn a flood away."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._full_at: dict[int, float] = {}

    def allows(self, user: int, cost: float) -> bool:
        now = self._now()
        full_at = max(now, self._full_at.pop(user, now))
        allowed = (full_at - now) * PER_SECOND + cost <= BURST
        self._full_at[user] = full_at + allowed * cost / PER_SECOND
        if len(self._full_at) > _MOST_USERS:
            del self._full_at[next(iter(self._full_at))]
        return allowed

    def refund(self, user: int, cost: float) -> None:
        """Playing fast is not flooding."""
        if user in self._full_at:
            self._full_at[user] -= cost / PER_SECOND

"""Sorted sets of work by the time at which it is due: the tables' timers, and tasks."""

from collections.abc import Callable
from typing import NamedTuple

from core.store import keys
from core.store.server.connection import Redis
from core.store.server.script import Script

# What was handed out comes due again after this long, unless the job has dealt with it.
RETRY = 4.0


class Due(NamedTuple):
    items: list[tuple[str, float]]
    """Each with the time at which it was due."""
    upcoming: float | None


class Timers:
    def __init__(self, redis: Redis, now: Callable[[], float]) -> None:
        self._redis, self._now, self._take_due = redis, now, Script(redis, "core.store", "take_due")

    async def take_due(self, queue: str, most: int) -> Due:
        """Hands out what is due in keys.TIMERS, TASKS or REVIEWS."""
        now = self._now()
        due, upcoming = await self._take_due([queue], now=now, again_at=now + RETRY, most=most)
        items = [(item.decode(), float(at)) for item, at in zip(due[::2], due[1::2], strict=True)]
        return Due(items, float(upcoming) if upcoming else None)

    async def postpone(self, queue: str, item: str, seconds: float) -> None:
        await self._redis.zadd(queue, {item: self._now() + seconds}, xx=True)

    async def count_failure(self, item: str) -> int:
        """Gives how often a timer or task has failed, with less than a minute from one time to the next."""
        key = keys.failures(item)
        failures, _ = await self._redis.pipeline().incr(key).expire(key, 60).execute()
        return int(failures)

    async def live_tables(self) -> int:
        """Counts the lobbies and games under way. Each has exactly one timer, if only to expire."""
        return int(await self._redis.zcard(keys.TIMERS))

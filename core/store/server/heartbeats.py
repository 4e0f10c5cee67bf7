"""Whether the bots and workers are running, and when they were not. A `bot` of None means the workers.

A bot's beat says up to when it has handled every update, so one that holds taps back counts as away.
"""

import asyncio
from collections.abc import Callable

from core.store import keys
from core.store.server.connection import Redis
from core.store.server.script import Script

BEAT_SECONDS = 1.0
LONGEST_GAP = 3.5
MOST_GAPS = 200
_LOOK_EVERY = 0.1


class Heartbeats:
    def __init__(self, redis: Redis, now: Callable[[], float]) -> None:
        self._redis, self._now, self._beat = redis, now, Script(redis, "core.store", "beat")

    async def beat(self, bot: int | None, behind: float = 0) -> None:
        """`behind` is for how long the oldest update has waited."""
        names, at = [keys.heartbeat(bot), _gaps(bot)], self._now() - behind
        await self._beat(names, now=at, longest_gap=LONGEST_GAP, most_gaps=MOST_GAPS, life=keys.SETTINGS_LIFE)

    async def wait_until_past(self, bot: int, time: float) -> None:
        """Waits until the bot has handled all that came before this time, or counts as away."""
        while self._now() - LONGEST_GAP <= await self._last_beat(bot) < time:  # noqa: ASYNC110
            await asyncio.sleep(_LOOK_EVERY)

    async def is_up(self, bot: int | None) -> bool:
        return self._now() - await self._last_beat(bot) <= LONGEST_GAP

    async def bots(self) -> set[int]:
        """Finds every bot that has run on this Redis. It goes through all keys, so it is for commands."""
        found = self._redis.scan_iter(keys.HEARTBEATS_OF_BOTS, count=5000)
        return {int(key.split(b":")[1]) async for key in found}

    async def time_lost(self, bot: int, start: float, end: float) -> float:
        """Gives for how long between the two times the bot or the workers were away."""
        lost, counted_to = 0.0, start
        for away, back in sorted([*await self._outages(bot), *await self._outages(None)]):
            lost += max(0, min(back, end) - max(away, counted_to))
            counted_to = max(counted_to, back)
        return lost

    async def _outages(self, bot: int | None) -> list[tuple[float, float]]:
        # The beat first: a gap that ends between the two requests is then seen twice, not missed.
        beat, now = await self._last_beat(bot), self._now()
        lines = [line.split() for line in await self._redis.lrange(_gaps(bot), 0, -1)]
        past = [(float(away), float(back)) for away, back in lines]
        return [*past, (beat, now)] if now - beat > LONGEST_GAP else past

    async def _last_beat(self, bot: int | None) -> float:
        return float(await self._redis.hget(keys.heartbeat(bot), "beat") or 0)


def _gaps(bot: int | None) -> str:
    return f"{keys.heartbeat(bot)}:gaps"

"""Background loops that outlast an outage, and sleep while there is nothing to do."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from redis.exceptions import RedisError

from core.store.server.connection import Redis

log = logging.getLogger(__name__)

LONGEST_SLEEP = 1.0
# An idle Redis ends a blocked wait only on its own tick, so the last stretch is slept.
REDIS_TICK = 0.1


async def wait_until(redis: Redis, wakeup: str, upcoming: float | None, now: float) -> None:
    """Returns when something is pushed to the `wakeup` key, or at the upcoming time, or sooner."""
    wait = LONGEST_SLEEP if upcoming is None else upcoming - now
    if wait > REDIS_TICK:
        await redis.blpop([wakeup], round(min(LONGEST_SLEEP, max(wait - REDIS_TICK, 0.01)), 2))
    else:
        await asyncio.sleep(min(wait, 0.025))


@asynccontextmanager
async def in_background(**loops: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
    """Runs the loops while the block does, and starts any that fails again."""
    tasks = [asyncio.create_task(_keep_running(name, loop)) for name, loop in loops.items()]
    try:
        yield
    finally:
        # Again and again: a library's own timeout can swallow a cancellation.
        while running := [task for task in tasks if task.cancel()]:
            await asyncio.wait(running, timeout=0.5)


async def _keep_running(name: str, loop: Callable[[], Awaitable[None]]) -> None:
    complained = 0.0
    while True:
        try:
            await loop()
        except (RedisError, OSError) as error:
            if time.monotonic() - complained > 30:
                log.warning("%s: Redis cannot be used (%s); trying again", name, error)
                complained = time.monotonic()
        except Exception:
            log.exception("%s failed; starting it again", name)
        await asyncio.sleep(0.5)

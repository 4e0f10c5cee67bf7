"""Loops that outlast an outage."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from redis.exceptions import RedisError

log = logging.getLogger(__name__)


async def keep_running(name: str, loop: Callable[[], Awaitable[None]]) -> None:
    """Starts the loop again whenever it fails, until cancelled."""
    task = asyncio.current_task()
    while task and not task.cancelling():
        try:
            await loop()
        except (RedisError, OSError) as error:
            log.warning("%s: Redis is away (%s); trying again", name, error)
        except Exception:
            log.exception("%s failed; starting it again", name)
        await asyncio.sleep(0.5)

"""Telling a Redis that cannot be used from a fault of our own, and waiting for it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from redis import exceptions

from core.store import keys
from core.store.server.connection import Redis

Result = TypeVar("Result")

LONGEST_PAUSE = 0.5
_AWAY = (exceptions.ConnectionError, exceptions.TimeoutError, TimeoutError)
# By the time that these are looked into, a failover may be over.
_REFUSED = (exceptions.OutOfMemoryError, exceptions.ReadOnlyError, exceptions.MasterDownError)


async def write_refusal(redis: Redis) -> str | None:
    """Why Redis takes no writes. None if it takes them."""
    try:
        await redis.set(keys.PROBE, 1, ex=60)
    except (*_AWAY, OSError):
        return "Redis is away"
    except exceptions.OutOfMemoryError:
        return "Redis is full and refuses writes: raise its maxmemory"
    except exceptions.RedisError as error:
        return f"Redis refuses writes: {error}"
    return None


async def is_outage(redis: Redis, error: Exception) -> bool:
    """Whether the same call will work once Redis does."""
    if isinstance(error, (*_AWAY, *_REFUSED)):
        return True
    return isinstance(error, exceptions.RedisError) and await write_refusal(redis) is not None


async def through_outages(redis: Redis, call: Callable[[], Awaitable[Result]]) -> Result:
    """Repeats the call for as long as Redis is what it fails on."""
    pause, spare_tries = 0.05, 1
    while True:
        try:
            return await call()
        except (exceptions.RedisError, TimeoutError) as error:
            if not await is_outage(redis, error):
                # It may have ended just now.
                if not spare_tries:
                    raise
                spare_tries -= 1
        await asyncio.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE)

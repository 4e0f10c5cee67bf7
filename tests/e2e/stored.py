"""Putting what a release stored back into Redis, and finding what is stored about somebody."""

import json
import time
from pathlib import Path

from core.table.clocks import DAY

FOLDER = Path(__file__).parent


def read_fixture(name):
    return json.loads((FOLDER / name / "stored.json").read_text(encoding="utf-8"))


def back_then(stored):
    """A clock that goes on from when the fixture was made, or its tables would have expired."""
    began = time.monotonic()
    return lambda: stored["time"] + time.monotonic() - began


async def restore(redis, stored):
    """In one write, since a bot is running."""
    pipe = redis.pipeline()
    writers = {
        "hash": lambda key, value: pipe.hset(key, mapping=value),
        "list": lambda key, value: pipe.rpush(key, *value),
        "set": lambda key, value: pipe.sadd(key, *value),
        "zset": pipe.zadd,
        "string": pipe.set,
    }
    for key, typed in stored["keys"].items():
        ((kind, value),) = typed.items()
        writers[kind](key, value)
    await pipe.execute()


async def is_gone(redis, key):
    return not await redis.exists(key)


async def stored_about(redis, user):
    """The keys that name a user, in themselves or in their values, but for those that lapse within a day."""
    found = []
    for key in await redis.keys("boardroom:*"):
        read = {b"hash": redis.hgetall, b"set": redis.smembers, b"string": redis.get}.get(
            kind := await redis.type(key)
        )
        value = await (read(key) if read else (redis.lrange if kind == b"list" else redis.zrange)(key, 0, -1))
        words = repr((key, value)).translate(str.maketrans(":,' ", "    ")).split()
        if (str(user.id) in words or user.name in repr(value)) and not 0 < await redis.ttl(key) <= DAY:
            found.append(key)
    return found

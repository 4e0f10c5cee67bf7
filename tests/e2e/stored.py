"""Putting what a release stored back into Redis."""

import json
import time
from pathlib import Path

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

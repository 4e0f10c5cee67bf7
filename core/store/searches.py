"""Those who wait for an opponent: a pool for each speed, with an index for each choice of game."""

from collections.abc import Sequence
from typing import Any

from pydantic import TypeAdapter

from core.matching.searches import CHOICES, Search, Speed, choices_that_suit
from core.store import keys
from core.store.queues.tasks import PairSearches, add_task, drop_task
from core.store.server.batch import Batch
from core.store.server.connection import Redis
from core.store.server.script import Script

SEARCH = TypeAdapter(Search)
_SAMPLE = 50


def pool_key(bot: int, speed: Speed) -> str:
    return keys.of_bot(bot, f"searches:{speed}")


def _index(bot: int, speed: Speed, choice: str) -> str:
    """Scored by when each search lapses, so that a count is true while the worker is away."""
    return f"{pool_key(bot, speed)}:{choice}"


def add_search(batch: Batch, bot: int, search: Search, now: float) -> None:
    """Queues a search in place of the user's earlier one of that speed, and has it paired."""
    drop_search(batch, bot, search.user, search.speed)
    batch.add(
        "HSET", pool_key(bot, search.speed), search.user, SEARCH.dump_json(search, exclude_defaults=True)
    )
    batch.add("ZADD", _index(bot, search.speed, search.choice), search.until, search.user)
    add_task(batch, PairSearches(bot), now, or_sooner=True)


def drop_search(batch: Batch, bot: int, user: int, speed: Speed) -> None:
    batch.add("HDEL", pool_key(bot, speed), user)
    for choice in CHOICES:
        batch.add("ZREM", _index(bot, speed, choice), user)


class Searches:
    def __init__(self, redis: Redis) -> None:
        self._redis, self._write_if_waiting = redis, Script(redis, "core.store", "write_if_waiting")

    async def of_user(self, bot: int, user: int) -> dict[Speed, Search]:
        stored = {speed: await self._redis.hget(pool_key(bot, speed), user) for speed in Speed}
        return {speed: SEARCH.validate_json(each) for speed, each in stored.items() if each}

    async def waiting(self, bot: int, speed: Speed) -> list[Search]:
        return list(map(SEARCH.validate_json, await self._redis.hvals(pool_key(bot, speed))))

    async def sample(self, bot: int, speed: Speed, choice: str, now: float) -> tuple[int, list[Search]]:
        """Counts those who wait for a game that this choice takes in, and gives the latest few of them."""
        pipe = self._redis.pipeline()
        for index in (_index(bot, speed, each) for each in choices_that_suit(choice)):
            pipe.zcount(index, f"({now}", "+inf").zrevrangebyscore(index, "+inf", f"({now}", 0, _SAMPLE)
        found = await pipe.execute()
        users = [user for some in found[1::2] for user in some]
        stored = await self._redis.hmget(pool_key(bot, speed), users) if users else []
        return sum(found[::2]), [SEARCH.validate_json(each) for each in stored if each]

    async def write_if_waiting(self, bot: int, searches: Sequence[Search], batch: Batch) -> bool:
        """Runs the batch, unless one of these searches of one speed has gone or changed."""
        ids = {search.user: search.id for search in searches}
        return bool(await self._write_if_waiting([pool_key(bot, searches[0].speed)], batch.argument, ids=ids))

    async def rest_if_empty(self, bot: int) -> None:
        """Ends the task of pairing. A search that comes meanwhile keeps it going."""
        pools = [pool_key(bot, speed) for speed in Speed]

        async def rest(pipe: Any) -> None:
            if not await pipe.exists(*pools):
                drop_task(batch := Batch(), PairSearches(bot))
                batch.add_to(pipe)

        if not await self._redis.exists(*pools):
            await self._redis.transaction(rest, *pools)

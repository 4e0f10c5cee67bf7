"""What is kept of a user's dealings with strangers: their blocks, and their no-shows."""

from pydantic import TypeAdapter

from core.matching.no_shows import REMEMBERED
from core.store import keys
from core.store.secret import secret_of, signature
from core.store.server.batch import Batch
from core.store.server.connection import Redis

MOST_BLOCKS = 500
_TIMES = TypeAdapter(tuple[float, ...])


def blocks_key(bot: int, user: int) -> str:
    return keys.of_user(bot, user, "blocks")


def no_shows_key(bot: int, user: int) -> str:
    return keys.of_user(bot, user, "no_shows")


def set_no_shows(batch: Batch, bot: int, user: int, times: tuple[float, ...]) -> None:
    batch.add("SET", no_shows_key(bot, user), _TIMES.dump_json(times), "EX", REMEMBERED)


def tag_of(secret: bytes, user: int) -> str:
    """Stands for a user in other people's data. It is no id, so a block can outlast its subject's data."""
    return signature(secret, "tag", user)


class Strangers:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def tag(self, bot: int, user: int) -> str:
        return tag_of(await secret_of(self._redis, bot), user)

    async def blocks(self, bot: int, user: int) -> frozenset[str]:
        return frozenset(tag.decode() for tag in await self._redis.smembers(blocks_key(bot, user)))

    async def has_blocked(self, bot: int, user: int, other: int) -> bool:
        return bool(await self._redis.sismember(blocks_key(bot, user), await self.tag(bot, other)))

    async def set_blocked(self, bot: int, user: int, other: int, blocked: bool) -> None:
        key, tag = blocks_key(bot, user), await self.tag(bot, other)
        await (self._redis.sadd(key, tag) if blocked else self._redis.srem(key, tag))

    async def no_shows(self, bot: int, user: int) -> tuple[float, ...] | None:
        """Gives None if the user has not asked for an opponent lately, or has been forgotten since."""
        stored = await self._redis.get(no_shows_key(bot, user))
        return None if stored is None else _TIMES.validate_json(stored)

"""The users whom the operator has shut out of every bot on this Redis."""

import secrets
from collections.abc import Mapping

from core.store import keys
from core.store.keys import Address
from core.store.queues.notices import Banned
from core.store.queues.send_queue import add_notice
from core.store.server.batch import Batch, Writer
from core.store.server.connection import Redis
from core.table.clocks import DAY


def add_ban(batch: Batch, user: int, now: float) -> None:
    batch.add("HSETNX", keys.BANS, user, now)
    _note_change(batch)


def lift_ban(batch: Batch, user: int) -> None:
    batch.add("HDEL", keys.BANS, user)
    _note_change(batch)


def _note_change(batch: Batch) -> None:
    batch.add("SET", keys.BANS_REVISION, secrets.token_hex(6))


class Bans:
    """Each process keeps a copy, so that asking costs no request."""

    def __init__(self, redis: Redis) -> None:
        self._redis, self._writer = redis, Writer(redis)
        self._revision: bytes | None = None
        self.since: Mapping[int, float] = {}
        """When each was banned, as of the last `refresh`."""

    async def refresh(self) -> None:
        """Costs one small request while nothing has changed."""
        if await self._redis.get(keys.BANS_REVISION) != self._revision:
            pipe = self._redis.pipeline().get(keys.BANS_REVISION).hgetall(keys.BANS)
            self._revision, stored = await pipe.execute()
            self.since = {int(user): float(at) for user, at in stored.items()}

    async def tell(self, own_chat: Address, language: str, now: float) -> None:
        """Queues the line for a banned user, unless they have had it for this ban within a day."""
        if (since := self.since.get(own_chat.chat)) is not None:
            add_notice(batch := Batch(), own_chat, "banned", Banned(language), now)
            batch.add("HSET", mark := own_chat.key(f"once:banned:{since}"), "rev", 1)
            batch.add("EXPIRE", mark, DAY)
            await self._writer.write_if(mark, "", batch)

"""The users whom the operator has shut out of every bot on this Redis."""

import secrets
from collections.abc import Mapping

from core.store import keys
from core.store.server.batch import Batch
from core.store.server.connection import Redis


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
        self._redis = redis
        self._revision: bytes | None = None
        self.since: Mapping[int, float] = {}
        """When each was banned, as of the last `refresh`."""

    async def refresh(self) -> None:
        """Costs one small request while nothing has changed."""
        if await self._redis.get(keys.BANS_REVISION) != self._revision:
            pipe = self._redis.pipeline().get(keys.BANS_REVISION).hgetall(keys.BANS)
            self._revision, stored = await pipe.execute()
            self.since = {int(user): float(at) for user, at in stored.items()}

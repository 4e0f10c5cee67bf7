"""Counts that have no write to ride on. A process saves them every few seconds, so a kill loses the last."""

import asyncio
import threading
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from redis.exceptions import RedisError

from core.background import in_background
from core.store.server.batch import Batch, Writer
from core.store.server.connection import Redis
from core.store.usage import Count, add_count
from core.table.clocks import DAY, MINUTE

SAVE_SECONDS = 2


class Tally:
    def __init__(self, redis: Redis, unix_time: Callable[[], float]) -> None:
        self._writer, self._unix_time = Writer(redis), unix_time
        self._unsaved = Counter[tuple[int, Count, int]]()
        self._lock = threading.Lock()  # any thread may log an error

    def add(self, bot: int, what: Count) -> None:
        with self._lock:
            self._unsaved[bot, what, int(self._unix_time() // MINUTE * MINUTE)] += 1

    async def save(self) -> None:
        """Keeps the counts for the next try if Redis is away."""
        with self._lock:
            saving, self._unsaved = self._unsaved, Counter()
        batch = Batch()
        for (bot, what, minute), number in saving.items():
            labels = [minute % DAY // MINUTE] if what is Count.SENDS else []
            add_count(batch, bot, minute, what, *labels, by=number)
        try:
            if saving:
                await self._writer.write(batch)
        except (RedisError, OSError):
            with self._lock:
                self._unsaved += saving
            raise

    @asynccontextmanager
    async def saving(self) -> AsyncIterator[None]:
        """Saves while the block runs, and once more after it."""
        try:
            async with in_background(tally=self._keep_saving):
                yield
        finally:
            with suppress(RedisError, OSError):
                async with asyncio.timeout(SAVE_SECONDS):
                    await self.save()

    async def _keep_saving(self) -> None:
        while True:
            await asyncio.sleep(SAVE_SECONDS)
            await self.save()

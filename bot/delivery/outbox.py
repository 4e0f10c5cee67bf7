"""Queueing a message or a redraw. The painter sends them, so that one place keeps all the limits."""

from bot.delivery.messages import OUTGOING, Outgoing
from core.store.keys import Place
from core.store.queues.send_queue import add_message, mark_screen_stale, mark_stale
from core.store.server.batch import Batch, Writer
from core.store.store import Store

MAX_MESSAGES = 20


class Outbox:
    def __init__(self, store: Store) -> None:
        self._redis, self._now, self._writer = store.redis, store.now, Writer(store.redis)

    async def add(self, place: Place, subject: str, message: Outgoing) -> None:
        """Queues a message, in place of any on the same subject. A chat that is far behind gets no more."""
        if await self._redis.hlen(place.key("outbox")) < MAX_MESSAGES:
            await self._writer.write(self._batch(place, subject, message))

    async def add_once(self, place: Place, subject: str, message: Outgoing, seconds: int) -> bool:
        """Queues a message and gives True, unless the chat has had this subject within the seconds."""
        batch, mark = self._batch(place, subject, message), place.key(f"once:{subject}")
        batch.add("HSET", mark, "rev", 1)
        batch.add("EXPIRE", mark, seconds)
        return await self._writer.write_if(mark, "", batch)

    async def redraw(self, place: Place, screen_of: str | None = None) -> None:
        """Has a board drawn again, though nothing has changed: at its home, or on a table's screen here."""
        batch = Batch()
        if screen_of:
            mark_screen_stale(batch, place, screen_of, self._now())
        else:
            mark_stale(batch, place, self._now())
        await self._writer.write(batch)

    def _batch(self, place: Place, subject: str, message: Outgoing) -> Batch:
        add_message(batch := Batch(), place, subject, OUTGOING.dump_json(message), self._now())
        return batch

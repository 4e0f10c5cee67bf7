"""Queueing a message or a redraw. The painter sends them, so that one place keeps all the limits."""

from bot.delivery.messages import OUTGOING, Outgoing
from core.store.keys import Address
from core.store.queues.send_queue import add_message, mark_stale
from core.store.server.batch import Batch, Writer
from core.store.store import Store

MAX_MESSAGES = 20


class Outbox:
    def __init__(self, store: Store) -> None:
        self._redis, self._now, self._writer = store.redis, store.now, Writer(store.redis)

    async def add(self, address: Address, subject: str, message: Outgoing) -> None:
        """Queues a message, in place of any on the same subject. A chat that is far behind gets no more."""
        if await self._redis.hlen(address.key("outbox")) < MAX_MESSAGES:
            await self._writer.write(self._batch(address, subject, message))

    async def add_once(self, address: Address, subject: str, message: Outgoing, seconds: int) -> bool:
        """Queues a message and gives True, unless the chat has had this subject within the seconds."""
        batch, mark = self._batch(address, subject, message), address.key(f"once:{subject}")
        batch.add("HSET", mark, "rev", 1)
        batch.add("EXPIRE", mark, seconds)
        return await self._writer.write_if(mark, "", batch)

    async def redraw(self, address: Address, table_id: str) -> None:
        """Has a board drawn again, though its table has not changed."""
        mark_stale(batch := Batch(), address, table_id, self._now())
        await self._writer.write(batch)

    def _batch(self, address: Address, subject: str, message: Outgoing) -> Batch:
        add_message(batch := Batch(), address, subject, OUTGOING.dump_json(message), self._now())
        return batch

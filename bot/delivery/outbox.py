"""Queueing a message or a redraw. The painter sends them, so that one place keeps all the limits."""

from bot.delivery.messages import OUTGOING, Outgoing
from core.store.keys import Address
from core.store.queues.send_queue import add_message, mark_stale
from core.store.server.batch import Batch, Writer
from core.store.store import Store

# A chat with so many waiting gets no more: first of what is only read, and at last of anything.
MOST_WITH_READING, MOST_MESSAGES = 20, 200


class Outbox:
    def __init__(self, store: Store) -> None:
        self._redis, self._now, self._writer = store.redis, store.now, Writer(store.redis)

    async def add(self, address: Address, subject: str, message: Outgoing, reading: bool = False) -> None:
        """Queues a message, in place of any on the same subject.

        `reading` is what no game needs, such as /stats. It waits behind the rest, and cannot crowd it out.
        """
        if await self._redis.hlen(address.key("outbox")) < (MOST_WITH_READING if reading else MOST_MESSAGES):
            await self._writer.write(self._batch(address, subject, message, first=not reading))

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

    def _batch(self, address: Address, subject: str, message: Outgoing, first: bool = True) -> Batch:
        add_message(batch := Batch(), address, subject, OUTGOING.dump_json(message), self._now(), first)
        return batch

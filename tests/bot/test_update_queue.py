"""Few updates are handled at a time, so that boards have their share, and a slow one holds no place."""

import asyncio

from aiogram.types import Update

from bot.updates.queue import HANDLERS, UpdateQueue
from core.store.server.connection import MAX_CONNECTIONS
from tests.e2e.world import PATIENCE

CHATS = 100


def messages():
    for number in range(CHATS):
        message = {"message_id": 1, "date": 1, "chat": {"id": number, "type": "private"}}
        yield Update.model_validate({"update_id": number, "message": message})


async def test_a_backlog_is_handled_a_few_at_a_time(store, monkeypatch):
    monkeypatch.setattr("bot.updates.queue.SLOW_SECONDS", PATIENCE)
    at_work, counts = set(), []

    async def handle(update):
        at_work.add(update.update_id)
        await store.redis.ping()
        counts.append(len(at_work))
        at_work.remove(update.update_id)

    await asyncio.gather(*map(UpdateQueue(None, handle, store).add, messages()))
    assert (len(counts), max(counts)) == (CHATS, HANDLERS)
    assert HANDLERS < MAX_CONNECTIONS - 1


async def test_handlers_that_wait_for_something_let_the_others_by(store, monkeypatch):
    monkeypatch.setattr("bot.updates.queue.SLOW_SECONDS", 0.001)
    everybody = asyncio.Barrier(CHATS)
    queue = UpdateQueue(None, lambda _: everybody.wait(), store)
    async with asyncio.timeout(PATIENCE):
        await asyncio.gather(*map(queue.add, messages()))
    assert (len(queue), queue.longest_wait) == (0, 0)

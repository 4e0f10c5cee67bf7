"""Adding to what waits to be sent, within the write that causes it. bot/delivery takes it from there.

A bot's queue says when each chat is next to be served. A chat's `due` set says what for: `S:TOPIC:TABLE` is a
screen whose board is stale, and `L:TOPIC:SUBJECT` a message, whose body is in the chat's `outbox`.
"""

from core.store import keys
from core.store.keys import Address
from core.store.queues.notices import NOTICE, Notice
from core.store.server.batch import Batch
from core.store.server.connection import Redis

MESSAGE_LIFE = 6 * 3600


def mark_stale(batch: Batch, address: Address, table_id: str, at: float) -> None:
    """Has a table's board drawn again at this address, no sooner than `at`."""
    _enqueue(batch, address, f"S:{address.topic}:{table_id}", at)


def add_message(
    batch: Batch, address: Address, subject: str, body: bytes, now: float, first: bool = False
) -> None:
    """Queues a message. It replaces one on the same subject that has not left yet."""
    item = f"L:{address.topic}:{subject}"
    batch.add("HSET", address.key("outbox"), item, body)
    batch.add("EXPIRE", address.key("outbox"), MESSAGE_LIFE)
    _enqueue(batch, address, item, now, ahead=MESSAGE_LIFE * first)


def add_notice(batch: Batch, address: Address, subject: str, notice: Notice, now: float) -> None:
    add_message(batch, address, subject, NOTICE.dump_json(notice), now)


async def is_behind(redis: Redis, bot: int, since: float) -> bool:
    """Tells whether any chat could have been sent to at that time, and still waits."""
    return bool(await redis.zcount(keys.send_queue(bot), "-inf", since))


def _enqueue(batch: Batch, address: Address, item: str, at: float, ahead: float = 0) -> None:
    batch.add("ZADD", address.key("due"), at - ahead, item)
    batch.add("EXPIRE", address.key("due"), keys.GAME_LIFE)
    batch.add("ZADD", keys.send_queue(address.bot), "LT", at, address.chat)
    batch.wake(keys.painter_wakeup(address.bot))

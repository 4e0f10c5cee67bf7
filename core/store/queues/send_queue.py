"""Adding to what waits to be sent, within the write that causes it. bot/delivery takes it from there.

A bot's queue says when each chat is next to be served. A chat's `due` set says what for: `B:TOPIC` or
`B:TOPIC:SLOT` is a stale board at its home, `S:TOPIC:TABLE` one on a player's screen, and `L:TOPIC:SUBJECT` a
message, whose body is in the chat's `outbox`.
"""

from core.store import keys
from core.store.keys import Place
from core.store.queues.notices import NOTICE, Notice
from core.store.server.batch import Batch

MESSAGE_LIFE = 6 * 3600


def mark_stale(batch: Batch, place: Place, at: float) -> None:
    """Has the table's board drawn again at its home, no sooner than `at`."""
    _enqueue(batch, place, f"B:{place.name}", at)


def mark_screen_stale(batch: Batch, place: Place, table_id: str, at: float) -> None:
    """Likewise on the screen that a player has at this place."""
    _enqueue(batch, place, f"S:{place.topic}:{table_id}", at)


def add_message(batch: Batch, place: Place, subject: str, body: bytes, now: float) -> None:
    """Queues a message. It replaces one on the same subject that has not left yet."""
    item = f"L:{place.topic}:{subject}"
    batch.add("HSET", place.key("outbox"), item, body)
    batch.add("EXPIRE", place.key("outbox"), MESSAGE_LIFE)
    _enqueue(batch, place, item, now)


def add_notice(batch: Batch, place: Place, subject: str, notice: Notice, now: float) -> None:
    add_message(batch, place, subject, NOTICE.dump_json(notice), now)


def _enqueue(batch: Batch, place: Place, item: str, at: float) -> None:
    batch.add("ZADD", place.key("due"), at, item)
    batch.add("EXPIRE", place.key("due"), keys.GAME_LIFE)
    batch.add("ZADD", keys.send_queue(place.bot), "LT", at, place.chat)
    batch.wake(keys.painter_wakeup(place.bot))

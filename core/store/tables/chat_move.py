"""A group that is given a new id takes everything with it."""

from contextlib import suppress
from typing import Any

from core.games import GAMES
from core.store import keys
from core.store.formats import Stored, Unreadable
from core.store.keys import Address
from core.store.migrations.tables import read_any
from core.store.queues.send_queue import MESSAGE_LIFE, mark_stale
from core.store.server.batch import Batch
from core.store.server.connection import Redis
from core.store.tables.commit import Tables
from core.store.tables.listings import MOST_IN_A_GROUP
from core.table.screens import with_chat_moved

_OF_CHAT = (
    "settings",
    "history",
    "kept",
    "members",
    "tournaments",
    *(f"{kind}:{game}" for kind in ("ratings", "seasons") for game in GAMES),
)


async def move_chat(redis: Redis, tables: Tables, old: Address, new: Address) -> None:
    """Moves the tables, and the chat's settings, history and ratings, only once.

    Messages that wait under the old id follow each time. Such a group has no topics.
    """
    moved, slots = old.key("moved"), [old._replace(slot=slot) for slot in range(MOST_IN_A_GROUP)]
    names = [*_OF_CHAT, *(f"table:{slot.name}" for slot in slots)]

    async def once(pipe: Any) -> None:
        batch, first = Batch(), not await pipe.exists(moved)
        # Whatever the new chat has already is newer, and wins.
        going = [
            name
            for name in names
            if first and await pipe.exists(old.key(name)) > await pipe.exists(new.key(name))
        ]
        batch.add("SET", moved, new.chat, "NX")
        # Ratings name the old id for as long as they last; without any, only games do.
        if first and not any(name.startswith("ratings") for name in going):
            batch.add("EXPIRE", moved, keys.SETTINGS_LIFE)
        for name in going:
            batch.add("RENAME", old.key(name), new.key(name))
        for home in (slot for slot in slots if f"table:{slot.name}" in going):
            _move_table(batch, tables, Stored(*await pipe.hmget(home.table, Stored._fields)), home, new.chat)
        for item, message in (await pipe.hgetall(old.key("outbox"))).items():
            if not item.startswith(
                (b"L:0:edit:", b"L:0:retire:")
            ):  # those about a message stay behind with it
                batch.add("HSET", new.key("outbox"), item, message)
                batch.add("EXPIRE", new.key("outbox"), MESSAGE_LIFE)
                batch.add("ZADD", new.key("due"), 2, item)
                batch.add("EXPIRE", new.key("due"), keys.GAME_LIFE)
                batch.add("ZADD", keys.send_queue(new.bot), 1, new.chat)
        batch.add("DEL", old.key("due"), old.key("outbox"))
        batch.add_to(pipe)

    await redis.transaction(
        once, moved, old.key("outbox"), *(chat.key(name) for chat in (old, new) for name in names)
    )


def _move_table(batch: Batch, tables: Tables, stored: Stored, home: Address, chat: int) -> None:
    """One that cannot be read is set aside at its new home."""
    batch.add("ZREM", keys.TIMERS, str(home))
    with suppress(Unreadable):
        table, new = with_chat_moved(read_any(stored, home), home.chat, chat), home._replace(chat=chat)
        batch.commands += tables.adopt(new, table).commands
        batch.add("SREM", home.open_tables, table.id)
        batch.add("DEL", home.screen(table.id))
        mark_stale(batch, new._replace(slot=0), table.id, 1)

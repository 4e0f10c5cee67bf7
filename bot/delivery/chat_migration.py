"""A group that becomes a supergroup takes everything with it to its new id."""

from typing import Any

from core.games import GAMES
from core.store import keys
from core.store.connection import Redis
from core.store.keys import Place
from core.store.send_queue import MESSAGE_LIFE


async def move_chat(redis: Redis, old: Place, new: Place) -> None:
    """Moves the table, its timer, and the chat's settings, history and ratings, only once.

    Messages that wait under the old id follow each time. A basic group has no topics, so one table.
    """
    moved = old.key("moved")
    names = ["table:0", "settings", "history", *(f"ratings:{game}" for game in GAMES)]

    async def once(pipe: Any) -> None:
        first = not await pipe.exists(moved)
        # Whatever the new chat has already is newer, and wins.
        going = [
            name
            for name in names
            if first and await pipe.exists(old.key(name)) > await pipe.exists(new.key(name))
        ]
        timer = await pipe.zscore(keys.TIMERS, str(old))
        # Those about a message stay behind with it.
        messages = {
            item: message
            for item, message in (await pipe.hgetall(old.key("outbox"))).items()
            if not item.startswith((b"L:0:edit:", b"L:0:retire:"))
        }
        pipe.multi()
        pipe.set(moved, new.chat, nx=True)
        for name in going:
            pipe.rename(old.key(name), new.key(name))
        if "table:0" in going:
            pipe.hdel(new.table, "posted")
            if timer is not None:
                pipe.zrem(keys.TIMERS, str(old)).zadd(keys.TIMERS, {str(new): timer})
        if messages:
            pipe.hset(new.key("outbox"), mapping=messages).expire(new.key("outbox"), MESSAGE_LIFE)
        if due := [*messages, *["B:0"] * ("table:0" in going)]:
            pipe.zadd(new.key("due"), dict.fromkeys(due, 1)).expire(new.key("due"), keys.GAME_LIFE)
            pipe.zadd(keys.send_queue(new.bot), {new.chat: 1})
        pipe.delete(old.key("due"), old.key("outbox"))
        # Ratings name the old id for as long as they last; without any, only games do.
        if first and not any(name.startswith("ratings") for name in going):
            pipe.expire(moved, keys.SETTINGS_LIFE)

    watched = [moved, old.key("outbox"), *(place.key(name) for place in (old, new) for name in names)]
    await redis.transaction(once, *watched)

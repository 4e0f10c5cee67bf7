"""A group that becomes a supergroup takes everything with it to its new id."""

from typing import Any

from bot.delivery.places import MOST_IN_A_GROUP
from core.games import GAMES
from core.store import keys
from core.store.keys import Place
from core.store.queues.send_queue import MESSAGE_LIFE
from core.store.server.connection import Redis


async def move_chat(redis: Redis, old: Place, new: Place) -> None:
    """Moves the tables, their timers, and the chat's settings, history and ratings, only once.

    Messages that wait under the old id follow each time. A basic group has no topics.
    """
    moved = old.key("moved")
    homes = [(old._replace(slot=slot), new._replace(slot=slot)) for slot in range(MOST_IN_A_GROUP)]
    names = [f"table:{home.name}" for home, _ in homes]
    names += ["settings", "history", *(f"{kind}:{game}" for kind in ("ratings", "seasons") for game in GAMES)]

    async def once(pipe: Any) -> None:
        first = not await pipe.exists(moved)
        # Whatever the new chat has already is newer, and wins.
        going = [
            name
            for name in names
            if first and await pipe.exists(old.key(name)) > await pipe.exists(new.key(name))
        ]
        tables = {was: now for was, now in homes if f"table:{was.name}" in going}
        timers = {was: await pipe.zscore(keys.TIMERS, str(was)) for was in tables}
        listed = {
            table_id: tables.get(Place.parse(home.decode()))
            for table_id in await pipe.smembers(old.open_tables)
            if (home := await pipe.hget(keys.homes(old.bot), table_id))
        }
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
        for was, now in tables.items():
            pipe.hdel(now.table, "posted")
            if timers[was] is not None:
                pipe.zrem(keys.TIMERS, str(was)).zadd(keys.TIMERS, {str(now): timers[was]})
        for table_id, home in listed.items():
            if home:
                pipe.hset(keys.homes(new.bot), table_id, str(home))
                pipe.smove(old.open_tables, new.open_tables, table_id).expire(
                    new.open_tables, keys.SETTINGS_LIFE
                )
        if messages:
            pipe.hset(new.key("outbox"), mapping=messages).expire(new.key("outbox"), MESSAGE_LIFE)
        if due := [*messages, *(f"B:{home.name}" for home in tables.values())]:
            pipe.zadd(new.key("due"), dict.fromkeys(due, 1)).expire(new.key("due"), keys.GAME_LIFE)
            pipe.zadd(keys.send_queue(new.bot), {new.chat: 1})
        pipe.delete(old.key("due"), old.key("outbox"))
        # Ratings name the old id for as long as they last; without any, only games do.
        if first and not any(name.startswith("ratings") for name in going):
            pipe.expire(moved, keys.SETTINGS_LIFE)

    watched = [moved, old.key("outbox"), *(place.key(name) for place in (old, new) for name in names)]
    await redis.transaction(once, *watched)

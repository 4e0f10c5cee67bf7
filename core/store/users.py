"""Changes that reach all that is stored about one user."""

from typing import Any

from core.games import GAMES
from core.store import keys
from core.store.archive import Archive
from core.store.formats import write_table
from core.store.keys import Place
from core.store.store import Store
from core.store.tables import Change
from core.table import seats
from core.table.model import AnyTable

_OWN_KEYS = ("tables", "ratings", "rated_in", "history", "quiet", "reading")


async def change_tables_of(store: Store, bot: int, user: int, change: Change) -> list[str]:
    """Changes the tables where the user has sat. Gives the ids of all, even those now archived."""
    listed = [
        line.decode().split() for line in await store.redis.zrange(keys.of_user(bot, user, "tables"), 0, -1)
    ]
    for place in {Place.parse(place) for place, _ in listed}:
        await store.tables.try_commit(
            place._replace(chat=await store.archive.current_id(bot, place.chat)), change
        )
    return [table_id for _, table_id in listed]


async def forget_user(store: Store, user: int, own_chat: Place) -> None:
    """Removes all that is stored about a user. The index goes last, so that a second try can finish."""
    bot = own_chat.bot

    def without_user(table: AnyTable) -> AnyTable:
        return seats.forget(table, user, store.now()) if user in (*table.users, table.host) else table

    for table_id in await change_tables_of(store, bot, user, without_user):
        await _rewrite_archived(store, bot, table_id, without_user)
    for chat in await store.redis.smembers(keys.of_user(bot, user, "rated_in")):
        current = Place(bot, await store.archive.current_id(bot, int(chat)))
        for game in GAMES:
            await store.redis.hdel(current.key(f"ratings:{game}"), user)
    topics = {0, *(await store.tables.topics(own_chat)).values()}
    await store.redis.delete(
        *(own_chat._replace(topic=topic).table for topic in topics),
        *map(own_chat.key, ("settings", "topics")),
        *(keys.of_user(bot, user, name) for name in _OWN_KEYS),
    )


async def _rewrite_archived(store: Store, bot: int, table_id: str, change: Change) -> None:
    """Changes a group's archived game, or deletes a private one."""
    key = keys.archived(bot, table_id)

    async def rewrite(pipe: Any) -> None:
        if game := await Archive(pipe).find(bot, table_id):
            pipe.multi()
            if game.table.private:
                pipe.delete(key, keys.log(bot, table_id))
            else:
                pipe.execute_command("HSET", key, *write_table(change(game.table)).pairs)

    await store.redis.transaction(rewrite, key)

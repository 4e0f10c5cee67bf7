"""Deleting all that is stored about one user."""

from typing import Any

from core.games import GAMES
from core.store import keys
from core.store.formats import write_table
from core.store.keys import Place
from core.store.results.seasons import forget_seasons
from core.store.store import Store
from core.store.tables.archive import Archive
from core.store.tables.commit import Change
from core.table import seats
from core.table.model import AnyTable

_OWN_KEYS = (
    "tables",
    "open",
    "listed",
    "ratings",
    "rated_in",
    "history",
    "careers",
    "rivals",
    "quiet",
    "uncalled",
    "reading",
)


async def is_stored(store: Store, user: int, own_chat: Place) -> bool:
    """Tells whether `forget_user` would find anything."""
    own = (keys.of_user(own_chat.bot, user, name) for name in _OWN_KEYS)
    return bool(await store.redis.exists(*own, own_chat.table, *map(own_chat.key, ("settings", "topics"))))


async def _homes_of(store: Store, own_chat: Place, user: int) -> dict[str, Place]:
    """Gives the home of every table where the user has sat down, open or not, by its id."""
    homes = await store.directory.places_of(own_chat.bot, user)
    for table_id in [table_id for table_id, home in homes.items() if home.chat == keys.NO_CHAT]:
        if found := (await store.directory.by_id(own_chat, table_id)).tables:
            homes[table_id] = found[0].snapshot.place
        elif ended := await store.archive.find(own_chat.bot, table_id):
            homes[table_id] = ended.home
    return homes


async def forget_user(store: Store, user: int, own_chat: Place) -> None:
    """Removes all that is stored about a user. The index goes last, so that a second try can finish."""
    bot = own_chat.bot

    def without_user(table: AnyTable) -> AnyTable:
        return seats.forget(table, user, store.now()) if user in (*table.users, table.host) else table

    places = await _homes_of(store, own_chat, user)
    for place in set(places.values()):
        await store.tables.try_commit(place, without_user)
    topics = [
        own_chat._replace(topic=topic) for topic in {0, *(await store.tables.topics(own_chat)).values()}
    ]
    held = [each.snapshot.place for topic in topics for each in (await store.directory.at(topic)).tables]
    homes = {place for place in (*topics, *held, *places.values()) if place.chat == own_chat.chat}
    for home in homes:  # the others play on, under a key that does not name the user
        await store.tables.move_home(home)
    for table_id in places:
        await _rewrite_archived(store, own_chat, table_id, without_user)
    for chat in await store.redis.smembers(keys.of_user(bot, user, "rated_in")):
        current = Place(bot, await store.archive.current_id(bot, int(chat)))
        for game in GAMES:
            await store.redis.hdel(current.key(f"ratings:{game}"), user)
        await forget_seasons(store.redis, current, user)
    await store.careers.forget(bot, user)
    await store.redis.delete(
        *(home.table for home in homes),
        *(topic.open_tables for topic in topics),
        *map(own_chat.screen, places),
        *map(own_chat.key, ("settings", "topics")),
        *(keys.of_user(bot, user, name) for name in _OWN_KEYS),
    )


async def _rewrite_archived(store: Store, own_chat: Place, table_id: str, change: Change) -> None:
    """Changes an archived game, or deletes one that was nobody else's."""
    bot = own_chat.bot
    key = keys.archived(bot, table_id)

    async def rewrite(pipe: Any) -> None:
        if game := await Archive(pipe).find(bot, table_id):
            table = change(game.table)
            pipe.multi()
            if not (table.in_group or table.users):
                pipe.delete(key, keys.log(bot, table_id))
            else:
                chat = keys.NO_CHAT if game.chat == own_chat.chat else game.chat
                pipe.execute_command("HSET", key, "chat", chat, *write_table(table).pairs)

    await store.redis.transaction(rewrite, key)

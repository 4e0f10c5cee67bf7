"""The store as its users see it: one object with a part for each job."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from core.games import GAMES
from core.games.protocol import Refused
from core.store import keys
from core.store.archive import Archive
from core.store.clock import SharedClock
from core.store.connection import Redis
from core.store.formats import table_fields
from core.store.keys import Place
from core.store.letters import Halted
from core.store.mail import Mail
from core.store.moving import move_chat
from core.store.preferences import Preferences
from core.store.schedule import Schedule
from core.store.tables import Tables
from core.table import seats
from core.table.model import AnyTable


class Store:
    def __init__(self, redis: Redis, pacing: bool = True, now: Callable[[], float] | None = None) -> None:
        self.clock = SharedClock(redis)
        now = now or self.clock.now
        self.redis, self.pacing, self.now = redis, pacing, now
        self.tables = Tables(redis, pacing, now)
        self.mail = Mail(redis, pacing, now)
        self.schedule = Schedule(redis, now)
        self.archive = Archive(redis)
        self.preferences = Preferences(redis)

    async def move_chat(self, bot: int, old: int, new: int) -> None:
        await move_chat(self.redis, Place(bot, old), Place(bot, new))

    async def halt(self, place: Place) -> None:
        """Pauses a table that a fault keeps from going on, and tells its chat."""
        seen = await self.tables.load(place)
        if seen.table and seen.table.live and not seen.table.pause:
            await self.mail.post(place, "halted", Halted(seen.language or seen.table.language))
            with suppress(Refused):
                await self.tables.commit(seen, seats.lose_contact, redraw=False)

    async def change_tables_of(
        self, bot: int, user: int, change: Callable[[AnyTable], AnyTable]
    ) -> list[str]:
        """Changes the tables where the user has sat. Gives the ids of all, even those now archived."""
        index = await self.redis.zrange(keys.of_user(bot, user, "tables"), 0, -1)
        listed = [line.decode().split() for line in index]
        for place in {Place.parse(place) for place, _ in listed}:
            current = place._replace(chat=await self.archive.current_id(bot, place.chat))
            with suppress(Refused):
                await self.tables.commit(await self.tables.load(current), change)
        return [table_id for _, table_id in listed]

    async def forget(self, bot: int, user: int) -> None:
        """Removes all that is stored about a user. The index goes last, so that a second try can finish."""

        def without_user(table: AnyTable) -> AnyTable:
            return seats.forget(table, user, self.now()) if user in (*table.users, table.host) else table

        for table_id in await self.change_tables_of(bot, user, without_user):
            await self._rewrite_archived(bot, table_id, without_user)
        for chat in await self.redis.smembers(keys.of_user(bot, user, "rated_in")):
            current = Place(bot, await self.archive.current_id(bot, int(chat)))
            for game in GAMES:
                await self.redis.hdel(current.key(f"ratings:{game}"), user)
        own = ("tables", "ratings", "rated_in", "history", "quiet", "reading")
        private = Place(bot, user)
        topics = {0, *(await self.tables.topics(private)).values()}
        await self.redis.delete(
            *(private._replace(topic=topic).table for topic in topics),
            *map(private.key, ("settings", "topics")),
            *(keys.of_user(bot, user, name) for name in own),
        )

    async def _rewrite_archived(
        self, bot: int, table_id: str, change: Callable[[AnyTable], AnyTable]
    ) -> None:
        key = keys.archived(bot, table_id)

        async def rewrite(pipe: Any) -> None:
            if game := await Archive(pipe).find(bot, table_id):
                pipe.multi()
                if game.table.private:
                    pipe.delete(key, keys.log(bot, table_id))
                else:
                    pipe.execute_command("HSET", key, *table_fields(change(game.table)))

        await self.redis.transaction(rewrite, key)

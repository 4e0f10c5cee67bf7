"""Finding open tables: by id, by chat and by player. Each costs one request, however many are stored."""

from dataclasses import replace
from typing import NamedTuple

from core.store import keys
from core.store.keys import Place
from core.store.server.batch import Batch, Writer
from core.store.server.connection import Redis
from core.store.server.script import Script
from core.store.tables.archive import Archive
from core.store.tables.commit import Snapshot, Tables
from core.store.tables.listings import list_table, open_of
from core.store.tables.receipts import AlreadyHandled, Receipt
from core.table.model import AnyTable


class OpenTable(NamedTuple):
    table: AnyTable
    snapshot: Snapshot

    def is_shown_at(self, place: Place) -> bool:
        if screen := self.table.screen_in(place.chat):
            return screen.topic == place.topic
        return not self.table.by_invitation and self.snapshot.place[:3] == place[:3]


class Found(NamedTuple):
    here: Snapshot
    """Slot 0 of the place that asked, with its chat's settings."""
    tables: list[OpenTable]

    @property
    def shown(self) -> list[OpenTable]:
        return [each for each in self.tables if each.is_shown_at(self.here.place)]

    @property
    def last_here(self) -> Snapshot:
        """Slot 0, which may hold a table that has ended. One that is only stored there is left out."""
        table = self.here.table
        is_shown = table and OpenTable(table, self.here).is_shown_at(self.here.place)
        return self.here if is_shown else replace(self.here, table=None)


class Directory:
    """With a receipt that is known, a search raises AlreadyHandled."""

    def __init__(self, redis: Redis, tables: Tables) -> None:
        self._redis, self._tables, self._writer = redis, tables, Writer(redis)
        self._find = Script(redis, "core.store", "find_tables")

    async def by_id(self, place: Place, table_id: str, receipt: Receipt | None = None) -> Found:
        """Finds one table, wherever it is."""
        return (await self._read(place, receipt, table=table_id))[0]

    async def at(self, place: Place, receipt: Receipt | None = None) -> Found:
        """Finds the tables that a topic holds or shows."""
        found = await self._listed(place._replace(slot=0), place.open_tables, receipt)
        table = found.here.table
        if table and table.live and all(each.table.id != table.id for each in found.tables):
            await self._add(found.here, table)
            found.tables.append(OpenTable(table, found.here))
        return found

    async def in_chat(self, chat: Place) -> list[OpenTable]:
        """Finds the tables that a chat shows, in any topic."""
        topics = {0, *(await self._tables.topics(chat)).values()}
        return [each for topic in topics for each in (await self.at(chat._replace(topic=topic))).shown]

    async def of_user(self, place: Place, user: int) -> list[OpenTable]:
        """Finds the tables where a user has a seat."""
        await self._add_unlisted(place.bot, user)
        return (await self._listed(place, open_of(place.bot, user))).tables

    async def places_of(self, bot: int, user: int) -> dict[str, Place]:
        """Gives every table where the user has sat, by id, with its home unless that is by invitation."""
        lines = await self._redis.zrange(keys.of_user(bot, user, "tables"), 0, -1)
        places = {
            table_id: Place.parse(place) for place, table_id in (line.decode().split() for line in lines)
        }
        chats = {
            chat: await Archive(self._redis).current_id(bot, chat) for _, chat, *_ in set(places.values())
        }
        return {table_id: place._replace(chat=chats[place.chat]) for table_id, place in places.items()}

    async def _listed(self, place: Place, listing: str, receipt: Receipt | None = None) -> Found:
        found, gone = await self._read(place, receipt, listing=listing)
        if gone:  # set aside as unreadable, or deleted by hand
            await self._redis.pipeline().srem(listing, *gone).hdel(keys.homes(place.bot), *gone).execute()
        return found

    async def _read(
        self, place: Place, receipt: Receipt | None, listing: str = "", table: str = ""
    ) -> tuple[Found, list[str]]:
        reply = await self._find(
            [keys.homes(place.bot), place.key("receipts")],
            place=str(place),
            chats=keys.of_bot(place.bot, "chat:"),
            listing=listing,
            table=table,
            receipt=str(receipt.id) if receipt else "",
        )
        if not reply:
            raise AlreadyHandled
        found, gone = Found(await self._tables.parse(place, reply[0]), []), []
        for table_id, *at in reply[1]:
            snapshot = await self._tables.parse(Place.parse(at[0].decode()), at[1]) if at[1:] else found.here
            if (each := snapshot.table) and each.live and each.id == table_id.decode():
                found.tables.append(OpenTable(each, snapshot))
            else:
                gone.append(table_id.decode())
        return found, gone

    async def _add(self, snapshot: Snapshot, table: AnyTable) -> None:
        """Lists a table that was stored in format 1, or brought back by hand."""
        list_table(batch := Batch(), snapshot.place, None, table)
        await self._writer.write_if(snapshot.place.table, snapshot.revision, batch)

    async def _add_unlisted(self, bot: int, user: int) -> None:
        """Goes once through all that format 1 knew of a user's tables."""
        mark = keys.of_user(bot, user, "listed")
        if await self._redis.exists(mark) or not (places := await self.places_of(bot, user)):
            return
        for place in set(places.values()):
            if (table := (snapshot := await self._tables.load(place)).table) and table.live:
                await self._add(snapshot, table)
        await self._redis.set(mark, 1, ex=keys.SETTINGS_LIFE)

"""Finding open tables: by id, by chat and by player. Each costs one request, however many are stored."""

from dataclasses import replace
from typing import NamedTuple

from core.store import keys
from core.store.keys import Address
from core.store.server.batch import Writer
from core.store.server.connection import Redis
from core.store.server.script import Script
from core.store.tables.commit import Snapshot, Tables
from core.store.tables.listings import open_of
from core.store.tables.receipts import AlreadyHandled, Receipt
from core.table.model import AnyTable


class OpenTable(NamedTuple):
    table: AnyTable
    snapshot: Snapshot

    def is_shown_at(self, address: Address) -> bool:
        screen = self.table.screen_in(address.chat)
        return screen is not None and screen.topic == address.topic


class Found(NamedTuple):
    here: Snapshot
    """Slot 0 of the place that asked, with its chat's settings."""
    tables: list[OpenTable]

    @property
    def shown(self) -> list[OpenTable]:
        return [each for each in self.tables if each.is_shown_at(self.here.address)]

    @property
    def counted(self) -> list[OpenTable]:
        """Those that are shown here, and count against the chat's limit."""
        return [each for each in self.shown if each.table.policy.limited]

    @property
    def last_here(self) -> Snapshot:
        """Slot 0, which may hold a table that has ended. One that is only stored there is left out."""
        table = self.here.table
        is_shown = table and OpenTable(table, self.here).is_shown_at(self.here.address)
        return self.here if is_shown else replace(self.here, table=None)


class Directory:
    """With a receipt that is known, a search raises AlreadyHandled."""

    def __init__(self, redis: Redis, tables: Tables) -> None:
        self._redis, self._tables, self._writer = redis, tables, Writer(redis)
        self._find = Script(redis, "core.store", "find_tables")

    async def by_id(self, address: Address, table_id: str, receipt: Receipt | None = None) -> Found:
        """Finds one table, wherever it is."""
        return (await self._read(address, receipt, table=table_id))[0]

    async def at(self, address: Address, receipt: Receipt | None = None) -> Found:
        """Finds the tables that a topic holds or shows."""
        found = await self._listed(address._replace(slot=0), address.open_tables, receipt)
        table = found.here.table
        if table and table.live and all(each.table.id != table.id for each in found.tables):
            await self._add(found.here, table)
            found.tables.append(OpenTable(table, found.here))
        return found

    async def in_chat(self, chat: Address) -> list[OpenTable]:
        """Finds the tables that a chat shows, in any topic."""
        topics = {0, *(await self._tables.topics(chat)).values()}
        return [each for topic in topics for each in (await self.at(chat._replace(topic=topic))).shown]

    async def of_user(self, address: Address, user: int) -> list[OpenTable]:
        """Finds the tables where a user has a seat."""
        return (await self._listed(address, open_of(address.bot, user))).tables

    async def count_of_user(self, bot: int, user: int) -> int:
        return int(await self._redis.scard(open_of(bot, user)))

    async def _listed(self, address: Address, listing: str, receipt: Receipt | None = None) -> Found:
        found, gone = await self._read(address, receipt, listing=listing)
        if gone:  # set aside as unreadable, or deleted by hand
            await self._redis.pipeline().srem(listing, *gone).hdel(keys.homes(address.bot), *gone).execute()
        return found

    async def _read(
        self, address: Address, receipt: Receipt | None, listing: str = "", table: str = ""
    ) -> tuple[Found, list[str]]:
        reply = await self._find(
            [keys.homes(address.bot), address.key("receipts")],
            address=str(address),
            chats=keys.of_bot(address.bot, "chat:"),
            listing=listing,
            table=table,
            receipt=str(receipt.id) if receipt else "",
        )
        if not reply:
            raise AlreadyHandled
        found, gone = Found(await self._tables.parse(address, reply[0]), []), []
        for table_id, *at in reply[1]:
            snapshot = (
                await self._tables.parse(Address.parse(at[0].decode()), at[1]) if at[1:] else found.here
            )
            if (each := snapshot.table) and each.live and each.id == table_id.decode():
                found.tables.append(OpenTable(each, snapshot))
            else:
                gone.append(table_id.decode())
        return found, gone

    async def _add(self, snapshot: Snapshot, table: AnyTable) -> None:
        """Lists a table that was brought back by hand, and gives it back its timer and screens."""
        await self._writer.write_if(
            snapshot.address.table, snapshot.revision, self._tables.adopt(snapshot.address, table)
        )

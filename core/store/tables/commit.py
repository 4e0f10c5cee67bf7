"""Loading a table, and the commit that changes it."""

import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from operator import attrgetter, is_
from typing import Any, NamedTuple

from redis.exceptions import ResponseError

from core.games.protocol import Refused
from core.log_context import set_log_context
from core.store import keys
from core.store.formats import FORMAT, Stored, Unreadable, write_clock, write_table
from core.store.keys import Address
from core.store.queues.notices import Halted, SetAside
from core.store.queues.send_queue import add_notice
from core.store.server.batch import Batch, Writer
from core.store.server.connection import Redis
from core.store.server.script import Script
from core.store.tables import writes
from core.store.tables.cache import TableCache
from core.store.tables.listings import screen_address
from core.store.tables.receipts import AlreadyHandled, Receipt, add_receipt
from core.store.usage import count_table
from core.table import contact, timers
from core.table.model import AnyTable, Log, Refusal, Table

log = logging.getLogger(__name__)

Change = Callable[[AnyTable], AnyTable]
"""A pure function. It raises Refused, or returns the same table, to change nothing."""

_ALL_BUT_THE_CLOCK = attrgetter(*(field.name for field in fields(Table) if field.name != "clock"))


@dataclass(frozen=True, slots=True)
class Snapshot:
    """An address as it was at one moment."""

    address: Address
    table: AnyTable | None
    revision: str
    stored: Stored | None
    """The table as it is written."""
    language: str | None
    """The chat's choice, if it has made one."""
    text_board: bool
    moved_to: int | None
    """The chat's new id, if it has been given one."""


class Prepared(NamedTuple):
    """A commit that is ready to be written, if the table still has the revision `expected`."""

    batch: Batch
    expected: str
    after: Snapshot


class Tables:
    def __init__(
        self, redis: Redis, pacing: bool, now: Callable[[], float], time_of_day: Callable[[float], float]
    ) -> None:
        self._redis, self._pacing, self._now, self._time_of_day = redis, pacing, now, time_of_day
        self._writer, self._load = Writer(redis), Script(redis, "core.store", "load_table")
        self._cache = TableCache()

    async def load(self, address: Address, receipt: Receipt | None = None) -> Snapshot:
        """Reads an address. Raises AlreadyHandled if the receipt is known."""
        names, number = ([receipt.key], str(receipt.id)) if receipt else ([], "")
        if not (reply := await self._load(names, prefix=address.key(""), name=address.name, receipt=number)):
            raise AlreadyHandled
        return await self.parse(address, reply)

    async def parse(self, address: Address, reply: Any) -> Snapshot:
        """Makes a snapshot of what read_address.lua has read. A table that is unreadable is set aside."""
        set_log_context(address.chat)
        (revision, *stored), (language, style), moved = reply
        revision, table = (revision or b"").decode(errors="replace"), None
        if revision or any(stored):
            try:
                table = self._cache.read(address, Stored(*stored))
            except Unreadable as error:
                await self._set_aside(address, revision, error)
                return await self.load(address)
            set_log_context(address.chat, table.id)
        language = language and language.decode()
        return Snapshot(
            address,
            table,
            revision,
            Stored(*stored) if table else None,
            language,
            style == b"text",
            int(moved) or None,
        )

    async def topics(self, chat: Address) -> dict[str, int]:
        """Gives the topic of each of a chat's recent tables that has one, by the table's id."""
        lines = [line.decode().split() for line in await self._redis.zrange(chat.key("topics"), 0, -1)]
        return {table_id: int(topic) for table_id, topic in lines}

    async def commit(
        self, snapshot: Snapshot, change: Change, *, redraw: bool = True, receipt: Receipt | None = None
    ) -> Snapshot:
        """Changes the table, or raises Refused. Whoever loses a race is judged again on what won it.

        A receipt is stored in the same write, if there is one.
        """

        def of_table(table: AnyTable | None) -> AnyTable:
            if table is None:
                raise Refused(Refusal.NO_TABLE)
            return change(table)

        return await self._commit(snapshot, of_table, redraw, receipt)

    async def try_commit(self, address: Address, change: Change, *, redraw: bool = True) -> None:
        """Changes the table at an address, if there is one and it allows the change."""
        with suppress(Refused):
            await self.commit(await self.load(address), change, redraw=redraw)

    async def open(self, snapshot: Snapshot, table: AnyTable, receipt: Receipt | None = None) -> Snapshot:
        """Puts a new table in an address that has no live one."""

        def if_free(old: AnyTable | None) -> AnyTable:
            if old and old.live:
                raise Refused(Refusal.TABLE_BUSY)
            return table

        return await self._commit(snapshot, if_free, True, receipt)

    async def open_once(self, snapshot: Snapshot, table: AnyTable, receipt: Receipt) -> Snapshot | None:
        """Puts a new table in an address that has none, live or closed. Gives None if it has one."""
        after = await self._commit(snapshot, lambda old: old or table, True, receipt)
        return after if after.table and after.table.id == table.id else None

    async def add_receipt(self, receipt: Receipt) -> None:
        """Stores the receipt of a request that was handled without a commit."""
        add_receipt(batch := Batch(), receipt)
        await self._writer.write(batch)

    async def halt(self, address: Address) -> None:
        """Pauses a table that a fault keeps from going on, and tells its chats."""
        snapshot = await self.load(address)
        if (table := snapshot.table) and table.live and not table.pause:
            batch = Batch()
            for screen in table.screens:
                add_notice(
                    batch, screen_address(address.bot, screen), "halted", Halted(screen.language), self._now()
                )
            await self._writer.write(batch)
            await self.try_commit(address, lambda table: contact.halt(table, self._now()), redraw=False)

    async def move_home(self, address: Address) -> None:
        """Moves an open table out of a person's chat, to a home that names nobody."""
        while (table := (snapshot := await self.load(address)).table) and table.live:
            batch = self.adopt(Address(address.bot, keys.NO_CHAT, slot=secrets.randbits(48)), table)
            batch.add("DEL", address.table)
            batch.add("ZREM", keys.TIMERS, str(address))
            batch.add("SREM", address.open_tables, table.id)
            if await self._writer.write_if(address.table, snapshot.revision, batch):
                return

    def adopt(self, home: Address, table: AnyTable) -> Batch:
        """Gives the writes that store a table at a home that it has not had, with all its indexes."""
        return self.prepare(Snapshot(home, None, "", None, None, False, None), table).batch

    def opening(self, home: Address, table: AnyTable, shown_after: float = 0) -> Batch:
        """Gives the writes that open a table at an unused home, for whoever must write more with them."""
        writes.mark_screens(batch := self.adopt(home, table), home, None, table, self._now() + shown_after)
        count_table(batch, home.bot, self._time_of_day(self._now()), None, table)
        return batch

    async def drop_timer(self, snapshot: Snapshot) -> None:
        """Removes the timer of a table that has gone."""
        (batch := Batch()).add("ZREM", keys.TIMERS, str(snapshot.address))
        await self._writer.write_if(snapshot.address.table, snapshot.revision, batch)

    def prepare(self, snapshot: Snapshot, table: AnyTable) -> Prepared:
        """Works out what committing this table would write. Whoever writes it then calls `written`."""
        home, batch, now = snapshot.address, Batch(), self._now()
        old = snapshot.table if snapshot.table and snapshot.table.id == table.id else None
        known = snapshot.stored if old and snapshot.stored and snapshot.stored.format == FORMAT else None
        if old and known and all(map(is_, _ALL_BUT_THE_CLOCK(old), _ALL_BUT_THE_CLOCK(table))):
            stored = known._replace(clock=write_clock(table))
        else:
            stored = write_table(table)
        # Random, not counted: a count would begin again once a key had gone, and could match by accident.
        revision = secrets.token_hex(6)
        batch.add("HSET", home.table, "rev", revision, *stored.pairs(known))
        writes.set_timer(batch, home, timers.next_timer(table, self._pacing), now)
        writes.append_log(batch, home, old, table)
        writes.keep_up_with(batch, home, old, table, stored, now)
        if table.log.unsaved or table.log.opening is not None:
            table = replace(table, log=Log(table.log.length))
        return Prepared(
            batch, snapshot.revision, replace(snapshot, table=table, revision=revision, stored=stored)
        )

    def written(self, prepared: Prepared) -> Snapshot:
        """Notes that a prepared commit has been written, and gives the address as it now is."""
        after = prepared.after
        assert after.table and after.stored
        self._cache.keep(after.address, after.stored, after.table)
        return after

    async def _commit(
        self,
        snapshot: Snapshot,
        change: Callable[[AnyTable | None], AnyTable],
        redraw: bool,
        receipt: Receipt | None,
    ) -> Snapshot:
        while (table := change(old := snapshot.table)) is not old:
            address = snapshot.address
            batch, expected, after = prepared = self.prepare(snapshot, table)
            before = old if old and old.id == table.id else None
            # Not in `prepare`, which also serves to move a table.
            count_table(batch, address.bot, self._time_of_day(self._now()), before, table)
            if redraw:
                at = self._now() + timers.redraw_delay(table)
                writes.mark_screens(batch, address, before, table, at)
            if receipt:
                add_receipt(batch, receipt)
            if await self._writer.write_if(address.table, expected, batch, after.revision):
                if old is None or (old.id, old.status) != (table.id, table.status):
                    set_log_context(address.chat, table.id)
                    log.info("%s: %s", table.game, table.status)
                return self.written(prepared)
            snapshot = await self.load(address, receipt)
            if snapshot.moved_to:  # the race was lost to the chat's move
                snapshot = await self.load(address._replace(chat=snapshot.moved_to))
            elif (
                old
                and not snapshot.table
                and (home := await self._redis.hget(keys.homes(address.bot), old.id))
            ):
                snapshot = await self.load(Address.parse(home.decode()))
        return snapshot

    async def _set_aside(self, address: Address, revision: str, error: Unreadable) -> None:
        batch, now = Batch(), self._now()
        aside = address.key(f"aside:{address.topic}:{now:.0f}:{secrets.token_hex(2)}")
        batch.add("COPY", address.table, aside)
        batch.add("DEL", address.table)
        batch.add("EXPIRE", aside, keys.GAME_LIFE)
        batch.add("ZREM", keys.TIMERS, str(address))
        table_id, shown = await self._whereabouts(address)
        for key in (keys.log(address.bot, table_id), *(each.screen(table_id) for each in shown)):
            batch.add("EXPIRE", key, keys.GAME_LIFE)
        for each in shown:
            add_notice(batch, each, "aside", SetAside(), now)
        if await self._writer.write_if(address.table, revision, batch):
            log.error("unreadable table set aside as %s: %s", aside, error)

    async def _whereabouts(self, home: Address) -> tuple[str, list[Address]]:
        """Gives a table's id and the addresses of its screens without reading it, or else its home."""
        with suppress(ResponseError, ValueError, TypeError):
            table_id, *shown = (await self._redis.hget(home.table, "shown") or b"").decode().split()
            return table_id, list(map(Address.parse, shown))
        return "", [home]

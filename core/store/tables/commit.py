"""Loading a table, and the commit that changes it."""

import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from core.games.protocol import Refused
from core.log_context import set_log_context
from core.store import keys
from core.store.formats import Stored, Unreadable, write_table
from core.store.keys import Place
from core.store.queues.notices import Halted, SetAside
from core.store.queues.send_queue import add_notice
from core.store.server.batch import Batch, Writer
from core.store.server.connection import Redis
from core.store.server.script import Script
from core.store.tables import writes as table_writes
from core.store.tables.cache import TableCache
from core.store.tables.listings import list_table, place_of
from core.store.tables.receipts import AlreadyHandled, Receipt, add_receipt
from core.table import clocks, contact
from core.table.model import AnyTable, Refusal

log = logging.getLogger(__name__)

Change = Callable[[AnyTable], AnyTable]
"""A pure function. It raises Refused, or returns the same table, to change nothing."""


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A place as it was at one moment."""

    place: Place
    table: AnyTable | None
    revision: str
    live_board: bytes | None
    """The painter's note, which is stored beside the table."""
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
    stored: Stored


class Tables:
    def __init__(self, redis: Redis, pacing: bool, now: Callable[[], float]) -> None:
        self._redis, self._pacing, self._now = redis, pacing, now
        self._writer, self._load = Writer(redis), Script(redis, "core.store", "load_table")
        self._cache = TableCache()

    async def load(self, place: Place, receipt: Receipt | None = None) -> Snapshot:
        """Reads a place. Raises AlreadyHandled if the receipt is known."""
        names, number = ([receipt.key], str(receipt.id)) if receipt else ([], "")
        if not (reply := await self._load(names, prefix=place.key(""), name=place.name, receipt=number)):
            raise AlreadyHandled
        return await self.parse(place, reply)

    async def parse(self, place: Place, reply: Any) -> Snapshot:
        """Makes a snapshot of what read_place.lua has read. A table that is unreadable is set aside."""
        set_log_context(place.chat)
        (revision, live_board, *stored), (language, style), moved = reply
        revision, table = (revision or b"").decode(errors="replace"), None
        if revision or any(stored):
            try:
                table = self._cache.read(place, Stored(*stored))
            except Unreadable as error:
                await self._set_aside(place, revision, error)
                return await self.load(place)
            set_log_context(place.chat, table.id)
        language = language and language.decode()
        return Snapshot(place, table, revision, live_board, language, style == b"text", int(moved) or None)

    async def topics(self, chat: Place) -> dict[str, int]:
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

    async def try_commit(self, place: Place, change: Change, *, redraw: bool = True) -> None:
        """Changes the table at a place, if there is one and it allows the change."""
        with suppress(Refused):
            await self.commit(await self.load(place), change, redraw=redraw)

    async def open(self, snapshot: Snapshot, table: AnyTable, receipt: Receipt | None = None) -> Snapshot:
        """Puts a new table in a place that has no live one."""

        def if_free(old: AnyTable | None) -> AnyTable:
            if old and old.live:
                raise Refused(Refusal.TABLE_BUSY)
            return table

        return await self._commit(snapshot, if_free, True, receipt)

    async def add_receipt(self, receipt: Receipt) -> None:
        """Stores the receipt of a request that was handled without a commit."""
        add_receipt(batch := Batch(), receipt)
        await self._writer.write(batch)

    async def halt(self, place: Place) -> None:
        """Pauses a table that a fault keeps from going on, and tells its chats."""
        snapshot = await self.load(place)
        if (table := snapshot.table) and table.live and not table.pause:
            batch, told = Batch(), {place_of(place, screen): screen.language for screen in table.screens}
            for chat, language in (told if table.by_invitation else {place: table.language} | told).items():
                add_notice(batch, chat, "halted", Halted(language), self._now())
            await self._writer.write(batch)
            await self.try_commit(place, contact.halt, redraw=False)

    async def move_home(self, place: Place) -> None:
        """Moves an open table by invitation out of its chat, to a home that names nobody."""
        while (table := (snapshot := await self.load(place)).table) and table.live and table.by_invitation:
            home = Place(place.bot, keys.NO_CHAT, slot=secrets.randbits(48))
            batch = self.prepare(replace(snapshot, place=home, table=None), table).batch
            batch.add("DEL", place.table)
            batch.add("ZREM", keys.TIMERS, str(place))
            batch.add("SREM", place.open_tables, table.id)
            if await self._writer.write_if(place.table, snapshot.revision, batch):
                return

    async def drop_timer(self, snapshot: Snapshot) -> None:
        """Removes the timer of a table that has gone."""
        (batch := Batch()).add("ZREM", keys.TIMERS, str(snapshot.place))
        await self._writer.write_if(snapshot.place.table, snapshot.revision, batch)

    def prepare(self, snapshot: Snapshot, table: AnyTable) -> Prepared:
        """Works out what committing this table would write. Whoever writes it then calls `written`."""
        place, batch, now, stored = snapshot.place, Batch(), self._now(), write_table(table)
        old = snapshot.table if snapshot.table and snapshot.table.id == table.id else None
        # Random, not counted: a count would begin again once a key had gone, and could match by accident.
        revision = secrets.token_hex(6)
        table_writes.store_table(batch, place, stored, revision)
        table_writes.append_log(batch, place, old, table)
        table_writes.set_timer(batch, place, clocks.next_timer(table, self._pacing), now)
        table_writes.index_table(batch, place, old, table, now)
        table_writes.keep_screens(batch, place, table)
        table_writes.remember_setup(batch, place, old, table)
        list_table(batch, place, old, table)
        if old and old.live and not table.live:
            table_writes.archive_table(batch, place, table, stored, now)
        if table.unsaved or table.opening is not None:
            table = replace(table, unsaved=(), opening=None)
        return Prepared(batch, snapshot.revision, replace(snapshot, table=table, revision=revision), stored)

    def written(self, prepared: Prepared) -> Snapshot:
        """Notes that a prepared commit has been written, and gives the place as it now is."""
        assert prepared.after.table
        self._cache.keep(prepared.after.place, prepared.stored, prepared.after.table)
        return prepared.after

    async def _commit(
        self,
        snapshot: Snapshot,
        change: Callable[[AnyTable | None], AnyTable],
        redraw: bool,
        receipt: Receipt | None,
    ) -> Snapshot:
        while (table := change(old := snapshot.table)) is not old:
            place = snapshot.place
            batch, expected, after, _ = prepared = self.prepare(snapshot, table)
            if redraw:
                at = self._now() + clocks.redraw_delay(table)
                table_writes.mark_screens(
                    batch, place, old if old and old.id == table.id else None, table, at
                )
            if receipt:
                add_receipt(batch, receipt)
            if await self._writer.write_if(place.table, expected, batch, after.revision):
                if old is None or (old.id, old.status) != (table.id, table.status):
                    set_log_context(place.chat, table.id)
                    log.info("%s: %s", table.game, table.status)
                return self.written(prepared)
            snapshot = await self.load(place, receipt)
            if snapshot.moved_to:  # the race was lost to the chat's move
                snapshot = await self.load(place._replace(chat=snapshot.moved_to))
            elif (
                old and not snapshot.table and (home := await self._redis.hget(keys.homes(place.bot), old.id))
            ):
                snapshot = await self.load(Place.parse(home.decode()))
        return snapshot

    async def _set_aside(self, place: Place, revision: str, error: Unreadable) -> None:
        batch, now = Batch(), self._now()
        aside = place.key(f"aside:{place.topic}:{now:.0f}:{secrets.token_hex(2)}")
        batch.add("COPY", place.table, aside)
        batch.add("DEL", place.table)
        batch.add("EXPIRE", aside, keys.GAME_LIFE)
        batch.add("ZREM", keys.TIMERS, str(place))
        add_notice(batch, place, "aside", SetAside(), now)
        if await self._writer.write_if(place.table, revision, batch):
            log.error("unreadable table set aside as %s: %s", aside, error)

"""Loading a table, and the commit through which every change goes."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from core.context import now_about
from core.games.protocol import Refused
from core.store import keys
from core.store.batch import Batch, Writer
from core.store.chores import CountResult, add_chore
from core.store.connection import Redis
from core.store.formats import TABLE_FIELDS, Unreadable, formats, read_table, table_fields
from core.store.keys import Place
from core.store.letters import SetAside
from core.store.mail import add_letter, mark_stale
from core.table import clocks
from core.table.lobby import setup_of
from core.table.model import AnyTable, Refusal, Status

log = logging.getLogger(__name__)

# More than one poll brings, for as long as Telegram keeps an update.
RECEIPTS, RECEIPT_LIFE = 128, clocks.DAY

_LOAD = """
local table_key, settings, receipts, moved = unpack(KEYS)
local stored = redis.pcall('HMGET', table_key, unpack(ARGV, 2))
if stored.err then stored = {'', '', 'not a hash', '', ''} end
local handled = ARGV[1] ~= '' and redis.call('LPOS', receipts, ARGV[1]) and 1 or 0
return {stored, redis.call('HMGET', settings, 'language', 'view'), handled, redis.call('GET', moved) or 0}
"""


class AlreadyHandled(Exception):
    """The request with this receipt has had its effect."""


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A place as it was at one moment."""

    place: Place
    table: AnyTable | None
    revision: bytes
    posted: bytes | None
    """The painter's note of the live board."""
    language: str | None
    """The chat's choice, if it has made one."""
    text_board: bool
    moved_to: int | None = None
    """The chat's new id, if it has been given one."""


class Tables:
    def __init__(self, redis: Redis, pacing: bool, now: Callable[[], float]) -> None:
        self._redis, self._pacing, self._now = redis, pacing, now
        self._writer, self._load = Writer(redis), redis.register_script(_LOAD)

    async def load(self, place: Place, receipt: str = "") -> Snapshot:
        """Raises AlreadyHandled if the chat holds the receipt."""
        now_about(place.chat)
        fields = ("rev", "posted", *TABLE_FIELDS)
        names = [place.table, *map(place.key, ("settings", "receipts", "moved"))]
        (revision, posted, *stored), (language, view), handled, moved = await self._load(
            names, [receipt, *fields]
        )
        if handled:
            raise AlreadyHandled
        table = None
        if revision or any(stored):
            try:
                table = read_table(*stored)
            except Unreadable as error:
                await self._set_aside(place, revision or b"", error)
                return await self.load(place)
            now_about(place.chat, table.id)
        return Snapshot(
            place,
            table,
            revision or b"",
            posted,
            language and language.decode(),
            view == b"text",
            int(moved) or None,
        )

    async def topics(self, chat: Place) -> dict[str, int]:
        """Of a forum's recent tables, by id. Some updates name only the chat."""
        lines = [line.decode().split() for line in await self._redis.zrange(chat.key("topics"), 0, -1)]
        return {table_id: int(topic) for table_id, topic in lines}

    async def commit(
        self,
        seen: Snapshot,
        change: Callable[[AnyTable], AnyTable],
        *,
        redraw: bool = True,
        receipt: str = "",
    ) -> Snapshot:
        """Changes the table, or raises Refused. Whoever loses a race is judged again on what won it.

        A receipt is stored in the same write, so that a request which comes again has no second effect.
        """

        def of_table(table: AnyTable | None) -> AnyTable:
            if table is None:
                raise Refused(Refusal.NO_TABLE)
            return change(table)

        return await self._commit(seen, of_table, redraw, receipt)

    async def open(self, seen: Snapshot, table: AnyTable, receipt: str = "") -> Snapshot:
        """Puts a new table in a place that has no live one."""

        def if_free(old: AnyTable | None) -> AnyTable:
            if old and old.live:
                raise Refused(Refusal.TABLE_BUSY)
            return table

        return await self._commit(seen, if_free, redraw=True, receipt=receipt)

    async def add_receipt(self, place: Place, receipt: str) -> None:
        """For a request that has been handled without a commit."""
        _add_receipt(batch := Batch(), place, receipt)
        await self._writer.write(batch)

    async def drop_timer(self, seen: Snapshot) -> None:
        """For a timer whose table has gone."""
        (batch := Batch()).add("ZREM", keys.TIMERS, str(seen.place))
        await self._writer.write_if(seen.place.table, seen.revision, batch)

    async def _commit(
        self, seen: Snapshot, change: Callable[[AnyTable | None], AnyTable], redraw: bool, receipt: str
    ) -> Snapshot:
        while (table := change(seen.table)) is not seen.table:
            # Random, not counted: a count would begin again once a key had gone, and could match by accident.
            revision = secrets.token_hex(6).encode()
            batch = self._writes(seen.place, seen.table, table, revision, redraw)
            if receipt:
                _add_receipt(batch, seen.place, receipt)
            if await self._writer.write_if(seen.place.table, seen.revision, batch):
                _log_progress(seen.place, seen.table, table)
                if table.unsaved or table.opening is not None:
                    table = replace(table, unsaved=(), opening=None)
                return replace(seen, table=table, revision=revision)
            seen = await self.load(seen.place, receipt)
        return seen

    def _writes(
        self, place: Place, old: AnyTable | None, table: AnyTable, revision: bytes, redraw: bool
    ) -> Batch:
        batch, now, fields = Batch(), self._now(), table_fields(table)
        if old and old.id != table.id:
            old = None
        batch.add("HSET", place.table, "rev", revision, *fields)
        batch.add("EXPIRE", place.table, keys.GAME_LIFE)
        _append_log(batch, place, old, table)
        if timer := clocks.next_timer(table, self._pacing):
            batch.add("ZADD", keys.TIMERS, timer.at, str(place))
            if timer.at < now + 2:  # the worker looks that far ahead by itself
                batch.ring(keys.WORKER_BELL)
        else:
            batch.add("ZREM", keys.TIMERS, str(place))
        if place.topic:
            batch.add("ZADD", place.key("topics"), now, f"{table.id} {place.topic}")
            batch.add("ZREMRANGEBYSCORE", place.key("topics"), "-inf", now - keys.GAME_LIFE)
            batch.add("EXPIRE", place.key("topics"), keys.GAME_LIFE)
        if redraw:
            mark_stale(batch, place, now + clocks.hold(table))
        for user in set(table.users).difference(old.users if old else ()):
            _index_for(batch, user, place, table, now)
        if old and old.status is Status.LOBBY and table.opening is not None:
            setup = formats(table.game).setup.dump_json(setup_of(table))
            batch.add("HSET", place.key("settings"), f"setup:{table.game}", setup)
        if old is None or table.opening is not None:
            batch.add("EXPIRE", place.key("settings"), keys.SETTINGS_LIFE)
        if old and old.live and not table.live and table.state is not None:
            # Archived by the write that ends it, so a rematch need not wait for the result to be counted.
            batch.add("HSET", keys.archived(place.bot, table.id), "chat", place.chat, *fields)
            batch.add("EXPIRE", keys.archived(place.bot, table.id), keys.GAME_LIFE)
            add_chore(batch, CountResult(place, table.id), now)
        return batch

    async def _set_aside(self, place: Place, revision: bytes, error: Unreadable) -> None:
        batch, now = Batch(), self._now()
        aside = place.key(f"aside:{place.topic}:{now:.0f}:{secrets.token_hex(2)}")
        batch.add("COPY", place.table, aside)
        batch.add("DEL", place.table)
        batch.add("EXPIRE", aside, keys.GAME_LIFE)
        batch.add("ZREM", keys.TIMERS, str(place))
        add_letter(batch, place, "aside", SetAside(), now)
        if await self._writer.write_if(place.table, revision, batch):
            log.error("unreadable table set aside as %s: %s", aside, error)


def _add_receipt(batch: Batch, place: Place, receipt: str) -> None:
    batch.add("LPUSH", place.key("receipts"), receipt)
    batch.add("LTRIM", place.key("receipts"), 0, RECEIPTS - 1)
    batch.add("EXPIRE", place.key("receipts"), RECEIPT_LIFE)


def _log_progress(place: Place, old: AnyTable | None, table: AnyTable) -> None:
    if old is None or (old.id, old.status) != (table.id, table.status):
        now_about(place.chat, table.id)
        log.info("%s: %s", table.game, table.status)


def _append_log(batch: Batch, place: Place, old: AnyTable | None, table: AnyTable) -> None:
    """The opening position, then one entry a move."""
    if table.state is None:
        return
    key, stored = keys.log(place.bot, table.id), formats(table.game)
    lines: list[Any] = [stored.entry.dump_json(entry) for entry in table.unsaved]
    if table.opening is not None:
        lines.insert(0, stored.state.dump_json(table.opening))
    if old and table.logged < old.logged:
        batch.add("LTRIM", key, 0, table.logged)
    if lines:
        batch.add("RPUSH", key, *lines)
    batch.add("EXPIRE", key, keys.GAME_LIFE)


def _index_for(batch: Batch, user: int, place: Place, table: AnyTable, now: float) -> None:
    """So that /forgetme can find every table that holds the user's name."""
    index = keys.of_user(place.bot, user, "tables")
    batch.add("ZADD", index, now, f"{place} {table.id}")
    batch.add("ZREMRANGEBYSCORE", index, "-inf", now - keys.SETTINGS_LIFE)
    batch.add("EXPIRE", index, keys.SETTINGS_LIFE)

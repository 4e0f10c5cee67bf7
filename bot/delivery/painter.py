"""Serves the chats that have something to be sent, each in its own task, so that none holds up another."""

import asyncio
import logging
import time

from aiogram import Bot
from redis.exceptions import RedisError

from bot.delivery.attempt import Attempt, attempt
from bot.delivery.boards import remove_board
from bot.delivery.leases import LEASE_SECONDS, Lease, Leases
from bot.delivery.live_board import LIVE_BOARD
from bot.delivery.rate_limit import NextSend, RateLimit, note_flood
from bot.delivery.sender import Sender
from core.log_context import set_log_context
from core.store.keys import Address
from core.store.server.outages import through_outages
from core.store.store import Store
from core.store.tables.writes import mark_screens
from core.table.clocks import LATE

log = logging.getLogger(__name__)

# Leases that have not reached their request yet. Few, so that a board is fresh when its turn to leave comes.
MOST_PREPARING = 6
# Telegram's dates are whole seconds, and its answers take time.
SAME_TIME_OF_DAY = 10


class Painter:
    def __init__(self, bot: Bot, store: Store, bot_name: str) -> None:
        self._bot, self._bot_name, self._store = bot, bot_name, store
        self._leases, self._rate_limit = Leases(store, bot.id), RateLimit(store, bot.id)
        self._serving: dict[asyncio.Task[None], Lease] = {}
        self._preparing: set[Address] = set()
        self._room = asyncio.Event()

    async def run(self) -> None:
        """Leases chats and starts serving them, for ever."""
        while True:
            room = MOST_PREPARING - len(self._preparing)
            if room <= 0:
                self._room.clear()
                await self._room.wait()
                continue
            leases, upcoming = await self._leases.acquire(room)
            for lease in leases:
                self._preparing.add(lease.address)
                task = asyncio.create_task(self._serve(lease))
                self._serving[task] = lease
                task.add_done_callback(self._serving.pop)
            await self._leases.wait_for_work(upcoming)

    async def keep_leases(self) -> None:
        """Renews the leases of slow requests, for ever. They are short, so a dead painter's soon lapse."""
        earlier: set[asyncio.Task[None]] = set()
        while True:
            await asyncio.sleep(LEASE_SECONDS / 4)
            serving = dict(self._serving)
            for task in serving.keys() & earlier:
                await self._leases.renew(serving[task])
            earlier = set(serving)

    async def finish(self, seconds: float) -> None:
        """Lets requests under way be noted, so that a clean restart posts no board twice."""
        if self._serving:
            await asyncio.wait(list(self._serving), timeout=seconds)
        for task in list(self._serving):
            task.cancel()

    async def _serve(self, lease: Lease) -> None:
        set_log_context(lease.address.chat)
        sender = Sender(self._bot, self._bot_name, lease.address, lambda: self._wait_for_slot(lease))
        try:
            tried = await attempt(self._store, sender, lease)
            self._learn_time_of_day(sender)
            held = await through_outages(self._store.redis, lambda: self._release(lease, sender.sent, tried))
            # A board that was not noted would never be edited, and may stand below the live one.
            if message_to_delete := tried.painted.replaced if held else tried.painted.new:
                await remove_board(self._store, sender, lease.address, message_to_delete)
        except (RedisError, OSError) as error:
            log.warning("Redis cannot be used (%s); the lease will lapse", error)
        finally:
            self._prepared(lease)

    async def _release(self, lease: Lease, sent: bool, tried: Attempt) -> bool:
        """Counts the send, notes the board and starts its clock. Gives whether the lease was still held."""
        tables, note, clock_start = (
            self._store.tables,
            tried.painted.live_board,
            tried.painted.clock_start,
        )
        limit, commit = NextSend(), None
        if (
            clock_start
            and (before := clock_start.snapshot.table)
            and (started := clock_start.change(before)) is not before
        ):
            commit = tables.prepare(clock_start.snapshot, started)
            # The other boards have named a deadline as if this one had come at once.
            is_late = (
                started.clock.deadline != before.clock.deadline and self._store.now() - started.moved > LATE
            )
            if is_late and len(started.screens) > 1:
                mark_screens(commit.batch, clock_start.snapshot.address, before, started, self._store.now())
        if tried.flooded:
            await note_flood(self._store, lease.address, tried.wait)
        if sent:
            game_over = note is not None and not note.live
            limit = await self._rate_limit.count_send(
                lease.address, is_board=bool(lease.board_of), game_over=game_over
            )
        held, committed = await self._leases.release(
            lease,
            done=tried.done,
            failures=tried.failures,
            not_before=max(limit.not_before, self._store.now() + tried.wait),
            messages_after=limit.messages_after,
            live_board=LIVE_BOARD.dump_json(note) if note else b"",
            commit=commit,
        )
        if commit and committed:
            tables.written(commit)
        elif commit and clock_start:  # the table changed while its board was on the way
            await tables.try_commit(clock_start.snapshot.address, clock_start.change, redraw=False)
        return held

    def _learn_time_of_day(self, sender: Sender) -> None:
        if sender.last_date:
            date, told = sender.last_date
            ahead_by = self._store.now() - (time.monotonic() - told) - date
            self._store.clock.ahead_by = ahead_by if abs(ahead_by) > SAME_TIME_OF_DAY else 0

    async def _wait_for_slot(self, lease: Lease) -> None:
        await self._rate_limit.wait_for_slot()
        self._prepared(lease)

    def _prepared(self, lease: Lease) -> None:
        self._preparing.discard(lease.address)
        self._room.set()

"""The arq jobs. Each does only what the stored data says is due, so a late or repeated one does nothing."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from random import Random, SystemRandom
from typing import Any

from core.games.protocol import Refused
from core.store import keys
from core.store.keys import Place
from core.store.queues.tasks import TASK, CountResult
from core.store.store import Store
from core.store.tables.commit import Snapshot
from core.table import agreement, clocks, play, seats
from core.table.clocks import Alarm
from core.table.model import AnyTable, Source
from worker.failures import is_hopeless
from worker.thinking import best_hint, computer_move


class Jobs:
    def __init__(self, store: Store, dice: Random | None = None) -> None:
        self._store, self._dice = store, dice or SystemRandom()
        self._thinker = ThreadPoolExecutor(1, "think")
        self._thinking: set[tuple[str, int]] = set()

    def close(self) -> None:
        self._thinker.shutdown(wait=False, cancel_futures=True)

    async def run_timers(self, ctx: dict[Any, Any], where: str) -> None:
        """Fires a table's timer, and the next ones for as long as they are due too."""
        place = Place.parse(where)
        try:
            await self._fire_due(await self._store.tables.load(place))
        except Exception as error:
            if await is_hopeless(self._store, where, error):
                await self._store.tables.halt(place)

    async def run_task(self, ctx: dict[Any, Any], stored: str) -> None:
        """Counts a result."""
        tasks = self._store.tasks
        try:
            task = TASK.validate_json(stored)
            if isinstance(task, CountResult):
                await self._store.ratings.count_result(task.place.bot, task.table)
            else:  # format 1 kept reviews among the other tasks
                await tasks.add(task)
        except Exception as error:
            if await is_hopeless(self._store, stored, error):
                await tasks.set_aside(keys.TASKS, stored)
        else:
            await tasks.finish(stored)

    async def _fire_due(self, snapshot: Snapshot) -> None:
        if snapshot.table is None or not snapshot.table.live:
            await self._store.tables.drop_timer(snapshot)
        with suppress(Refused):  # the table has gone meanwhile
            while snapshot.table and (alarm := self._due(snapshot.table)):
                before, snapshot = snapshot.revision, await self._fire(snapshot, snapshot.table, alarm)
                if snapshot.revision == before:
                    break

    def _due(self, table: AnyTable) -> Alarm | None:
        timer = clocks.next_timer(table, self._store.pacing)
        return timer.alarm if timer and timer.at <= self._store.now() else None

    async def _fire(self, snapshot: Snapshot, table: AnyTable, alarm: Alarm) -> Snapshot:
        now, dice = self._store.now, self._dice

        async def commit(change: Callable[[AnyTable], AnyTable]) -> Snapshot:
            def if_still_due(latest: AnyTable) -> AnyTable:
                same = (latest.id, latest.prompt) == (table.id, table.prompt)
                return change(latest) if same and self._due(latest) is alarm else latest

            return await self._store.tables.commit(snapshot, if_still_due)

        match alarm:
            case Alarm.TICK:
                return await commit(
                    lambda t: play.advance(t, t.rules.default(t.state), Source.AUTO, now(), dice)
                )
            case Alarm.THINK if table.awaits_roll:  # for a player who has left before rolling
                return await commit(lambda t: play.advance(t, None, Source.AUTO, now(), dice))
            case Alarm.THINK | Alarm.HINT if (table.id, table.prompt) in self._thinking:
                return snapshot  # under load the sweep repeats what is merely slow
            case Alarm.THINK:
                move = await self._think(table, partial(computer_move, rng=Random(dice.random())))
                return await commit(lambda t: play.advance(t, move, Source.COMPUTER, now(), dice))
            case Alarm.HINT:
                hint = await self._think(table, best_hint)
                return await commit(lambda t: play.give_hint(t, hint))
            case Alarm.REMIND:
                return await commit(lambda t: clocks.await_board(clocks.remind(t), now()))
            case Alarm.LAST_CALL:
                return await commit(lambda t: clocks.await_board(clocks.last_call(t), now()))
            case Alarm.WARN:
                return await commit(lambda t: clocks.warn(t, now()))
            case Alarm.TIME_OUT:
                if lost := await self._time_lost(snapshot.place.bot, table):
                    return await commit(lambda t: clocks.give_back(t, lost))
                return await commit(lambda t: play.time_out(t, now(), dice))
            case Alarm.SETTLE:
                return await commit(lambda t: agreement.settle(t, now()))
            case Alarm.EXPIRE:
                return await commit(lambda t: seats.expire(t, now()))

    async def _time_lost(self, bot: int, table: AnyTable) -> float:
        """Gives the turn's time that outages took, apart from what the clock has waited out already."""
        time_lost = partial(self._store.heartbeats.time_lost, bot)
        lost = await time_lost(*clocks.clock_run(table))
        made_up = sum([await time_lost(*held) for held in table.wait.held]) if lost else 0
        return max(0, round(lost - made_up, 3))

    async def _think(self, table: AnyTable, thought: Callable[[AnyTable], Any]) -> Any:
        about = (table.id, table.prompt)
        self._thinking.add(about)
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._thinker, copy_context().run, thought, table
            )
        finally:
            self._thinking.discard(about)

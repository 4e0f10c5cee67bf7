"""The arq jobs. Each does only what the stored data says is due, so a late or repeated one does nothing."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from random import Random, SystemRandom
from typing import Any

from core.ai import roster
from core.games.protocol import Refused
from core.store import keys
from core.store.chores import CHORE, CountResult
from core.store.keys import Place
from core.store.store import Store
from core.store.tables import Snapshot
from core.table import clocks, play, seats
from core.table.clocks import Alarm
from core.table.model import AnyTable, Hint, Source
from worker.failures import is_hopeless

log = logging.getLogger(__name__)


class Jobs:
    def __init__(self, store: Store, dice: Random | None = None) -> None:
        self._store, self._dice = store, dice or SystemRandom()
        self._thinker = ThreadPoolExecutor(1, "think")
        self._thinking: set[tuple[str, int]] = set()

    def close(self) -> None:
        self._thinker.shutdown(wait=False, cancel_futures=True)

    async def wake(self, ctx: dict[Any, Any], where: str) -> None:
        """Rings a table's timer, and the next ones for as long as they are due too."""
        place = Place.parse(where)
        try:
            await self._ring_all(await self._store.tables.load(place))
        except Exception as error:
            if await is_hopeless(self._store, where, error):
                await self._store.halt(place)

    async def chore(self, ctx: dict[Any, Any], stored: str) -> None:
        schedule = self._store.schedule
        try:
            chore = CHORE.validate_json(stored)
            if isinstance(chore, CountResult):
                await self._store.archive.count(chore.place.bot, chore.table)
            else:  # format 1 kept reviews among the other chores
                await schedule.add(chore)
        except Exception as error:
            if await is_hopeless(self._store, stored, error):
                await schedule.set_aside(keys.CHORES, stored)
        else:
            await schedule.finish(keys.CHORES, stored)

    async def _ring_all(self, seen: Snapshot) -> None:
        if seen.table is None or not seen.table.live:
            await self._store.tables.drop_timer(seen)
        with suppress(Refused):  # the table has gone meanwhile
            while seen.table and (alarm := self._due(seen.table)):
                before, seen = seen.revision, await self._ring(seen, seen.table, alarm)
                if seen.revision == before:
                    break

    def _due(self, table: AnyTable) -> Alarm | None:
        timer = clocks.next_timer(table, self._store.pacing)
        return timer.alarm if timer and timer.at <= self._store.now() else None

    async def _ring(self, seen: Snapshot, table: AnyTable, alarm: Alarm) -> Snapshot:
        now, dice = self._store.now, self._dice

        async def commit(change: Callable[[AnyTable], AnyTable]) -> Snapshot:
            def if_still_due(latest: AnyTable) -> AnyTable:
                same = (latest.id, latest.prompt) == (table.id, table.prompt)
                return change(latest) if same and self._due(latest) is alarm else latest

            return await self._store.tables.commit(seen, if_still_due)

        match alarm:
            case Alarm.TICK:
                return await commit(
                    lambda t: play.advance(t, t.rules.default(t.state), Source.AUTO, now(), dice)
                )
            case Alarm.THINK | Alarm.HINT if (table.id, table.prompt) in self._thinking:
                return seen  # under load the sweep repeats what is merely slow
            case Alarm.THINK:
                move = await self._think(table, partial(_decide, rng=Random(dice.random())))
                return await commit(lambda t: play.advance(t, move, Source.COMPUTER, now(), dice))
            case Alarm.HINT:
                hint = await self._think(table, _advise)
                return await commit(lambda t: play.give_hint(t, hint))
            case Alarm.REMIND:
                return await commit(lambda t: clocks.await_board(clocks.remind(t), now()))
            case Alarm.WARN:
                return await commit(lambda t: clocks.warn(t, now()))
            case Alarm.TIME_OUT:
                if lost := await self._time_lost(seen.place.bot, table):
                    return await commit(lambda t: clocks.give_back(t, lost))
                return await commit(lambda t: play.time_out(t, now(), dice))
            case Alarm.EXPIRE:
                return await commit(lambda t: seats.expire(t, now()))

    async def _time_lost(self, bot: int, table: AnyTable) -> float:
        """To outages, apart from what the clock has waited out already."""
        time_lost = partial(self._store.schedule.time_lost, bot)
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


def _decide(table: AnyTable, rng: Random) -> Any:
    """A fault in an opponent costs it a move, not the players their game."""
    assert table.actor is not None
    try:
        move = roster(table.game).opponents[table.seats[table.actor].level].decide(table.state, rng)
        table.rules.apply(table.state, move)
    except Exception:
        log.exception("the opponent failed, so the safe move is played")
        return table.rules.default(table.state)
    return move


def _advise(table: AnyTable) -> Hint[Any] | None:
    """A hint that stayed due would keep the table's other timers from ever ringing."""
    try:
        coach = roster(table.game).coach
        move, chance = coach.rank(table.state)[0]
        return Hint(move, float(chance), coach.explain(table.state, move))
    except Exception:
        log.exception("the coach failed, so there is no hint")
        return None

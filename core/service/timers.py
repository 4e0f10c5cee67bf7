"""Firing a table's timer.

Only what the stored table says is due is done, so a late or repeated call does nothing.
"""

from contextlib import suppress
from functools import partial
from typing import Any, Protocol

from core.games.protocol import Refused
from core.service import puzzles
from core.service.service import Service
from core.store.keys import Address
from core.store.tables.commit import Change, Snapshot
from core.table import assistance, clocks, exercises, play, proposals, timers
from core.table.model import AnyTable, Ending, Hint, Source, Verdict
from core.table.outcome import close
from core.table.timers import Alarm


class Thinking(Protocol):
    """No call fails or takes long: the safe move, no hint or a bare verdict stands in for one that would."""

    def is_busy_with(self, table: AnyTable, /) -> bool: ...

    async def move(self, table: AnyTable, seed: float, /) -> Any: ...

    async def hint(self, table: AnyTable, /) -> Hint[Any] | None: ...

    async def judge(self, table: AnyTable, /) -> Verdict: ...


async def fire_due(service: Service, thinking: Thinking, home: Address) -> None:
    """Fires a table's timer, and the next ones for as long as they are due too."""
    snapshot = await service.store.tables.load(home)
    if snapshot.table is None or not snapshot.table.live:
        await service.store.tables.drop_timer(snapshot)
    with suppress(Refused):  # the table has gone meanwhile
        while (table := snapshot.table) and (alarm := _due(service, table)):
            if (change := await _change_for(service, thinking, home.bot, table, alarm)) is None:
                return
            before, snapshot = snapshot.revision, await _commit(service, snapshot, table, alarm, change)
            if snapshot.revision == before:
                return


def _due(service: Service, table: AnyTable) -> Alarm | None:
    timer = timers.next_timer(table, service.store.pacing)
    return timer.alarm if timer and timer.at <= service.now else None


async def _commit(
    service: Service, snapshot: Snapshot, table: AnyTable, alarm: Alarm, change: Change
) -> Snapshot:
    def if_still_due(latest: AnyTable) -> AnyTable:
        same = (latest.id, latest.prompt) == (table.id, table.prompt)
        return change(latest) if same and _due(service, latest) is alarm else latest

    return await service.store.tables.commit(snapshot, if_still_due)


async def _change_for(
    service: Service, thinking: Thinking, bot: int, table: AnyTable, alarm: Alarm
) -> Change | None:
    now, dice = service.store.now, service.dice
    match alarm:
        case Alarm.TICK:
            return lambda t: play.advance(t, t.rules.default(t.state), Source.AUTO, now(), dice)
        case Alarm.THINK if table.awaits_roll:  # for a player who has left before rolling
            return lambda t: play.advance(t, None, Source.AUTO, now(), dice)
        case Alarm.THINK | Alarm.HINT | Alarm.JUDGE if thinking.is_busy_with(table):
            return None  # under load the sweep repeats what is merely slow
        case Alarm.THINK:
            seed = table.fixed.for_robot(table.rules, table.state) if table.fixed else dice.random()
            move = await thinking.move(table, seed)
            return lambda t: play.advance(t, move, Source.COMPUTER, now(), dice)
        case Alarm.HINT:
            return partial(assistance.give_hint, hint=await thinking.hint(table))
        case Alarm.JUDGE:
            verdict = await puzzles.note_answer(service, bot, table, await thinking.judge(table))
            return partial(exercises.give_verdict, verdict=verdict)
        case Alarm.REMIND:
            return lambda t: clocks.await_board(clocks.remind(t), now())
        case Alarm.LAST_CALL:
            return lambda t: clocks.await_board(clocks.last_call(t), now())
        case Alarm.TIME_OUT:
            if lost := await _turn_time_lost(service, bot, table):
                return lambda t: clocks.give_back(t, lost)
            return lambda t: play.time_out(t, now(), dice)
        case Alarm.SETTLE:
            return lambda t: proposals.settle(t, now())
        case Alarm.EXPIRE:
            lost = await service.store.heartbeats.time_lost(bot, table.touched, now())
            if (until := table.touched + timers.lifetime(table) + lost) > now():
                return lambda t: timers.put_off_expiry(t, max(until, now() + clocks.MINUTE))
            return lambda t: close(t, Ending.EXPIRED, now())


async def _turn_time_lost(service: Service, bot: int, table: AnyTable) -> float:
    """Gives the turn's time that outages took, apart from what the clock has stood for already."""
    time_lost, (start, deadline) = partial(service.store.heartbeats.time_lost, bot), clocks.clock_run(table)
    await service.store.heartbeats.wait_until_past(bot, deadline)  # a tap may be on its way
    lost = await time_lost(start, deadline)
    made_up = sum([await time_lost(*held) for held in table.clock.held]) if lost else 0
    return max(0, round(lost - made_up, 3))

"""Time at the table. Timers are not kept anywhere else: the next one always follows from the table."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from core.games.protocol import BANK
from core.table.model import AnyTable, Pace, Status, Wait

MINUTE, HOUR, DAY = 60, 3600, 86_400
TURN_SECONDS = {Pace.FAST: MINUTE, Pace.LIVE: 3 * MINUTE, Pace.SLOW: DAY}
REMIND_AFTER = 20
LEAST_TIME = 10  # for a decision that comes up at the very end of a shared deadline
COMPUTER_PAUSE = 0.3
LONGEST_HOLD, GATHER_FOR = 2.0, 4.0


class Alarm(StrEnum):
    TICK = auto()
    THINK = auto()
    HINT = auto()
    REMIND = auto()
    TIME_OUT = auto()
    EXPIRE = auto()


class Timer(NamedTuple):
    at: float
    alarm: Alarm


def next_timer(table: AnyTable, pauses: bool = True) -> Timer | None:
    if not table.live:
        return None
    if table.running and table.awaited is None:
        if table.actor == BANK:
            return Timer(table.moved, Alarm.TICK)
        return Timer(table.moved + (COMPUTER_PAUSE if pauses and table.new_turn else 0), Alarm.THINK)
    timers = [Timer(expires_at(table), Alarm.EXPIRE)]
    wait = table.wait
    if table.running:
        if table.hint_asked:
            timers.append(Timer(table.touched, Alarm.HINT))
        if wait.shown is not None and wait.deadline is not None:
            timers.append(Timer(wait.deadline, Alarm.TIME_OUT))
        if wait.shown is not None and _wants_mention(table):
            timers.append(Timer(max(wait.shown, table.touched) + REMIND_AFTER, Alarm.REMIND))
    return min(timers)


def expires_at(table: AnyTable) -> float:
    if table.status is Status.LOBBY:
        return table.touched + DAY
    return table.touched + (45 if table.solo else 14) * DAY


def is_idle(table: AnyTable, now: float) -> bool:
    """Whether anybody may clear the table."""
    if table.deserted:
        return True
    quick = table.status is Status.LOBBY or table.pace in (Pace.FAST, Pace.LIVE)
    return now - table.touched > (30 * MINUTE if quick and not table.pause else 3 * DAY)


def hold(table: AnyTable) -> float:
    """How long drawing may wait for a tick or a computer's reply, so that a tap costs one edit."""
    if not table.running or table.awaited is not None:
        return 0
    # Computers that play on and on, among people who are out, are watched.
    return LONGEST_HOLD if table.actor == BANK or table.moved - table.touched < GATHER_FOR else 0


def await_actor(table: AnyTable, same_turn: bool) -> AnyTable:
    """Begins to wait for whoever acts now. Decisions on one clock keep their deadline."""
    old, actor, clock = table.wait, table.actor, table.rules.clock(table.state)
    continues = same_turn and actor == old.seat
    wait = Wait(actor, clock, mention=old.mention if continues else None)
    if clock == old.clock:
        wait = replace(wait, deadline=old.deadline, timed=old.timed)
    table = replace(table, wait=wait)
    return remind(table) if table.pace is Pace.SLOW and not continues and _wants_mention(table) else table


def deadline_if_shown(table: AnyTable, now: float) -> float | None:
    """The deadline to print on a board that is sent now."""
    if table.awaited is None or table.pace is Pace.NONE:
        return None
    wait = table.wait
    if wait.deadline is None:
        return now + TURN_SECONDS[table.pace]
    return wait.deadline if wait.shown is not None else max(wait.deadline, now + LEAST_TIME)


def board_shown(table: AnyTable, drawn: AnyTable, deadline: float | None, now: float) -> AnyTable:
    """Starts the clock, now that the board drawn from `drawn` has arrived."""
    wait = table.wait
    if (table.id, table.prompt, wait) != (drawn.id, drawn.prompt, drawn.wait) or wait.shown is not None:
        return table
    if None in (table.awaited, drawn.awaited) or (deadline is None and not _wants_mention(table)):
        return table
    timed = wait.seat if wait.deadline is None else wait.timed
    wait = replace(wait, shown=now, deadline=deadline, timed=timed)
    return replace(table, wait=wait, seen=table.rules.turn(table.state))


def restart_clock(table: AnyTable, mention_again: bool = False) -> AnyTable:
    """The whole time again, from when the next board is delivered."""
    wait = table.wait
    return replace(table, wait=Wait(wait.seat, wait.clock, mention=None if mention_again else wait.mention))


def remind(table: AnyTable) -> AnyTable:
    """Edits notify nobody, so the board is sent anew with a mention."""
    return replace(table, reposts=table.reposts + 1, wait=replace(table.wait, mention=table.reposts + 1))


def _wants_mention(table: AnyTable) -> bool:
    if table.awaited is None or table.wait.mention is not None or table.seats[table.awaited].quiet:
        return False
    return table.pace is not Pace.NONE or not table.solo

"""What a table does next by itself.

Timers are not kept anywhere else: the next always follows from the table.
"""

from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from core.games.protocol import BANK
from core.table.clocks import DAY, HOUR, MINUTE, TURN_SECONDS, can_be_called, is_slow, wants_call
from core.table.model import AnyTable, Help, Joining, Pace, Status
from core.table.proposals import is_agreed

REMIND_AFTER = 20
# So long before the deadline, the player is called once more.
LAST_CALL = {
    Pace.TEN_MINUTES: 2 * MINUTE,
    Pace.HOUR: 10 * MINUTE,
    Pace.EIGHT_HOURS: HOUR,
    Pace.SLOW: 3 * HOUR,
    Pace.THREE_DAYS: 12 * HOUR,
}
# The computer waits this long for a player who has left on their turn, in case that was a slip.
TIME_TO_RETURN = 15
READY_WITHIN = 2 * MINUTE
ALONE_IN_A_GROUP_IDLE = 10 * MINUTE
COMPUTER_PAUSE = 0.3
LONGEST_HOLD, GATHER_FOR = 2.0, 4.0


class Alarm(StrEnum):
    TICK = auto()
    THINK = auto()
    HINT = auto()
    JUDGE = auto()
    REMIND = auto()
    LAST_CALL = auto()
    TIME_OUT = auto()
    SETTLE = auto()
    EXPIRE = auto()


class Timer(NamedTuple):
    at: float
    alarm: Alarm


def next_timer(table: AnyTable, pauses: bool = True) -> Timer | None:
    if not table.live:
        return None
    if table.proposal and is_agreed(table):  # the last who had not agreed has gone
        return Timer(table.touched, Alarm.SETTLE)
    timers, clock, pace = [Timer(expires_at(table), Alarm.EXPIRE)], table.clock, table.setup.pace
    if table.awaited is None:
        if not table.running:
            return timers[0]
        if table.actor == BANK:
            return Timer(table.moved, Alarm.TICK)
        return Timer(_computer_moves_at(table) if pauses else table.moved, Alarm.THINK)
    if table.decision.help is Help.COACH_THINKS:
        timers.append(Timer(table.touched, Alarm.HINT))
    if table.exercise and table.exercise.awaits_verdict:
        timers.append(Timer(table.moved, Alarm.JUDGE))
    if clock.shown is not None and clock.deadline is not None and clock.stale is None:
        timers.append(Timer(clock.deadline, Alarm.TIME_OUT))
        if pace in LAST_CALL and not clock.last_call and can_be_called(table):
            timers.append(Timer(clock.deadline - LAST_CALL[pace], Alarm.LAST_CALL))
    if clock.shown is not None and wants_call(table):
        timers.append(Timer(max(clock.shown, table.touched) + REMIND_AFTER, Alarm.REMIND))
    return min(timers)


def _computer_moves_at(table: AnyTable) -> float:
    clock = table.clock
    return (
        table.moved + COMPUTER_PAUSE * clock.new_turn if clock.left is None else clock.left + TIME_TO_RETURN
    )


def lifetime(table: AnyTable) -> float:
    """Gives the seconds without a tap after which the table expires."""
    if table.status is Status.LOBBY and table.policy.strangers:
        return DAY if is_slow(table) else READY_WITHIN
    if table.status is Status.LOBBY:
        return (3 if table.policy.joining is Joining.BY_LINK else 1) * DAY
    if table.exercise:
        return DAY
    return max((45 if table.policy.alone else 14) * DAY, _silent_round(table))


def expires_at(table: AnyTable) -> float:
    return max(table.touched + lifetime(table), table.clock.expires)


def put_off_expiry(table: AnyTable, until: float) -> AnyTable:
    return replace(table, clock=replace(table.clock, expires=until))


def is_idle(table: AnyTable, silence: float) -> bool:
    """Whether anybody may clear the table, after so many seconds without a tap."""
    if table.deserted:
        return True
    if is_alone_in_a_group(table):
        return silence > ALONE_IN_A_GROUP_IDLE
    turn = TURN_SECONDS.get(table.setup.pace, DAY)
    if table.status is Status.LOBBY and table.group and not table.pause:
        return silence > 30 * MINUTE
    quick = table.status is Status.PLAYING and turn < HOUR and not table.pause
    return silence > max(30 * MINUTE if quick else 3 * max(turn, DAY), _silent_round(table))


def _silent_round(table: AnyTable) -> float:
    """Whoever tapped last gets their next turn, even if all the others let their time run out."""
    return (len(table.users) + 1) * TURN_SECONDS.get(table.setup.pace, 0)


def is_alone_in_a_group(table: AnyTable) -> bool:
    """Whether one person's game, not set up to take long, holds one of a group's few tables."""
    return (
        len(table.users) == 1 and bool(table.group) and table.status is Status.PLAYING and not is_slow(table)
    )


def redraw_delay(table: AnyTable) -> float:
    """How long drawing may wait for what is about to follow a tap, so that the tap costs one edit."""
    if table.outcome:
        return LONGEST_HOLD if table.outcome.rated else 0
    if table.exercise and table.exercise.awaits_verdict:
        return LONGEST_HOLD
    if table.awaited is not None or not table.running:
        return 0
    # Computers that play on and on, among people who are out, are watched.
    return LONGEST_HOLD if table.actor == BANK or table.moved - table.touched < GATHER_FOR else 0

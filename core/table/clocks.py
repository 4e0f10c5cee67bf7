"""Time at the table. Timers are not kept anywhere else: the next one always follows from the table."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from core.games.protocol import BANK
from core.table.endings import is_agreed
from core.table.model import ON_OWN_SCREEN, AnyTable, Pace, Screen, Status, Wait
from core.table.screens import can_see, repost, repost_for, ring

MINUTE, HOUR, DAY = 60, 3600, 86_400
TURN_SECONDS = {
    Pace.FAST: MINUTE,
    Pace.LIVE: 3 * MINUTE,
    Pace.TEN_MINUTES: 10 * MINUTE,
    Pace.HOUR: HOUR,
    Pace.EIGHT_HOURS: 8 * HOUR,
    Pace.SLOW: DAY,
    Pace.THREE_DAYS: 3 * DAY,
}
# So long before the deadline, the player is called once more.
LAST_CALL = {
    Pace.TEN_MINUTES: 2 * MINUTE,
    Pace.HOUR: 10 * MINUTE,
    Pace.EIGHT_HOURS: HOUR,
    Pace.SLOW: 3 * HOUR,
    Pace.THREE_DAYS: 12 * HOUR,
}
# At a table without a clock, for a player whom no board reaches: the others would wait for ever.
CUT_OFF_SECONDS = 10 * MINUTE
REMIND_AFTER = 20
LEAST_TIME = 10  # for a decision that comes up at the very end of a shared deadline
LATE = 6  # a board that takes longer than a busy group's pacing costs the player no time
MOST_HELD = 10
# The computer waits this long in a seat that was just left, so that the warning of a loss can be acted on.
TIME_TO_RETURN = 15
EXPIRY_NOTICE = 3 * DAY
SOLO_IN_A_GROUP_IDLE = 10 * MINUTE
COMPUTER_PAUSE = 0.3
LONGEST_HOLD, GATHER_FOR = 2.0, 4.0


class Alarm(StrEnum):
    TICK = auto()
    THINK = auto()
    HINT = auto()
    REMIND = auto()
    LAST_CALL = auto()
    TIME_OUT = auto()
    WARN = auto()
    SETTLE = auto()
    EXPIRE = auto()


class Timer(NamedTuple):
    at: float
    alarm: Alarm


def next_timer(table: AnyTable, pauses: bool = True) -> Timer | None:
    if not table.live:
        return None
    if table.ending and is_agreed(table):  # the last who had not agreed has gone
        return Timer(table.touched, Alarm.SETTLE)
    if table.running and table.awaited is None:
        if table.actor == BANK:
            return Timer(table.moved, Alarm.TICK)
        return Timer(_computer_moves_at(table) if pauses else table.moved, Alarm.THINK)
    timers = [Timer(expires_at(table), Alarm.EXPIRE)]
    if expiry_is_a_loss(table) and not is_warned(table):
        timers = [Timer(expires_at(table) - EXPIRY_NOTICE, Alarm.WARN)]
    wait = table.wait
    if table.running:
        if table.hint_asked:
            timers.append(Timer(table.touched, Alarm.HINT))
        if wait.shown is not None and wait.deadline is not None and wait.stale is None:
            timers.append(Timer(wait.deadline, Alarm.TIME_OUT))
            if table.pace in LAST_CALL and not wait.last_call and _can_be_called(table):
                timers.append(Timer(wait.deadline - LAST_CALL[table.pace], Alarm.LAST_CALL))
        if wait.shown is not None and _wants_mention(table):
            timers.append(Timer(max(wait.shown, table.touched) + REMIND_AFTER, Alarm.REMIND))
    return min(timers)


def is_slow(table: AnyTable) -> bool:
    """Whether the clock lets people go away between their turns."""
    return TURN_SECONDS.get(table.pace, 0) >= HOUR


def _computer_moves_at(table: AnyTable) -> float:
    assert table.actor is not None
    seat, at = table.seats[table.actor], table.moved + (COMPUTER_PAUSE if table.new_turn else 0)
    return max(at, seat.left_at + TIME_TO_RETURN) if seat.away and seat.left_at else at


def expires_at(table: AnyTable) -> float:
    if table.status is Status.LOBBY:
        return table.touched + (3 if table.by_invitation else 1) * DAY
    # Whoever tapped last gets their next turn, even if all the others let their time run out.
    a_round = (len(table.users) + 1) * TURN_SECONDS.get(table.pace, 0)
    return max(table.touched + max((45 if table.solo else 14) * DAY, a_round), table.warned + EXPIRY_NOTICE)


def expiry_is_a_loss(table: AnyTable) -> bool:
    """Whether a player who has not left would lose by letting the table expire."""
    return table.solo and table.under_way and not table.deserted and not table.assisted


def warn(table: AnyTable, now: float) -> AnyTable:
    """Sends the board anew, with the day on which the game expires."""
    return repost_for(replace(table, warned=now), table.users[0])


def is_warned(table: AnyTable) -> bool:
    return table.warned > table.touched


def is_idle(table: AnyTable, now: float) -> bool:
    """Whether anybody may clear the table."""
    if table.deserted:
        return True
    if is_solo_in_a_group(table):
        return now - table.touched > SOLO_IN_A_GROUP_IDLE
    if table.status is Status.LOBBY and not table.pause and not table.by_invitation:
        return now - table.touched > 30 * MINUTE
    turn = TURN_SECONDS.get(table.pace, DAY)
    quick = table.status is Status.PLAYING and turn < HOUR and not table.pause
    return now - table.touched > (30 * MINUTE if quick else 3 * max(turn, DAY))


def is_solo_in_a_group(table: AnyTable) -> bool:
    """Whether one person's game, not set up to take long, holds one of a group's few tables."""
    return table.solo and table.in_group and table.status is Status.PLAYING and not is_slow(table)


def redraw_delay(table: AnyTable) -> float:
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
    # Without a clock, a deadline is only ever that of a player who is cut off.
    if clock == old.clock and (table.pace is not Pace.NONE or continues):
        stale = None if old.deadline is None else table.moved
        wait = replace(
            wait, deadline=old.deadline, timed=old.timed, allowed=old.allowed, held=old.held, stale=stale
        )
        wait = replace(wait, last_call=True) if old.last_call and continues else wait
    table = replace(table, wait=wait)
    return remind(table) if is_slow(table) and not continues and _wants_mention(table) else table


def await_board(table: AnyTable, now: float) -> AnyTable:
    """Holds the clock until a board that the awaited player needs, such as a new page, has arrived."""
    wait = table.wait
    if wait.deadline is None or wait.deadline <= now or wait.stale is not None:
        return table
    return replace(table, wait=replace(wait, stale=now))


def deadline_if_shown(table: AnyTable, now: float) -> float | None:
    """The deadline to print on a board that is sent now."""
    if table.awaited is None or (table.pace is Pace.NONE and can_see(table, table.seats[table.awaited])):
        return None
    wait = table.wait
    if wait.deadline is None:
        return now + _time_allowed(table)
    if wait.stale is not None and now - wait.stale > LATE:
        return now + max(wait.deadline - wait.stale, LEAST_TIME)
    return wait.deadline if wait.shown is not None else max(wait.deadline, now + LEAST_TIME)


def _time_allowed(table: AnyTable) -> float:
    return table.wait.allowed or TURN_SECONDS.get(table.pace, CUT_OFF_SECONDS)


def starts_clock(table: AnyTable, screen: Screen | None) -> bool:
    """Whether a board on this screen, or at home, is the awaited player's. Any is, if none reaches them."""
    if screen is None or table.awaited is None:
        return screen is None
    seat = table.seats[table.awaited]
    return screen.user == seat.user or not can_see(table, seat)


def board_shown(table: AnyTable, drawn: AnyTable, deadline: float | None, now: float) -> AnyTable:
    """Starts or releases the clock, now that the board drawn from `drawn` with `deadline` has arrived."""
    wait = table.wait
    if (table.id, table.prompt, wait) != (drawn.id, drawn.prompt, drawn.wait):
        return table
    if None in (table.awaited, drawn.awaited) or (wait.shown is not None and wait.stale is None):
        return table
    if deadline is None and not _wants_mention(table):
        return table
    if deadline is not None and (on_arrival := deadline_if_shown(table, now) or 0) > deadline + LATE:
        deadline = on_arrival
    if wait.deadline is None and wait.allowed is None:
        wait = replace(wait, timed=wait.seat)
    elif wait.deadline is not None and deadline is not None and deadline > wait.deadline:
        held = (*wait.held, (wait.stale or now, now))[-MOST_HELD:]
        wait = replace(wait, allowed=deadline - clock_run(table)[0], held=held)
    wait = replace(wait, shown=now if wait.shown is None else wait.shown, deadline=deadline, stale=None)
    shown = replace(table, wait=wait, seen=table.rules.turn(table.state))
    return shown if (table.draft, table.hint) == (drawn.draft, drawn.hint) else await_board(shown, now)


def clock_run(table: AnyTable) -> tuple[float, float]:
    """From when until when the clock runs."""
    assert table.wait.deadline is not None
    return table.wait.deadline - _time_allowed(table), table.wait.deadline


def give_back(table: AnyTable, seconds: float) -> AnyTable:
    """Puts the time that an outage took on a clock that has run out, from the next board's delivery."""
    wait = replace(table.wait, shown=None, deadline=None, allowed=max(seconds, LEAST_TIME), held=())
    return replace(table, wait=wait)


def restart_clock(table: AnyTable, mention_again: bool = False) -> AnyTable:
    """Gives the turn its whole time again, from when the next board is delivered."""
    wait = table.wait
    return replace(table, wait=Wait(wait.seat, wait.clock, mention=None if mention_again else wait.mention))


def remind(table: AnyTable) -> AnyTable:
    """Sends the board anew, since an edit notifies nobody: on the player's own screen, or else at home."""
    screen = None if table.awaited is None else table.screen_of(table.seats[table.awaited].user)
    if screen is None or screen.cut_off:
        return replace(repost(table), wait=replace(table.wait, mention=table.reposts + 1))
    return replace(ring(table, screen), wait=replace(table.wait, mention=ON_OWN_SCREEN))


def last_call(table: AnyTable) -> AnyTable:
    """Reminds the player that their time is running out."""
    return remind(replace(table, wait=replace(table.wait, last_call=True)))


def _can_be_called(table: AnyTable) -> bool:
    if table.awaited is None:
        return False
    seat = table.seats[table.awaited]
    return not seat.quiet and can_see(table, seat)


def _wants_mention(table: AnyTable) -> bool:
    if table.wait.mention is not None or not _can_be_called(table):
        return False
    return table.pace is not Pace.NONE or not table.solo

"""A turn's clock: when it starts, stands and runs out, and calling the player before it does."""

from dataclasses import replace

from core.table.model import AnyTable, Clock, Pace, Screen
from core.table.screens import ring, screen_for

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
# At a table without a clock, for a player whom no board reaches: the others would wait for ever.
CUT_OFF_SECONDS = 10 * MINUTE
LEAST_TIME = 10  # for a decision that comes up at the very end of a shared deadline
LATE = 6  # a board that takes longer than a busy group's pacing costs the player no time
MOST_HELD = 10


def is_slow(table: AnyTable) -> bool:
    """Whether the clock lets people go away between their turns."""
    return TURN_SECONDS.get(table.setup.pace, 0) >= HOUR


def await_actor(table: AnyTable, same_turn: bool, new_turn: bool) -> AnyTable:
    """Begins to wait for whoever acts now. Decisions of one period keep their deadline."""
    old, actor, period = table.clock, table.actor, table.rules.clock(table.state)
    continues = same_turn and actor == old.seat
    clock = Clock(actor, period, new_turn, old.seen, called_in=old.called_in if continues else None)
    # Without a clock, a deadline is only ever that of a player who is cut off.
    if period == old.period and (table.setup.pace is not Pace.NONE or continues):
        old = _started(old, table.moved)
        clock = replace(
            clock,
            deadline=old.deadline,
            timed=old.timed,
            allowed=old.allowed,
            held=old.held,
            stale=None if old.deadline is None else table.moved,
            last_call=old.last_call and continues,
        )
    table = replace(table, clock=clock)
    return remind(table) if is_slow(table) and not continues and wants_call(table) else table


def keep_time(table: AnyTable, now: float) -> AnyTable:
    """Stops the clock if nobody is awaited any longer.

    Once somebody is, it goes on with the time that was left.
    """
    clock = table.clock
    if table.awaited is not None:
        if clock.stopped is None:
            return table
        return await_board(replace(table, clock=_started(clock, now)), now)
    if clock.deadline is None or clock.stopped is not None:
        return table
    since = clock.stale if clock.stale is not None and now - clock.stale > LATE else now
    return replace(table, clock=replace(clock, stopped=since, stale=None))


def _started(clock: Clock, now: float) -> Clock:
    if clock.stopped is None or clock.deadline is None:
        return clock
    return replace(_extended(clock, clock.deadline + now - clock.stopped, clock.stopped, now), stopped=None)


def _extended(clock: Clock, deadline: float, since: float, now: float) -> Clock:
    """Puts the deadline off, for the time from `since` in which the clock has stood."""
    assert clock.deadline is not None and clock.allowed is not None
    allowed, held = clock.allowed + deadline - clock.deadline, (*clock.held, (since, now))[-MOST_HELD:]
    return replace(clock, deadline=deadline, allowed=allowed, held=held)


def await_board(table: AnyTable, now: float) -> AnyTable:
    """Holds the clock until a board that the awaited player needs, such as a new page, has arrived."""
    clock = table.clock
    if clock.deadline is None or clock.deadline <= now or clock.stale is not None:
        return table
    return replace(table, clock=replace(clock, stale=now))


def deadline_if_shown(table: AnyTable, now: float) -> float | None:
    """The deadline to print on a board that is sent now."""
    clock, awaited = table.clock, table.awaited
    if awaited is None or (table.setup.pace is Pace.NONE and screen_for(table, table.seats[awaited])):
        return None
    if clock.deadline is None:
        return now + _time_allowed(table)
    is_late = clock.stale is not None and now - clock.stale > LATE
    deadline = clock.deadline + (now - clock.stale if clock.stale is not None and is_late else 0)
    return deadline if clock.shown is not None else max(deadline, now + LEAST_TIME)


def _time_allowed(table: AnyTable) -> float:
    return table.clock.allowed or TURN_SECONDS.get(table.setup.pace, CUT_OFF_SECONDS)


def starts_clock(table: AnyTable, screen: Screen) -> bool:
    """Whether a board on this screen is the awaited player's. Any is, if none reaches them."""
    if (awaited := table.awaited) is None:
        return False
    seat = table.seats[awaited]
    return screen.user in (None, seat.user) or screen_for(table, seat) is None


def board_shown(table: AnyTable, drawn: AnyTable, deadline: float | None, now: float) -> AnyTable:
    """Starts or releases the clock, now that the board drawn from `drawn` with `deadline` has arrived."""
    clock = table.clock
    if (table.id, table.prompt, clock) != (drawn.id, drawn.prompt, drawn.clock):
        return table
    if None in (table.awaited, drawn.awaited) or (clock.shown is not None and clock.stale is None):
        return table
    if deadline is None and not wants_call(table):
        return table
    if deadline is not None and (on_arrival := deadline_if_shown(table, now) or 0) > deadline + LATE:
        deadline = on_arrival
    if deadline is not None and clock.deadline is not None and deadline > clock.deadline:
        clock = _extended(clock, deadline, clock.stale or now, now)
    clock = replace(
        clock,
        seen=table.rules.turn(table.state),
        shown=now if clock.shown is None else clock.shown,
        deadline=deadline,
        timed=clock.seat if clock.allowed is None else clock.timed,
        allowed=None if deadline is None else clock.allowed or _time_allowed(table),
        stale=None,
    )
    shown = replace(table, clock=clock)
    return shown if table.decision == drawn.decision else await_board(shown, now)


def clock_run(table: AnyTable) -> tuple[float, float]:
    """From when until when the clock runs."""
    assert table.clock.deadline is not None
    return table.clock.deadline - _time_allowed(table), table.clock.deadline


def give_back(table: AnyTable, seconds: float) -> AnyTable:
    """Puts the time that an outage took on a clock that has run out, from the next board's delivery."""
    clock = replace(table.clock, shown=None, deadline=None, allowed=max(seconds, LEAST_TIME), held=())
    return replace(table, clock=clock)


def restart_clock(table: AnyTable) -> AnyTable:
    """Gives the turn its whole time again, from when the next board is delivered."""
    clock = table.clock
    return replace(table, clock=Clock(clock.seat, clock.period, clock.new_turn, clock.seen))


def call_again(table: AnyTable) -> AnyTable:
    """Lets the awaited player be called once more."""
    return replace(table, clock=replace(table.clock, called_in=None))


def remind(table: AnyTable) -> AnyTable:
    """Calls the awaited player by sending their board anew, since an edit notifies nobody."""
    screen = None if table.awaited is None else screen_for(table, table.seats[table.awaited])
    return (
        replace(ring(table, screen), clock=replace(table.clock, called_in=screen.chat)) if screen else table
    )


def last_call(table: AnyTable) -> AnyTable:
    """Reminds the player that their time is running out."""
    return remind(replace(table, clock=replace(table.clock, last_call=True)))


def can_be_called(table: AnyTable) -> bool:
    if (awaited := table.awaited) is None:
        return False
    seat = table.seats[awaited]
    return not seat.quiet and screen_for(table, seat) is not None


def wants_call(table: AnyTable) -> bool:
    if table.clock.called_in is not None or not can_be_called(table):
        return False
    return table.setup.pace is not Pace.NONE or len(table.users) > 1

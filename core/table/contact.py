"""Chats that take no messages, and take them again."""

from dataclasses import replace

from core.table.clocks import call_again, keep_time, restart_clock
from core.table.model import AnyTable, Pace, Pause
from core.table.screens import screen_for, update_screen


def halt(table: AnyTable, now: float) -> AnyTable:
    """Pauses the table until one of its chats is heard from."""
    return (
        keep_time(replace(table, pause=Pause.UNREACHABLE), now) if table.live and not table.pause else table
    )


def is_out_of_reach(table: AnyTable) -> bool:
    """Tells whether nobody who is present could see their turn come."""
    return not any(seat.present and screen_for(table, seat) for seat in table.seats)


def lose_contact(table: AnyTable, chat: int, now: float) -> AnyTable:
    """Notes that a chat is out of reach. The table pauses only if nobody could see a turn come."""
    screen = table.screen_in(chat)
    if not table.live or screen is None or screen.cut_off:
        return table
    table = update_screen(table, screen, cut_off=True)
    if is_out_of_reach(table):
        return halt(table, now)
    if (awaited := table.awaited) is None:
        return table
    if screen_for(table, table.seats[awaited]) is None and table.clock.deadline is None:
        return restart_clock(table)  # at a table without a clock, they now get one
    return call_again(table) if table.clock.called_in == chat else table


def regain_contact(table: AnyTable, chat: int, now: float) -> AnyTable:
    screen = table.screen_in(chat)
    if screen is None or not (screen.cut_off or table.pause is Pause.UNREACHABLE):
        return table
    # Whoever has shut the bot out has often cleared their chat too.
    table = update_screen(table, screen, cut_off=False, reposts=screen.reposts + (screen.user is not None))
    if table.pause is Pause.UNREACHABLE:
        table = call_again(keep_time(replace(table, pause=None), now))
    is_seen = table.awaited is not None and screen_for(table, table.seats[table.awaited])
    return restart_clock(table) if is_seen and table.setup.pace is Pace.NONE else table

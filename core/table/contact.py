"""Chats that take no messages, and take them again."""

from dataclasses import replace

from core.table.clocks import restart_clock
from core.table.model import ON_OWN_SCREEN, AnyTable, Pace, Pause
from core.table.screens import can_see, update_screen


def halt(table: AnyTable) -> AnyTable:
    """Pauses the table until one of its chats is heard from."""
    return replace(table, pause=Pause.UNREACHABLE) if table.live and not table.pause else table


def lose_contact(table: AnyTable, chat: int | None = None) -> AnyTable:
    """Notes that a chat is out of reach. The table pauses only if nobody could see a turn come."""
    screen = table.screen_in(chat)
    if not table.live or (screen and screen.cut_off):
        return table
    if screen:
        table = update_screen(table, screen, cut_off=True)
    elif not table.cut_off:
        table = replace(table, cut_off=True)
    if not any(seat.present and can_see(table, seat) for seat in table.seats):
        return halt(table)
    if (awaited := table.awaited) is None:
        return table
    seat = table.seats[awaited]
    if not can_see(table, seat) and table.wait.deadline is None:
        return restart_clock(table)  # at a table without a clock, they now get one
    if screen and screen.user == seat.user and table.wait.mention == ON_OWN_SCREEN:
        return replace(table, wait=replace(table.wait, mention=None))
    return table


def regain_contact(table: AnyTable, chat: int | None = None) -> AnyTable:
    screen = table.screen_in(chat)
    if not (screen.cut_off if screen else table.cut_off) and table.pause is not Pause.UNREACHABLE:
        return table
    if screen:  # whoever has shut the bot out has often cleared the chat too
        table = update_screen(table, screen, cut_off=False, reposts=screen.reposts + 1)
    else:
        table = replace(table, cut_off=False)
    if table.pause is Pause.UNREACHABLE:
        return replace(restart_clock(table, mention_again=True), pause=None)
    is_seen = table.awaited is not None and can_see(table, table.seats[table.awaited])
    return restart_clock(table) if is_seen and table.pace is Pace.NONE else table

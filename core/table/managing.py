"""What a host or an admin may do to others: remove them from a lobby, call a stand-in, stop the game."""

from dataclasses import replace
from typing import NamedTuple

from core.games.protocol import Refused
from core.table.clocks import MINUTE
from core.table.model import Absence, AnyTable, Ending, Pace, Refusal, Role, Status
from core.table.outcome import close
from core.table.screens import repost_everywhere, ring
from core.table.seats import leave, step_away
from core.table.timers import is_idle

STAND_IN_AFTER = 10 * MINUTE


class Asker(NamedTuple):
    user: int | None
    """None if nobody knows who they are."""
    is_admin: bool = False
    """Of the table's group."""
    downtime: float = 0
    """The seconds since the table's last tap in which nobody could tap."""


def manages(table: AnyTable, asker: Asker) -> bool:
    role, is_host = table.policy.managed_by, asker.user is not None and asker.user == table.host
    return (role is not Role.NOBODY and is_host) or (role is Role.HOST_OR_ADMIN and asker.is_admin)


def require_manager(table: AnyTable, asker: Asker) -> None:
    if not manages(table, asker):
        raise Refused(Refusal.NOT_MANAGER if table.group else Refusal.NOT_HOST)


def remove(table: AnyTable, user: int, asker: Asker, now: float) -> AnyTable:
    """Takes somebody out of a lobby."""
    require_manager(table, asker)
    table.require(Status.LOBBY)
    if user not in table.users:
        raise Refused(Refusal.OLD_BUTTON)
    return leave(replace(table, origin=""), user, now)  # or Rematch would seat them again


def silent_seats(table: AnyTable, asker: Asker, now: float) -> list[int]:
    """Gives the seats in which the computer could stand in. The asker's own would be a forfeit dodged."""
    silence = now - max(table.moved, table.touched) - asker.downtime
    stalling = table.awaited if table.setup.pace is Pace.NONE and silence >= STAND_IN_AFTER else None
    return [
        at
        for at in table.playing
        if table.seats[at].user != asker.user and (table.seats[at].misses or at == stalling)
    ]


def stand_in(table: AnyTable, user: int, asker: Asker, now: float) -> AnyTable:
    """Has the computer play for a silent player, until they come back."""
    require_manager(table, asker)
    table.require(Status.PLAYING)
    if user not in table.users or (seat := table.seat_of(user)) not in silent_seats(table, asker, now):
        raise Refused(Refusal.NOT_SILENT)
    table = ring(table, screen) if (screen := table.screen_of(user)) else table
    return step_away(replace(table, touched=now), seat, Absence.STOOD_IN, now)


def must_play_on(table: AnyTable, user: int | None) -> bool:
    """After its first round, no player can stop a rated game for the others."""
    return table.rated and table.under_way and user in table.users


def may_stop(table: AnyTable, asker: Asker, now: float) -> bool:
    if table.is_for_points:  # its deadline ends it
        return False
    if is_idle(table, now - table.touched - asker.downtime):
        return True
    return manages(table, asker) and not must_play_on(table, asker.user)


def stop(table: AnyTable, asker: Asker, now: float) -> AnyTable:
    if not table.live:
        raise Refused(Refusal.GAME_OVER)
    if not may_stop(table, asker, now):
        raise Refused(Refusal.MAY_NOT_STOP)
    return close(table, Ending.STOPPED, now)


def stop_by_operator(table: AnyTable, now: float) -> AnyTable:
    """Ends the table for whoever runs the bot. Its boards are sent anew, as no chat expects it."""
    if not table.live:
        raise Refused(Refusal.GAME_OVER)
    return close(repost_everywhere(table), Ending.BY_OPERATOR, now)

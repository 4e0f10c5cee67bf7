"""Running a table: removing somebody, handing a seat to the computer or a latecomer, changing the clock.

Whether the sender may is the caller's to check, since it can depend on who runs the chat.
"""

from dataclasses import replace
from math import inf

from core.games.protocol import Refused
from core.table.clocks import TURN_SECONDS, restart_clock
from core.table.model import AnySeat, AnyTable, Happening, Pace, Refusal, Status
from core.table.screens import ring
from core.table.seats import keep_a_host, leave, remark, step_away, update_seat


def remove(table: AnyTable, user: int, now: float) -> AnyTable:
    """Takes somebody out of a lobby."""
    table.require(Status.LOBBY)
    if user not in table.users:
        raise Refused(Refusal.OLD_BUTTON)
    return leave(table, user, now)


def replaceable(table: AnyTable, by: int | None) -> list[int]:
    """Gives the seats that somebody could hand to the computer. Their own would be a loss dodged."""
    return [seat for seat in table.playing if table.seats[seat].user != by]


def hand_over(table: AnyTable, user: int, by: int, now: float) -> AnyTable:
    """Has the computer play for an absent player at once. They can come back, and lose no rating if not."""
    table.require(Status.PLAYING)
    if user not in table.users or (seat := table.seat_of(user)) not in replaceable(table, by):
        raise Refused(Refusal.OLD_BUTTON)
    table = replace(update_seat(table, seat, excused=True), touched=now)
    screen = table.screen_of(user)
    return step_away(ring(table, screen) if screen else table, seat, now, Happening.HANDED_OVER)


def set_clock(table: AnyTable, pace: Pace, by: int | None, now: float) -> AnyTable:
    """Changes the time for a turn. The open one gets all of it."""
    table.require(Status.PLAYING)
    if pace is table.pace:
        return table
    # Or a host could win by shortening the clock while the others sleep.
    if _is_shorter(pace, table.pace):
        # The host gets no shelter from a clock that is put back: they chose to leave it.
        spared = table.host if pace is table.first_pace else by
        for seat in set(replaceable(table, by)) & set(replaceable(table, spared)):
            table = update_seat(table, seat, excused=True)
    table = remark(
        replace(table, pace=pace, first_pace=table.first_pace or table.pace, touched=now),
        Happening.NEW_CLOCK,
        0,
    )
    return restart_clock(table, mention_again=True)


def clock_to_restore(table: AnyTable) -> Pace | None:
    """Gives the first clock if it was shorter. Any player may put it back, so that no host can stall."""
    return table.first_pace if table.first_pace and _is_shorter(table.first_pace, table.pace) else None


def _is_shorter(pace: Pace, than: Pace) -> bool:
    return TURN_SECONDS.get(pace, inf) < TURN_SECONDS.get(than, inf)


def free_seats(table: AnyTable) -> list[int]:
    """Gives the computers' seats that a latecomer could take."""
    if table.status is not Status.PLAYING or table.guided or not table.in_group:
        return []
    return [
        at
        for at, seat in enumerate(table.seats)
        if seat.user is None and not table.rules.is_out(table.state, at)
    ]


def take_over(table: AnyTable, seat: int, person: AnySeat, now: float) -> AnyTable:
    """Seats a latecomer in a computer's place, with all that it has."""
    table.require(Status.PLAYING)
    if person.user in table.users:
        raise Refused(Refusal.SEATED_ALREADY)
    if seat not in free_seats(table):
        raise Refused(Refusal.OLD_BUTTON)
    seats = (
        *table.seats[:seat],
        replace(person, late=True, level=table.seats[seat].level),
        *table.seats[seat + 1 :],
    )
    table = keep_a_host(
        remark(replace(table, seats=seats, undo=None, touched=now), Happening.CAME_LATE, seat)
    )
    return restart_clock(table, mention_again=True) if table.actor == seat else table

"""The next game of a series: begun at once, or once each person has agreed, as the table's policy says."""

from collections.abc import Set
from dataclasses import replace
from random import Random

from core.games.protocol import Refused
from core.table import lobby
from core.table.model import (
    Absence,
    AnySeat,
    AnyTable,
    Arrival,
    Happening,
    Joining,
    Level,
    Refusal,
    Rematch,
    Role,
    Screen,
    Seat,
    Series,
    Status,
)
from core.table.screens import add_screen
from core.table.seats import remark, update_seat
from core.table.series import series_after


def following(
    old: AnyTable, new: AnyTable, asker: AnySeat, quiet: Set[int], barred: Set[int] = frozenset()
) -> AnyTable:
    """Seats the players of `old` at the empty lobby `new`, with the next one first.

    Those who were away at the end are not dragged back in, nor are the `barred`. Whoever asks has a seat.
    """
    is_asked = old.policy.rematch is Rematch.ASKED

    def again(seat: AnySeat) -> AnySeat | None:
        if seat.user == asker.user:
            return replace(asker, marker=seat.marker)
        if (
            seat.user is not None
            and seat.user not in barred
            and (old.screen_of(seat.user) if is_asked else seat.absence in (None, Absence.RESIGNED))
        ):
            arrival = Arrival.ASKED if is_asked else Arrival.AT_START
            return Seat(seat.user, seat.name, marker=seat.marker, arrival=arrival, quiet=seat.user in quiet)
        return Seat(level=seat.level, marker=seat.marker) if seat.is_robot or not is_asked else None

    first, *others = lobby.with_markers(old)
    seats = tuple(filter(None, map(again, (*others, first))))
    host = (
        old.host if old.host and not is_asked and any(seat.user == old.host for seat in seats) else asker.user
    )
    has_host = old.policy.managed_by is not Role.NOBODY
    table = replace(new, series=series_after(old), seats=seats, host=host if has_host else None)
    if asker.user in table.users:
        return table
    robots = [at for at, seat in enumerate(seats) if seat.is_robot]
    if robots and not is_asked:  # most likely in the seat that they had left
        return replace(table, seats=(*seats[: robots[-1]], asker, *seats[robots[-1] + 1 :]))
    return lobby.join(table, asker, old.policy.joining, table.touched)


def against(table: AnyTable, level: Level) -> AnyTable:
    """Sets every robot's level. That begins a new series, since the score was against another."""
    seats = tuple(replace(seat, level=level) if seat.is_robot else seat for seat in table.seats)
    return replace(table, seats=seats, series=Series(table.id))


def swapped(table: AnyTable, played: AnyTable) -> AnyTable:
    """Puts first whoever was second in an earlier game, if they are here."""
    holders = [(seat.user, seat.is_robot and seat.level) for seat in (played.seats[1], *table.seats)]
    first = holders.index(holders[0], 1) - 1 if holders[0] in holders[1:] else 0
    return replace(table, seats=table.seats[first:] + table.seats[:first])


def start_at_once(table: AnyTable, old_host: int | None, first: int, now: float, rng: Random) -> AnyTable:
    table = lobby.begin(table, first, now, rng)
    is_same = table.host == old_host or len(table.users) == 1
    return table if is_same else remark(table, Happening.NEW_HOST, table.seat_of(table.host))


def accept(table: AnyTable, person: AnySeat, screen: Screen, now: float, rng: Random) -> AnyTable:
    """Agrees to a match or a rematch, even after having turned it down. The last to agree starts it."""
    table.require(Status.LOBBY)
    if person.user not in table.users:
        table = lobby.join(table, person, Joining.BY_LINK, now)
    elif table.seats[seat := table.seat_of(person.user)].arrival is Arrival.ASKED:
        table = replace(update_seat(table, seat, arrival=Arrival.AT_START), touched=now)
    else:
        raise Refused(Refusal.SEATED_ALREADY)
    table = table if table.screen_in(screen.chat) else add_screen(table, screen)
    if any(seat.arrival is Arrival.ASKED for seat in table.seats):
        return table
    return lobby.begin(table, 0, now, rng) if table.host is None else lobby.start(table, table.host, now, rng)

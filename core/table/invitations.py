"""A lobby that people join by a link, each from their own chat, and the rematch that asks them."""

from collections.abc import Set
from dataclasses import replace
from random import Random
from typing import Any

from core.games.protocol import Refused
from core.table import lobby, seats
from core.table.model import AnySeat, AnyTable, Refusal, Screen, Seat, Status
from core.table.results import series_wins
from core.table.screens import add_screen, repost_for


def with_invitation(table: AnyTable, hosts_screen: Screen) -> AnyTable:
    return replace(table, by_invitation=True, screens=(hosts_screen,))


def admits(table: AnyTable, secret: str) -> bool:
    return table.by_invitation and table.has_secret(secret)


def join(table: AnyTable, secret: str, person: AnySeat, screen: Screen, now: float) -> AnyTable:
    """Seats a guest, and calls the host."""
    if not admits(table, secret):
        raise Refused(Refusal.NO_TABLE)
    return repost_for(add_screen(lobby.join(table, person, now), screen), table.host)


def renew_link(table: AnyTable, user: int, secret: str, now: float) -> AnyTable:
    table.require(Status.LOBBY)
    if user != table.host or not table.by_invitation:
        raise Refused(Refusal.NOT_HOST)
    return replace(table, secret=secret, touched=now)


def rematch_chat(old: AnyTable) -> int | None:
    """Gives the rematch's home: the same whoever asks, so that two who ask at once meet at one table."""
    return min((screen.chat for screen in old.screens), default=None)


def ask_for_rematch(
    old: AnyTable,
    table_id: str,
    screen: Screen,
    quiet: Set[int],
    now: float,
    other: tuple[str, Any] | None = None,
) -> AnyTable:
    """Opens a lobby with the same seats, in which the others are asked. The next player goes first."""
    old.seat_of(screen.user)
    asked = tuple(each for each in old.screens if each.user != screen.user)
    screens = (screen, *(Screen(each.user, each.chat, each.topic, each.language) for each in asked))
    reached, scored = {each.user for each in screens}, list(zip(old.seats, series_wins(old), strict=True))
    order: tuple[AnySeat, ...] = tuple(
        Seat(seat.user, seat.name, invited=seat.user != screen.user, quiet=seat.user in quiet, wins=wins)
        if seat.user in reached
        else Seat(level=seat.level, wins=wins)
        for seat, wins in (*scored[1:], scored[0])
        if seat.user in reached or (seat.user is None and not seat.forgotten)
    )
    table = lobby.following(old, table_id, now, other)
    return replace(table, seats=order, host=screen.user, by_invitation=True, screens=screens)


def accept_rematch(table: AnyTable, user: int, now: float, rng: Random) -> AnyTable:
    """The last to accept starts the game."""
    table.require(Status.LOBBY)
    if not table.seats[seat := table.seat_of(user)].invited:
        raise Refused(Refusal.SEATED_ALREADY)
    table = replace(seats.update_seat(table, seat, invited=False), touched=now)
    assert table.host is not None
    return table if any(each.invited for each in table.seats) else lobby.start(table, table.host, now, rng)

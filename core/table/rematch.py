"""The next game of a series: begun at once alone or in a group, and by invitation once each person agrees."""

from collections.abc import Set
from dataclasses import replace
from random import Random
from typing import Any

from core.games.protocol import Refused
from core.table.lobby import Setup, begin, open_lobby, start
from core.table.model import AnySeat, AnyTable, Happening, Level, Refusal, Screen, Seat, Status
from core.table.results import series_games, series_wins, winners
from core.table.seats import remark, update_seat


def against(table: AnyTable, level: Level) -> AnyTable:
    """The table with every computer at this level."""
    return replace(table, seats=tuple(s if s.user else replace(s, level=level) for s in table.seats))


def as_new_series(table: AnyTable) -> AnyTable:
    """Drops the score, which is not that of another level."""
    return replace(
        table, earlier_games=0, earlier_wins=0, seats=tuple(replace(seat, wins=0) for seat in table.seats)
    )


def _following(old: AnyTable, table_id: str, now: float, other: tuple[str, Any] | None) -> AnyTable:
    """Gives an empty lobby for the next game of a series. `other` is another game, with its options."""
    game, options = other or (old.game, old.options)
    setup = Setup(options, old.pace, old.hints, ())
    table = open_lobby(table_id, game, setup, None, old.language, old.private, now)
    wins = old.earlier_wins + len(winners(old))
    return replace(table, rematch_of=old.id, earlier_games=series_games(old), earlier_wins=wins)


def start_at_once(
    old: AnyTable,
    table_id: str,
    user: int,
    quiet: Set[int],
    now: float,
    rng: Random,
    other: tuple[str, Any] | None = None,
) -> AnyTable:
    """The same seats and options, with the next player first. Those who left are not dragged back in."""
    asker = old.seats[old.seat_of(user)]
    seats: tuple[AnySeat, ...] = tuple(
        Seat(seat.user, seat.name, invited=seat is not asker, quiet=seat.user in quiet, wins=wins)
        if seat.user is not None and (seat.present or seat.resigned or seat is asker)
        else Seat(level=seat.level, wins=0 if seat.user or seat.forgotten else wins)
        for seat, wins in zip(old.seats, series_wins(old), strict=True)
    )
    table = _following(old, table_id, now, other)
    host = old.host if old.host in [seat.user for seat in seats] else None
    table = begin(replace(table, seats=seats, host=host or user), 1, now, rng)
    return table if host or table.solo else remark(table, Happening.NEW_HOST, table.seat_of(user))


def home_chat(old: AnyTable) -> int | None:
    """Gives the rematch's home: the same whoever asks, so that two who ask at once meet at one table."""
    return min((screen.chat for screen in old.screens), default=None)


def ask(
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
    table = _following(old, table_id, now, other)
    return replace(table, seats=order, host=screen.user, by_invitation=True, screens=screens)


def accept(table: AnyTable, user: int, now: float, rng: Random) -> AnyTable:
    """The last to accept starts the game."""
    table.require(Status.LOBBY)
    if not table.seats[seat := table.seat_of(user)].invited:
        raise Refused(Refusal.SEATED_ALREADY)
    table = replace(update_seat(table, seat, invited=False), touched=now)
    assert table.host is not None
    return table if any(each.invited for each in table.seats) else start(table, table.host, now, rng)

"""Setting a table up, and starting it."""

from dataclasses import asdict, replace
from random import Random
from typing import Any

from pydantic import ValidationError

from core.games.protocol import Refused
from core.table.model import (
    AnySeat,
    AnyTable,
    Arrival,
    Joining,
    Kind,
    Lesson,
    Level,
    Lineup,
    Log,
    Pace,
    Refusal,
    Role,
    Screen,
    Seat,
    Series,
    Setup,
    Source,
    Status,
    Table,
)
from core.table.outcome import would_be_rated
from core.table.play import advance
from core.table.record import adapter
from core.table.screens import ring_absent
from core.table.seats import leave, update_seat

FIRST_ADDED = Level.LEVEL3
"""The level of a computer that is added to a lobby with none."""


def solo_lineup(options: Any, robots: tuple[Level, ...]) -> Lineup[Any]:
    return Lineup(options, Pace.NONE, True, robots)


def group_lineup(options: Any) -> Lineup[Any]:
    return Lineup(options, Pace.LIVE)


def friends_lineup(options: Any) -> Lineup[Any]:
    """With an hour a turn, nobody is hurried, and a friend who has looked away is notified at once."""
    return Lineup(options, Pace.HOUR)


def lineup_of(table: AnyTable) -> Lineup[Any]:
    setup, computers = table.setup, tuple(seat.level for seat in table.seats if seat.is_robot)
    return Lineup(setup.options, setup.pace, setup.hints, computers, edition=setup.edition)


def open_lobby(
    table_id: str,
    game: str,
    kind: Kind,
    lineup: Lineup[Any],
    people: tuple[AnySeat, ...],
    screens: tuple[Screen, ...],
    now: float,
) -> AnyTable:
    """Opens a lobby that the first person hosts. An anonymous admin's has none, until somebody joins."""
    return Table(
        table_id,
        game,
        kind,
        Setup(lineup.options, lineup.pace, lineup.hints, edition=lineup.edition),
        Series(table_id),
        host=people[0].user if people else None,
        seats=(*people, *(Seat(level=level) for level in lineup.computers)),
        screens=screens,
        touched=now,
    )


def is_full(table: AnyTable) -> bool:
    """Tells whether a lobby has no room for one more person."""
    return len(table.users) >= _most(table)


def can_start(table: AnyTable) -> bool:
    """Tells whether enough have sat down. Those who have yet to agree to a rematch do not count."""
    return sum(seat.arrival is not Arrival.ASKED for seat in table.seats) in table.rules.seats(
        table.setup.options
    )


def join(table: AnyTable, person: AnySeat, by: Joining, now: float) -> AnyTable:
    """Seats a person. At a full table they take a computer's place."""
    table.require(Status.LOBBY)
    if table.policy.joining is not by:
        raise Refused(Refusal.BAD_BUTTON)
    if person.user in table.users:
        raise Refused(Refusal.SEATED_ALREADY)
    people = [seat for seat in table.seats if seat.user is not None]
    computers = [seat for seat in table.seats if seat.user is None]
    if is_full(table):
        raise Refused(Refusal.FULL)
    seats = (*people, person, *computers)[: _most(table)]
    return replace(table, seats=seats, host=table.host or person.user, touched=now)


def add_computer(table: AnyTable, user: int, computers: int, now: float) -> AnyTable:
    """Adds one of the same level as the last."""
    table = _with_computers(_arranged_by(table, user, now), computers)
    if len(table.seats) >= _most(table):
        raise Refused(Refusal.FULL)
    levels = (FIRST_ADDED, *lineup_of(table).computers)
    return replace(table, seats=(*table.seats, Seat(level=levels[-1])))


def remove_computer(table: AnyTable, user: int, seat: int, computers: int, now: float) -> AnyTable:
    table = _with_computers(_arranged_by(table, user, now), computers)
    _require_computer(table, seat)
    return replace(table, seats=table.seats[:seat] + table.seats[seat + 1 :])


def set_level(table: AnyTable, user: int, seat: int, level: Level, now: float) -> AnyTable:
    table = _arranged_by(table, user, now)
    _require_computer(table, seat)
    return update_seat(table, seat, level=level)


def _with_computers(table: AnyTable, computers: int) -> AnyTable:
    """Refuses unless there are as many computers as the button says, so a double tap counts once."""
    if len(table.seats) - len(table.users) != computers:
        raise Refused(Refusal.OLD_BUTTON)
    return table


def _require_computer(table: AnyTable, seat: int) -> None:
    if seat not in range(len(table.seats)) or table.seats[seat].user is not None:
        raise Refused(Refusal.OLD_BUTTON)


def configure(table: AnyTable, user: int, now: float, **choices: Any) -> AnyTable:
    """Sets fields of the setup."""
    table = replace(_arranged_by(table, user, now), setup=replace(table.setup, **choices))
    if len(table.seats) > _most(table):
        raise Refused(Refusal.TOO_MANY)
    return table


def set_option(table: AnyTable, user: int, name: str, value: str, now: float) -> AnyTable:
    return configure(table, user, now, options=with_option(table.setup.options, name, value))


def with_option(options: Any, name: str, value: str) -> Any:
    """Sets one field of a game's options from its text."""
    shape: Any = type(options)
    try:
        return adapter(shape).validate_python(asdict(options) | {name: value}, extra="forbid")
    except ValidationError:
        raise Refused(Refusal.BAD_BUTTON) from None


def claim_first(table: AnyTable, user: int, claims: bool, now: float) -> AnyTable:
    table = _arranged_by(table, user, now)
    if not table.rules.first_can_be_claimed:
        raise Refused(Refusal.BAD_BUTTON)
    if table.lobby.first not in (None, user):
        raise Refused(Refusal.CLAIMED)
    return replace(table, lobby=replace(table.lobby, first=user if claims else None))


def start(table: AnyTable, user: int, now: float, rng: Random, solo_seat: int = 0) -> AnyTable:
    """The first turn goes by a claim, a rematch's order or by lot. Alone, the host has `solo_seat`."""
    table = _arranged_by(table, user, now)
    if user != table.host:
        raise Refused(Refusal.NOT_HOST)
    for seat in table.seats:
        if seat.arrival is Arrival.ASKED and seat.user is not None:
            table = leave(table, seat.user, now)
    if not can_start(table):
        raise Refused(Refusal.TOO_FEW)
    if table.policy.joining is Joining.BY_LINK and len(table.users) == 1:  # nobody has come
        table = replace(table, kind=Kind.SOLO, series=Series(table.id))
    if table.policy.alone:
        first = first_for(table, user, solo_seat)
    elif table.lobby.first:
        first = table.seat_of(table.lobby.first)
    else:
        first = 0 if table.is_rematch else rng.randrange(len(table.seats))
    return begin(table, first, now, rng)


def first_for(table: AnyTable, user: int, seat: int) -> int:
    """Gives who must move first for the user to have this seat. Seats go round, so -1 is the last."""
    return (table.seat_of(user) - seat) % len(table.seats)


def start_lesson(table: AnyTable, number: int, now: float, rng: Random) -> AnyTable:
    """The host's first game, against the lowest level."""
    # The steps of short lessons are written for what `easy` replies.
    level = Level.EASY if table.rules.lessons > 1 else Level.LEVEL1
    seats: tuple[AnySeat, ...] = (table.seats[0], Seat(level=level))
    return begin(replace(table, seats=seats, lesson=Lesson(number)), 0, now, rng)


def with_markers(table: AnyTable) -> tuple[AnySeat, ...]:
    return tuple(
        replace(seat, marker=marker) for seat, marker in zip(table.seats, table.markers, strict=True)
    )


def begin(table: AnyTable, first: int, now: float, rng: Random) -> AnyTable:
    game, seats = table.rules, with_markers(table)[first:] + with_markers(table)[:first]
    state = (
        game.guided_start(table.lesson.number)
        if table.lesson
        else game.start(table.setup.options, len(seats))
    )
    return begin_at(table, seats, state, now, rng)


def begin_at(table: AnyTable, seats: tuple[AnySeat, ...], state: Any, now: float, rng: Random) -> AnyTable:
    table = replace(table, seats=seats, rated=would_be_rated(table), state=state, log=Log(opening=state))
    return advance(ring_absent(table, now), None, Source.AUTO, now, rng)


def _most(table: AnyTable) -> int:
    return table.rules.seats(table.setup.options)[-1]


def _arranged_by(table: AnyTable, user: int, now: float) -> AnyTable:
    table.require(Status.LOBBY)
    if table.policy.managed_by is Role.NOBODY:
        raise Refused(Refusal.NOT_AT_THIS_TABLE)
    if table.seats[table.seat_of(user)].arrival is Arrival.ASKED:
        raise Refused(Refusal.NOT_SEATED)
    return replace(table, touched=now)

"""Setting a table up, and starting it."""

from dataclasses import asdict, dataclass, replace
from random import Random
from typing import Any, Generic

from pydantic import ValidationError

from core.games import Editions
from core.games.protocol import Refused
from core.table.model import (
    AnySeat,
    AnyTable,
    Level,
    Options,
    Pace,
    Refusal,
    Seat,
    Source,
    Status,
    Table,
)
from core.table.play import advance
from core.table.record import adapter
from core.table.screens import ring_absent
from core.table.seats import leave, update_seat

FIRST_ADDED = Level.LEVEL3
"""The level of a computer that is added to a lobby with none."""


@dataclass(frozen=True, slots=True)
class Setup(Generic[Options]):
    """The choices of a lobby, which the chat's next one begins with."""

    options: Options
    pace: Pace
    hints: bool
    computers: tuple[Level, ...]


def solo_setup(options: Any, level: Level) -> Setup[Any]:
    return Setup(options, Pace.NONE, True, (level,))


def group_setup(options: Any) -> Setup[Any]:
    return Setup(options, Pace.LIVE, False, ())


def friends_setup(options: Any) -> Setup[Any]:
    """A day a turn suits people who are not sitting together, and holds up none who are."""
    return Setup(options, Pace.SLOW, False, ())


def setup_of(table: AnyTable) -> Setup[Any]:
    computers = tuple(seat.level for seat in table.seats if seat.user is None)
    return Setup(table.options, table.pace, table.hints, computers)


def in_edition(table: AnyTable, editions: Editions) -> AnyTable:
    """The table with the numbers that new games use. A game that has begun has its own in its state."""
    return replace(table, options=options_in_edition(table.game, table.options, editions))


def options_in_edition(game: str, options: Any, editions: Editions) -> Any:
    return replace(options, edition=editions[game]) if game in editions else options


def open_lobby(
    table_id: str,
    game: str,
    setup: Setup[Any],
    host: AnySeat | None,
    language: str,
    private: bool,
    now: float,
) -> AnyTable:
    """Opens a lobby. An anonymous admin's has no host: the first to join becomes it."""
    seats: tuple[AnySeat, ...] = (
        *([host] if host else []),
        *(Seat(level=level) for level in setup.computers),
    )
    return Table(
        table_id,
        game,
        setup.options,
        language,
        touched=now,
        private=private,
        host=host.user if host else None,
        seats=seats,
        pace=setup.pace,
        hints=setup.hints,
    )


def join(table: AnyTable, person: AnySeat, now: float) -> AnyTable:
    """Seats a person. At a full table they take a computer's place."""
    table.require(Status.LOBBY)
    if person.user in table.users:
        raise Refused(Refusal.SEATED_ALREADY)
    people = [seat for seat in table.seats if seat.user is not None]
    computers = [seat for seat in table.seats if seat.user is None]
    if len(people) >= _most(table):
        raise Refused(Refusal.FULL)
    seats = (*people, person, *computers)[: _most(table)]
    return replace(table, seats=seats, host=table.host or person.user, touched=now)


def add_computer(table: AnyTable, user: int, computers: int, now: float) -> AnyTable:
    """Adds one of the same level as the last."""
    table = _with_computers(_arranged_by(table, user, now), computers)
    if len(table.seats) >= _most(table):
        raise Refused(Refusal.FULL)
    levels = (FIRST_ADDED, *setup_of(table).computers)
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
    """Sets `options`, `pace` or `hints`."""
    table = replace(_arranged_by(table, user, now), **choices)
    if len(table.seats) > _most(table):
        raise Refused(Refusal.TOO_MANY)
    return table


def set_option(table: AnyTable, user: int, name: str, value: str, now: float) -> AnyTable:
    return configure(table, user, now, options=with_option(table.options, name, value))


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
    if table.first not in (None, user):
        raise Refused(Refusal.CLAIMED)
    return replace(table, first=user if claims else None)


def start(table: AnyTable, user: int, now: float, rng: Random) -> AnyTable:
    table = _arranged_by(table, user, now)
    if user != table.host:
        raise Refused(Refusal.NOT_HOST)
    for seat in table.seats:
        if seat.invited and seat.user is not None:  # asked for a rematch, and has not answered
            table = leave(table, seat.user, now)
    if len(table.seats) not in table.rules.seats(table.options):
        raise Refused(Refusal.TOO_FEW)
    if table.first:
        return begin(table, table.seat_of(table.first), now, rng)
    return begin(table, 0 if table.rematch_of else rng.randrange(len(table.seats)), now, rng)


def start_guided(table: AnyTable, now: float, rng: Random, lesson: int = 0) -> AnyTable:
    """The host's first game, against the lowest level."""
    # The steps of short lessons are written for what `easy` replies.
    level = Level.EASY if table.rules.lessons > 1 else Level.LEVEL1
    seats: tuple[AnySeat, ...] = (table.seats[0], Seat(level=level))
    return begin(replace(table, seats=seats, guided=True, lesson=lesson, assisted=True), 0, now, rng)


def begin(table: AnyTable, first: int, now: float, rng: Random) -> AnyTable:
    game, seats = table.rules, table.seats[first:] + table.seats[:first]
    state = game.guided_start(table.lesson) if table.guided else game.start(table.options, len(seats))
    table = replace(table, seats=seats, status=Status.PLAYING, state=state, opening=state)
    return advance(ring_absent(table, now), None, Source.AUTO, now, rng)


def _most(table: AnyTable) -> int:
    return table.rules.seats(table.options)[-1]


def _arranged_by(table: AnyTable, user: int, now: float) -> AnyTable:
    table.require(Status.LOBBY)
    if table.seats[table.seat_of(user)].invited:
        raise Refused(Refusal.NOT_SEATED)
    return replace(table, touched=now)

"""Setting a position for one move. The move is judged and not made, so the position stays on the board."""

from dataclasses import replace
from typing import Any

from core.games.protocol import Refused
from core.table.model import AnySeat, AnyTable, Clock, Decision, Exercise, Level, Refusal, Seat, Verdict


def seats_at(table: AnyTable, state: Any, level: Level) -> tuple[AnySeat, ...]:
    """Seats a table's one person where the position awaits a move, and robots everywhere else."""
    person, own = table.seats[table.seat_of(table.host)], table.rules.actor(state)
    person = Seat(person.user, person.name, marker=0, quiet=person.quiet, played=person.played)
    return tuple(
        person if at == own else Seat(level=level) for at in range(len(table.rules.standings(state)))
    )


def set_exercise(table: AnyTable, options: Any, state: Any, exercise: Exercise[Any], now: float) -> AnyTable:
    """Puts a position on a lobby, or in place of the last one."""
    return replace(
        table,
        setup=replace(table.setup, options=options),
        seats=seats_at(table, state, Level.NORMAL),
        state=state,
        exercise=exercise,
        prompt=table.prompt + 1,
        decision=Decision(),
        clock=Clock(table.rules.actor(state)),
        touched=now,
        moved=now,
    )


def answer(table: AnyTable, move: Any | None, now: float) -> AnyTable:
    """Notes the player's move for the coach to judge. With None they give up."""
    if table.exercise is None:
        raise Refused(Refusal.BAD_BUTTON)
    if move is not None:
        table.rules.apply(table.state, move)  # an illegal one is refused as in a game
    exercise = replace(table.exercise, answered=True, tried=move)
    return replace(
        table, exercise=exercise, prompt=table.prompt + 1, decision=Decision(), touched=now, moved=now
    )


def give_verdict(table: AnyTable, verdict: Verdict) -> AnyTable:
    assert table.exercise
    return replace(table, exercise=replace(table.exercise, verdict=verdict))


def require_judged(table: AnyTable, user: int, prompt: int) -> Exercise[Any]:
    """Gives the exercise, if a button under its verdict is still the current one."""
    table.seat_of(user)
    if not (table.live and table.exercise and table.exercise.verdict and prompt == table.prompt):
        raise Refused(Refusal.OLD_BUTTON)
    return table.exercise

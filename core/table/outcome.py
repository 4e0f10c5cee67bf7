"""Closing a table: the one place where the rules of results are applied. docs/results.md states them."""

from dataclasses import replace

from core.games.protocol import places
from core.table.model import (
    AnyTable,
    Arrival,
    Counts,
    Decision,
    Ending,
    Happening,
    Outcome,
    Pace,
    Placing,
    Remark,
)
from core.table.screens import ring_absent


def would_be_rated(table: AnyTable) -> bool:
    """Tells whether a lobby would start a rated game."""
    setup = table.setup
    return (
        bool(table.policy.ratings)
        and len(table.users) > 1
        and setup.pace is not Pace.NONE
        and not table.allows_hints
    )


def places_now(table: AnyTable) -> tuple[int, ...]:
    """Gives the game's own standings, with those who have forfeited last."""
    standings = zip(table.seats, table.rules.standings(table.state), strict=True)
    return places([(0,) if seat.forfeited else (1, -place) for seat, place in standings])


def outcome_of(table: AnyTable, ending: Ending) -> Outcome:
    if table.state is None:
        return Outcome(ending)
    rivals = tuple(
        at
        for at, seat in enumerate(table.seats)
        if seat.last_turn is not None and seat.arrival is not Arrival.LATE
    )
    final = places_now(table) if ending.has_places else None
    placings = (
        Placing(
            final[at] if final else None,
            _counts(table, at, ending, rivals),
            seat.forfeited,
            _tie_break(table, at, final),
        )
        for at, seat in enumerate(table.seats)
    )
    return Outcome(ending, tuple(placings), rivals)


def close(table: AnyTable, ending: Ending, now: float) -> AnyTable:
    """Every ending passes through here."""
    return replace(
        ring_absent(table, now),
        outcome=outcome_of(table, ending),
        prompt=table.prompt + 1,
        moved=now,
        pause=None,
        decision=Decision(),
        undo=None,
        proposal=None,
        news=tuple(note for note in table.news if not _names_a_host(note.event)),
    )


def _names_a_host(event: object) -> bool:
    return isinstance(event, Remark) and event.what is Happening.NEW_HOST


def _counts(table: AnyTable, at: int, ending: Ending, rivals: tuple[int, ...]) -> Counts:
    seat = table.seats[at]
    if seat.is_robot:
        return Counts.ROBOT
    if not table.policy.is_game:
        return Counts.LESSON
    if seat.last_turn is None:
        return Counts.NO_MOVE
    is_rated = table.rated and at in rivals and len(rivals) > 1
    if not ending.has_places:
        is_loss = is_rated and seat.forfeited and ending is not Ending.BY_OPERATOR
        return Counts.RATED if is_loss else Counts.UNFINISHED
    if is_rated:
        return Counts.RATED
    if not table.rated:
        return Counts.FRIENDLY
    return Counts.NO_RIVAL if at in rivals else Counts.LATECOMER


def _tie_break(table: AnyTable, at: int, final: tuple[int, ...] | None) -> str | None:
    """Gives what has put a seat ahead of the next, if their scores have not."""
    if final is None:
        return None
    behind = [
        other for other, seat in enumerate(table.seats) if final[other] > final[at] and not seat.forfeited
    ]
    return table.rules.tie_break(table.state, at, min(behind, key=final.__getitem__)) if behind else None

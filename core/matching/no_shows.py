"""Who has failed to come to a match, and for how long they must then wait."""

from collections.abc import Sequence

from core.table.clocks import DAY, HOUR, MINUTE
from core.table.model import AnyTable, Arrival, Ending

REMEMBERED = 7 * DAY
WAITS = (0, 0, 0, 30 * MINUTE, 3 * HOUR, DAY)
"""After the latest no-show, by how many there have been."""


def still_looking(table: AnyTable) -> list[int]:
    """Gives the users who go back into the queue, because a match has closed before it began."""
    if table.outcome is None or table.state is not None or table.is_rematch:
        return []
    is_late = table.outcome.ending is Ending.EXPIRED
    return [s.user for s in table.seats if s.user and not (is_late and s.arrival is Arrival.ASKED)]


def no_shows(table: AnyTable, paired: Sequence[int]) -> list[int]:
    """Gives those of the paired users who were not ready, or who gave up before both had made a move."""
    if table.state is None:
        return [user for user in paired if user not in still_looking(table)]
    has_begun = all(seat.last_turn is not None for seat in table.seats)
    return [seat.user for seat in table.seats if seat.user and seat.forfeited and not has_begun]


def with_another(times: Sequence[float], now: float) -> tuple[float, ...]:
    return (*(at for at in times if at > now - REMEMBERED), now)[1 - len(WAITS) :]


def barred_until(times: Sequence[float]) -> float:
    return times[-1] + WAITS[len(times)] if times else 0

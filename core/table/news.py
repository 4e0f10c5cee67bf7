"""Which of a game's events the table keeps for its boards to tell."""

from collections.abc import Sequence
from typing import Any

from core.table.model import AnyTable, Happening, Note, Remark

# Several rounds of the largest game. The news is stored with every move, so it needs a bound.
MAX_NEWS = 240


def worth_telling(table: AnyTable, state: Any, news: Sequence[Note[Any]]) -> tuple[Note[Any], ...]:
    """Keeps the last round, all since each person's last move, and whatever no board has shown.

    If that is too much, whole turns go, the oldest first, and a remark says so.
    """
    game = table.rules
    last_turns = [
        seat.last_turn
        for index, seat in enumerate(table.seats)
        if seat.present and seat.last_turn is not None and not game.is_out(state, index)
    ]
    oldest = min(table.clock.seen, game.turn(state) - len(table.seats), *last_turns)
    kept = [note for note in news if note.turn >= oldest]
    if len(kept) <= MAX_NEWS:
        return tuple(kept)
    first = min(kept[-MAX_NEWS].turn + 1, kept[-1].turn)
    cut = Note(first, Remark(Happening.LOG_CUT, 0))
    return (cut, *[note for note in kept if note.turn >= first and note != cut][1 - MAX_NEWS :])


def added(before: AnyTable, after: AnyTable) -> list[Any]:
    """The game's events that a move has added to the turn in which it was made."""
    turn = before.rules.turn(before.state)
    old, new = (
        [note.event for note in table.news if note.turn == turn and not isinstance(note.event, Remark)]
        for table in (before, after)
    )
    return new[len(old) :]

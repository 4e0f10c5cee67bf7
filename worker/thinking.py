"""Asking an opponent for a move and the coach for a hint. A fault in either must not stop a game."""

import logging
from random import Random
from typing import Any

from core.ai import roster
from core.table.model import AnyTable, Hint

log = logging.getLogger(__name__)


def computer_move(table: AnyTable, rng: Random) -> Any:
    """Gives the awaited computer's move, or the safe one if it fails."""
    assert table.actor is not None
    try:
        move = roster(table.game).opponents[table.seats[table.actor].level].decide(table.state, rng)
        table.rules.apply(table.state, move)
    except Exception:
        log.exception("the opponent failed, so the safe move is played")
        return table.rules.default(table.state)
    return move


def best_hint(table: AnyTable) -> Hint[Any] | None:
    """Gives the coach's move and reason, or None if it fails: a hint left due would block other timers."""
    try:
        coach = roster(table.game).coach
        (move, chance), *others = coach.rank(table.state)
        return Hint(move, float(chance), coach.explain(table.state, move), others[0][0] if others else None)
    except Exception:
        log.exception("the coach failed, so there is no hint")
        return None

"""Whether an answer to a puzzle is right."""

from typing import Any

from core.ai.protocol import Coach, Reason

AS_GOOD = 0.005


def judge(coach: Coach[Any, Any], state: Any, better: Any, played: Any, tried: Any) -> tuple[bool, Reason]:
    """`tried` is None if the solver gave up. The reason is against a wrong try, and otherwise `played`."""
    chances = dict(coach.rank(state, also=[better, played, tried or played]))
    right = tried not in (None, played) and chances[tried] >= chances[better] - AS_GOOD
    return right, by_chances(chances[better], chances[played if right else tried or played])


def by_chances(better: float, other: float) -> Reason:
    return Reason("versus-chances", {"points": max(1, round(100 * (better - other)))})

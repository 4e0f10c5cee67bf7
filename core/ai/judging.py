"""Whether an answer to a puzzle is right, and why one move is better than another."""

from typing import Any

from core.ai.protocol import Analyst, Reason
from core.ai.trials import Trial

AS_GOOD = 0.5
"""A move is as good as a puzzle's own if it is behind by less than this share of the clear margin."""


def judge(
    analyst: Analyst[Any, Any], state: Any, better: Any, played: Any, tried: Any
) -> tuple[bool, Reason]:
    """`tried` is None if the solver gave up. The reason is against a wrong try, and otherwise `played`."""
    right = tried is not None and _solves(analyst, state, better, played, tried)
    other = played if right or tried is None else tried
    best, chance = analyst.weigh(state, [better, other])
    return right, why_better(analyst, state, better, other, best - chance)


def why_better(analyst: Analyst[Any, Any], state: Any, better: Any, other: Any, lead: float) -> Reason:
    """Gives a fact of the position, or else the lead in the chance of winning."""
    if fact := analyst.compare(state, better, other):
        return fact
    points = round(100 * lead)
    return Reason("versus-chances", {"points": points}) if points > 0 else Reason("versus-long-run", {})


def _solves(analyst: Analyst[Any, Any], state: Any, better: Any, played: Any, tried: Any) -> bool:
    wanted, known_wrong, reached = (analyst.outcome(state, move) for move in (better, played, tried))
    if reached in (wanted, known_wrong):
        return tried != played and reached == wanted
    slack = AS_GOOD * analyst.standard.clear
    best, chance = analyst.weigh(state, [better, tried])
    if best - chance >= slack:
        return False
    # The network can overrate a basket or an amount that no robot would choose.
    lead = Trial(analyst, state, analyst.standard.turns // 2).lead(better, tried, batches=1)
    return lead.size - lead.error < slack

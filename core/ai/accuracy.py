"""One number for how well a player chose in a whole game."""

from collections.abc import Sequence
from random import Random

from core.ai import analyst, roster
from core.ai.decisions import STRONGEST, Decision
from core.games import GAMES

FEWEST_DECISIONS = 5
SLOPPY = 0.05
"""Giving away so much of the chance of winning in every round is an accuracy of 50."""


def accuracy(game_id: str, decisions: Sequence[Decision]) -> int | None:
    """From 0 to 100, over the decisions that were made while the game was open. None if those are too few."""
    counted = [decision for decision in decisions if decision.is_open]
    if len(counted) < FEWEST_DECISIONS:
        return None
    lost = sum(_as_if_level(each) for each in counted if each.cost and not _is_strong(game_id, each))
    rounds = len({GAMES[game_id].round(each.state) for each in counted})
    return round(100 * SLOPPY / (SLOPPY + lost / rounds))


def _is_strong(game_id: str, decision: Decision) -> bool:
    """The strongest robot looks further than a glance, so its own move costs nothing."""
    state, outcome = decision.state, analyst(game_id).outcome
    own = roster(game_id).opponents[STRONGEST].decide(state, Random(0))
    return outcome(state, own) == outcome(state, decision.played)


def _as_if_level(decision: Decision) -> float:
    """The same slip costs less in a lopsided game, which must not flatter whoever is far behind."""
    chance = decision.chances[decision.played] + decision.cost / 2
    return decision.cost / (4 * chance * (1 - chance))

"""Computer opponents, the coach and the arena."""

from importlib import import_module
from typing import Any

from core.ai.protocol import Analyst, Roster


def roster(game_id: str) -> Roster:
    """Gives a game's computer players. They are imported on demand, with NumPy and the weights."""
    found: Roster = import_module(f"core.ai.{game_id}").ROSTER
    return found


def analyst(game_id: str) -> Analyst[Any, Any]:
    """Gives what reviews and puzzles know of a game. It is imported on demand too."""
    found: Analyst[Any, Any] = import_module(f"core.ai.{game_id}.analyst").ANALYST
    return found

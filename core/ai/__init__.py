"""Computer opponents, the coach and the arena."""

from importlib import import_module

from core.ai.protocol import Roster


def roster(game_id: str) -> Roster:
    """Gives a game's computer players. They are imported on demand, with NumPy and the weights."""
    found: Roster = import_module(f"core.ai.{game_id}").ROSTER
    return found

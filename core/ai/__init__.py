"""Computer opponents, the coach and the arena."""

from importlib import import_module

from core.ai.protocol import Roster


def roster(game_id: str) -> Roster:
    """Imported on demand, so that a process that never thinks loads neither NumPy nor weights."""
    found: Roster = import_module(f"core.ai.{game_id}").ROSTER
    return found

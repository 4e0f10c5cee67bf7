"""What a player is told of a day's challenges."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Standing:
    """One person's score among the day's."""

    game: str
    day: int
    score: int
    par: int | None
    """None until the worker has worked it out."""
    others: int | None
    """None once the day's scores are no longer kept."""
    beaten: int
    """Of the others, those with a lower score."""


@dataclass(frozen=True)
class Attempt:
    """A person's one attempt at a challenge of today's."""

    is_open: bool
    standing: Standing | None = None
    """None too if it was not played to its end."""


@dataclass(frozen=True)
class Overview:
    """Today, for one person."""

    day: int
    hours_left: int
    options: dict[str, Any]
    attempts: dict[str, Attempt]
    """Both by game."""
    days_in_a_row: int
    is_reminded: bool

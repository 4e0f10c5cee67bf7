"""What a table keeps about the turn in hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from core.ai.protocol import Reason

State = TypeVar("State")
Move = TypeVar("Move")


@dataclass(frozen=True, slots=True)
class Draft:
    """The awaited player's unfinished basket, loan or deal. Only the game's view knows what it means."""

    page: str = ""
    values: Mapping[str, int] = field(default_factory=dict)


ON_OWN_SCREEN = -1


@dataclass(frozen=True, slots=True)
class Wait:
    seat: int | None = None
    clock: int = -1
    shown: float | None = None
    """When the board of this prompt was delivered. Noted only if a timer depends on it."""
    deadline: float | None = None
    timed: int | None = None
    """The seat that had the whole time up to the deadline."""
    mention: int | None = None
    """The repost of the board that mentioned the seat, or ON_OWN_SCREEN."""
    last_call: bool = False
    """The seat has been told that its time is running out."""
    stale: float | None = None
    """Since when the seat has lacked a board that it needs. Time does not run out meanwhile."""
    allowed: float | None = None
    """The seconds from the clock's start to its deadline, if they are not a whole turn's."""
    held: tuple[tuple[float, float], ...] = ()
    """From when until when the clock has waited for a late board."""


@dataclass(frozen=True, slots=True)
class Ending:
    """A proposal to end the game as it stands."""

    turn: int
    places: tuple[int, ...] | None
    """The standings that it would make final. None if it would end the game unrated."""
    agreed: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Checkpoint(Generic[State]):
    state: State
    logged: int
    lessons: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Hint(Generic[Move]):
    move: Move
    chance: float
    reason: Reason
    next_best: Move | None = None

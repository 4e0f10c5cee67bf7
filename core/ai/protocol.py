"""What the worker and the arena need from a game's computer players."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, TypeVar

State_contra = TypeVar("State_contra", contravariant=True)
Move_co = TypeVar("Move_co", covariant=True)
Move = TypeVar("Move")


class Opponent(Protocol[State_contra, Move_co]):
    def decide(self, state: State_contra, rng: Random) -> Move_co:
        """A legal move for the awaited seat. Keeps no memory: any worker may be asked for any move."""


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a move is good: the key of a sentence in the catalogues, and the numbers that go into it.

    With `upto`, the number `roll` is the first of a range.
    """

    key: str
    values: Mapping[str, int]


class Coach(Protocol[State_contra, Move]):
    def chances(self, state: State_contra) -> Sequence[float]:
        """Each seat's chance of winning from any position. They add up to 1."""

    def rank(self, state: State_contra, also: Sequence[Move] = ()) -> Sequence[tuple[Move, float]]:
        """The awaited seat's candidates and the moves in `also`, best first, each with its winning chance."""

    def explain(self, state: State_contra, move: Move) -> Reason:
        """What speaks for a move in this position."""


@dataclass(frozen=True, slots=True)
class Roster:
    """A game's computer players."""

    opponents: Mapping[str, Opponent[Any, Any]]
    """By name: `level1` to `level6`, `easy`, `normal`, `hard` and the yardsticks."""
    coach: Coach[Any, Any]
    usage: Callable[[Any], str | None]
    """The field or card that a move uses, for the arena's report."""

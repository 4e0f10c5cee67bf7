"""A position that is set for one move."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from core.ai.protocol import Reason

Move = TypeVar("Move")


@dataclass(frozen=True, slots=True)
class Verdict:
    is_right: bool
    reason: Reason | None
    """What speaks for the better move. None if the coach has failed."""
    in_a_row: int = 0
    """The puzzles that the player has solved since their last miss."""


@dataclass(frozen=True, slots=True)
class Exercise(Generic[Move]):
    source: str | int
    """The name of one of the player's own mistakes, or a number in the stock."""
    better: Move
    played: Move
    """The worse move that was made there."""
    step: int = 0
    steps: int = 0
    """In a review, which of how many mistakes it is. Both are 0 for a puzzle."""
    answered: bool = False
    tried: Move | None = None
    """None too if the player has given up."""
    verdict: Verdict | None = None

    @property
    def is_own(self) -> bool:
        return isinstance(self.source, str)

    @property
    def awaits_verdict(self) -> bool:
        return self.answered and self.verdict is None

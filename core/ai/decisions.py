"""A player's decisions as the network sees them at a glance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from core.ai.protocol import Analyst

DECIDED = 0.1
"""A game is decided for a seat that has less than this left to lose, or as little of a fair share to win."""
STRONGEST = "level6"


@dataclass(frozen=True)
class Decision:
    state: Any
    seats: int
    played: Any
    choices: Sequence[Any]
    """The moves that may be advised, best first."""
    chances: Mapping[Any, float]
    """After each of those, and after the move played."""

    @property
    def cost(self) -> float:
        return max(0, self.chances[self.choices[0]] - self.chances[self.played])

    @property
    def is_open(self) -> bool:
        return is_open(self.chances[self.played] + self.cost, self.chances[self.played], self.seats)


def is_open(better: float, played: float, seats: int) -> bool:
    """Whether a game with these chances after two moves is neither lost nor won whichever is made."""
    return better >= 2 * DECIDED / seats and played <= 1 - DECIDED


def weighed(analyst: Analyst[Any, Any], state: Any, seats: int, played: Any) -> Decision | None:
    """Gives None if there was no choice, or none that can be judged."""
    choices = analyst.choices(state)
    moves = list(dict.fromkeys([*choices, played]))
    if not choices or len(moves) < 2 or not analyst.is_plain(played):
        return None
    chances = dict(zip(moves, analyst.weigh(state, moves), strict=True))
    return Decision(state, seats, played, sorted(choices, key=lambda move: -chances[move]), chances)

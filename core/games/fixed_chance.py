"""Chance that a seed has fixed in advance, so that a game is the same for all who play it."""

from dataclasses import dataclass
from random import Random
from typing import Any

from core.games.protocol import AnyGame


@dataclass(frozen=True, slots=True)
class FixedChance:
    seed: str
    """Never shown, since it gives away all the dice."""
    turns: tuple[int, ...]
    """How many turns each seat has had."""

    def draw(self, game: AnyGame, state: Any) -> Any:
        """Gives the move of chance that is due."""
        return game.foretold(state, self.seed, self.turns[game.whose_turn(state)])

    def after(self, game: AnyGame, before: Any, state: Any) -> "FixedChance":
        """Follows a move from one position to the next."""
        if game.turn(state) == game.turn(before):
            return self
        seat = game.whose_turn(before)
        return FixedChance(self.seed, tuple(turns + (at == seat) for at, turns in enumerate(self.turns)))

    def for_robot(self, game: AnyGame, state: Any) -> float:
        """Gives a seed with which a robot answers the same position in the same way."""
        return Random(f"{self.seed}/robot/{game.turn(state)}").random()

"""Whole games between opponents, away from any table."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from core.games.protocol import BANK, CHANCE, AnyGame, draw


@dataclass(frozen=True)
class RandomOpponent:
    game: AnyGame

    def decide(self, state: Any, rng: Random) -> Any:
        return rng.choice(self.game.moves(state))


class Step(NamedTuple):
    before: Any
    actor: int
    move: Any
    after: Any


def play_out(game: AnyGame, state: Any, decide: Callable[[int, Any], Any], dice: Random) -> Iterator[Step]:
    """Every step to the end of the game. `decide(seat, state)` speaks for the players."""
    while (actor := game.actor(state)) is not None:
        if actor == CHANCE:
            move = draw(game, state, dice)
        elif actor == BANK:
            move = game.default(state)
        else:
            move = decide(actor, state)
        after, _ = game.apply(state, move)
        yield Step(state, actor, move, after)
        state = after


def win_shares(game: AnyGame, state: Any) -> list[float]:
    """One win, split between those who share first place."""
    standings = game.standings(state)
    return [(place == 1) / standings.count(1) for place in standings]

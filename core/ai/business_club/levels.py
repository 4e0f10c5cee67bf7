"""The three levels. They differ in how they choose a turn's move, and in which deals they want."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from core.ai.business_club import club, heuristic, search
from core.ai.business_club.loans import rescue
from core.games.business_club.moves import Move, Pass
from core.games.business_club.state import State


@dataclass(frozen=True)
class Level:
    choose: Callable[[State, Random], Move]
    wants: club.Wants

    def decide(self, state: State, rng: Random) -> Move:
        if state.proposal:
            return club.answer(state, self.wants)
        move = Pass() if state.dealing else rescue(state) or self.choose(state, rng)
        return club.spend_turn(state, self.wants) if isinstance(move, Pass) else move


LEVELS = {
    "easy": Level(heuristic.beginners_move, club.is_good),
    "normal": Level(heuristic.sound_move, club.is_good),
    "hard": Level(search.best_move, search.wants),
}

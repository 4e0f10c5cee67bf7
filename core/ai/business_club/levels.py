"""The three levels. They differ in how they choose a turn's move, and in how readily they deal."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from core.ai.business_club import answers, club, heuristic, search, willing
from core.ai.business_club.loans import first_loan, rescue
from core.games.business_club.data import Field
from core.games.business_club.moves import Move, Pass, Take
from core.games.business_club.state import State


@dataclass(frozen=True)
class Level:
    choose: Callable[[State, Random], Move]
    wants: club.Wants
    comes: club.Comes
    posts: Callable[[State, Random], bool]

    def decide(self, state: State, rng: Random) -> Move:
        if state.proposal:
            return answers.answer(state, self.wants)
        move = Pass() if state.dealing else rescue(state) or self._turn(state, rng)
        return club.spend_turn(state, self.wants) if isinstance(move, Pass) else move

    def reply(self, state: State, seat: int) -> answers.Reply:
        """What this level, in a seat, says of the mover's standing offer."""
        return answers.reply_to_standing(state, seat, self.wants, self.comes)

    def _turn(self, state: State, rng: Random) -> Move:
        # Before anything is left to chance, since `reply` has promised as much.
        for poster in state.rivals_on(Field.CLUB):
            if self.comes(state, poster):
                return Take(poster)
        return Pass() if self.posts(state, rng) else first_loan(state) or self.choose(state, rng)


LEVELS = {
    "easy": Level(heuristic.beginners_move, willing.wants, willing.comes, willing.posts),
    "normal": Level(heuristic.sound_move, willing.wants, willing.comes, willing.posts),
    "hard": Level(search.best_move, search.wants, search.comes, lambda state, rng: False),
}

"""The three levels."""

from dataclasses import dataclass
from random import Random

from core.ai.machi_koro.heuristic import lead
from core.ai.machi_koro.lookahead import Evaluation, best
from core.ai.machi_koro.value_net import shipped_net
from core.ai.protocol import Opponent
from core.games.machi_koro.candidates import moves
from core.games.machi_koro.moves import Build, Erect, Move, Pass
from core.games.machi_koro.state import Phase, State


@dataclass(frozen=True)
class Greedy:
    """Plays the move that its evaluation likes best."""

    evaluation: Evaluation

    def decide(self, state: State, rng: Random) -> Move:
        return best(state, moves(state), self.evaluation)


class Easy:
    """Reasons like `normal`, but overlooks most cards, hurries to landmarks and forgets to re-roll."""

    NOTICES = 0.3
    HURRIES = 0.7
    FORGETS = 0.3

    def decide(self, state: State, rng: Random) -> Move:
        candidates = moves(state)
        if state.phase is Phase.REROLL and rng.random() < self.FORGETS:
            return Pass()
        if state.phase is Phase.BUILD:
            landmarks = [move for move in candidates if isinstance(move, Erect)]
            if landmarks and rng.random() < self.HURRIES:
                return landmarks[0]
            candidates = [
                move for move in candidates if not isinstance(move, Build) or rng.random() < self.NOTICES
            ]
        return best(state, candidates, lead)


LEVELS: dict[str, Opponent[State, Move]] = {
    "easy": Easy(),
    "normal": Greedy(lead),
    "hard": Greedy(shipped_net()),
}

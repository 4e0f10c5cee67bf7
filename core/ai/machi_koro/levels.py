"""The ladder's six levels, and `easy`, `normal` and `hard` beside it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from core.ai.machi_koro.heuristic import lead
from core.ai.machi_koro.lookahead import Evaluation, best, ranked
from core.ai.machi_koro.search import Search
from core.ai.machi_koro.value_net import SMALL_WEIGHTS, shipped_net
from core.ai.protocol import Opponent
from core.games.machi_koro.candidates import moves
from core.games.machi_koro.data import Card, Landmark
from core.games.machi_koro.moves import Build, Dice, Erect, Move, Pass
from core.games.machi_koro.state import Phase, State


@dataclass(frozen=True)
class Greedy:
    """Plays the move that its evaluation likes best, but for its faults. By default it has none."""

    evaluation: Evaluation
    notices: float = 1
    """The share of the cards on offer that it looks at, besides its favourites."""
    looks_again: bool = True
    """Whether, rather than build nothing, it then takes any card that is better than nothing."""
    hurries: float = 0
    """How often it takes the cheapest landmark as soon as it can."""
    forgets: float = 0
    """How often it forgets that it may roll again."""
    gambles: float = 0
    """How often it throws two dice just because it may."""
    favourites: Mapping[Card | Landmark, int] = field(default_factory=dict)
    """What it collects, and how many of each."""
    fondness: float = 0
    """The chance of winning that it gives up for a favourite, in an even game."""

    def decide(self, state: State, rng: Random) -> Move:
        candidates = moves(state)
        if state.phase is Phase.REROLL and self.forgets and rng.random() < self.forgets:
            return Pass()
        if state.phase is Phase.DICE and self.gambles and rng.random() < self.gambles:
            return Dice(2)
        if state.phase is not Phase.BUILD or len(candidates) == 1:
            return best(state, candidates, self.evaluation)
        landmarks = [move for move in candidates if isinstance(move, Erect)]
        if landmarks and rng.random() < self.hurries:
            return landmarks[0]
        wanted = [move for move in candidates if self._collects(state, move)]
        noticed = [
            move
            for move in candidates
            if not isinstance(move, Build) or move in wanted or rng.random() < self.notices
        ]
        order = ranked(state, noticed, self.evaluation)
        # In a game that is all but decided moves differ little, and a favourite must not drown that.
        bonus = self.fondness * 4 * order[0][1] * (1 - order[0][1])
        chosen = max(order, key=lambda pair: pair[1] + bonus * (pair[0] in wanted))[0]
        if chosen == Pass() and self.looks_again and noticed != candidates:
            every = [move for move, _ in ranked(state, candidates, self.evaluation)]
            return rng.choice(every[: every.index(chosen)] or [chosen])
        return chosen

    def _collects(self, state: State, move: Move) -> bool:
        if isinstance(move, Build):
            return state.city.cards.get(move.card, 0) < self.favourites.get(move.card, 0)
        return isinstance(move, Erect) and move.landmark in self.favourites


_FARMS: Mapping[Card | Landmark, int] = {
    **{Card.WHEAT_FIELD: 5, Card.RANCH: 4, Card.FOREST: 3},
    **{Card.CORN_FIELD: 2, Card.FLOWER_ORCHARD: 3},
}
_RAIDS: Mapping[Card | Landmark, int] = {
    **{Card.CAFE: 3, Card.STADIUM: 1, Card.TV_STATION: 1},
    **{Card.SUSHI_BAR: 2, Card.FRENCH_RESTAURANT: 2},
}
_FACTORIES: Mapping[Card | Landmark, int] = {
    Card.RANCH: 5,
    Card.CHEESE_FACTORY: 2,
    Landmark.TRAIN_STATION: 1,
}
_SMALL_NET = shipped_net(SMALL_WEIGHTS)

LEVELS: dict[str, Opponent[State, Move]] = {
    "level1": Greedy(lead, notices=0.1, hurries=1, forgets=0.4, gambles=0.2),
    "level2": Greedy(_SMALL_NET, notices=0.35, hurries=0.2, forgets=0.3, favourites=_FARMS, fondness=0.06),
    "level3": Greedy(_SMALL_NET, notices=0.39, forgets=0.25, favourites=_RAIDS, fondness=0.08),
    "level4": Greedy(_SMALL_NET, favourites=_FACTORIES, fondness=0.08),
    "level5": Greedy(_SMALL_NET, notices=0.85, forgets=0.2),
    "level6": Search(shipped_net()),
    "easy": Greedy(lead, notices=0.3, looks_again=False, hurries=0.7, forgets=0.3),
    "normal": Greedy(lead),
    "hard": Greedy(_SMALL_NET),
}

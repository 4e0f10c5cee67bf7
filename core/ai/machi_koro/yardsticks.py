"""Fixed strategies to measure the levels against."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from core.ai.machi_koro.lookahead import ranked
from core.ai.machi_koro.payouts import purses
from core.games.machi_koro.candidates import moves
from core.games.machi_koro.data import LANDMARK_COSTS, START_CARDS, Card, Landmark
from core.games.machi_koro.moves import Build, Dice, Erect, Move, Pass, Refusal
from core.games.machi_koro.rules import why_not_build, why_not_erect
from core.games.machi_koro.state import Phase, State


@dataclass(frozen=True)
class ShoppingList:
    """Buys its list in order, on top of the starting cards, and then the landmarks, cheapest first."""

    items: Sequence[Card | Landmark]
    dice: int

    def decide(self, state: State, rng: Random) -> Move:
        match state.phase:
            case Phase.BUILD:
                return self._buy(state)
            case Phase.DICE:
                return Dice(self.dice)
            case Phase.REROLL | Phase.HARBOR:
                (first, most), (_, least) = ranked(state, moves(state), purses)
                # A roll that is just the average is kept, however the sum of the odds was rounded.
                return first if most - least > 1e-6 else Pass()
            case _:
                return moves(state)[0]

    def _buy(self, state: State) -> Move:
        city = state.city
        missing = [landmark for landmark in state.options.landmarks if landmark not in city.landmarks]
        rich = city.coins >= sum(LANDMARK_COSTS[landmark] for landmark in missing)
        wanted = Counter(START_CARDS)
        for item in missing if rich else (*self.items, *missing):
            if isinstance(item, Card):
                wanted[item] += 1
                if city.cards.get(item, 0) >= wanted[item]:
                    continue
                refusal = why_not_build(state, item)
            else:
                refusal = why_not_erect(state, item)
            if refusal is Refusal.NO_COINS:
                break
            if refusal is None:
                return Build(item) if isinstance(item, Card) else Erect(item)
        return Pass()


_STATION, _MALL, _TOWER = Landmark.TRAIN_STATION, Landmark.SHOPPING_MALL, Landmark.RADIO_TOWER

YARDSTICKS = {
    "bakery": ShoppingList([*[Card.BAKERY] * 6, _MALL, _TOWER], dice=1),
    "convenience": ShoppingList([*[Card.BAKERY] * 3, _MALL, *[Card.CONVENIENCE_STORE] * 6], dice=1),
    "cheese": ShoppingList([*[Card.RANCH] * 6, _STATION, *[Card.CHEESE_FACTORY] * 2, _TOWER], dice=2),
    "furniture": ShoppingList(
        [*[Card.FOREST] * 3, *[Card.MINE] * 3, _STATION, *[Card.FURNITURE_FACTORY] * 2, _TOWER], dice=2
    ),
}

"""Expectimax over the rest of a roll or a purchase, played out by the rules themselves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from operator import mul

from core.ai.network import Floats
from core.games.machi_koro.candidates import moves
from core.games.machi_koro.choices import copies_of
from core.games.machi_koro.data import SPECS, Effect, Landmark
from core.games.machi_koro.moves import Move, Pass, Roll, Swap
from core.games.machi_koro.rules import apply
from core.games.machi_koro.state import Phase, State

Evaluation = Callable[[Sequence[State]], Floats]
"""What each position is worth to each seat. They are all between turns, about to build, or over."""

AVERAGE_CATCH = Roll((3, 4))


def _distinct_rolls(dice: int, doubles_matter: bool) -> list[tuple[tuple[int, bool], Roll, float]]:
    """One roll to stand for all those with the same effect: what they share, the roll, and their odds."""
    alike: dict[tuple[int, bool], list[Roll]] = {}
    for roll in moves(State((), {}, dice_count=dice)):
        assert isinstance(roll, Roll)
        doubles = doubles_matter and len(set(roll.dice)) < dice
        alike.setdefault((sum(roll.dice), doubles), []).append(roll)
    return [(effect, rolls[0], len(rolls) / 6**dice) for effect, rolls in alike.items()]


_ROLLS = {(dice, park): _distinct_rolls(dice, park) for dice in (1, 2) for park in (False, True)}


@dataclass(slots=True)
class _Node:
    """A leaf, the dice (with odds), or a choice of the roller's."""

    children: Sequence["_Node"] = ()
    odds: Sequence[float] = ()
    value: Sequence[float] = ()

    def settle(self, seat: int) -> Sequence[float]:
        if not self.value:
            values = [child.value or child.settle(seat) for child in self.children]
            if self.odds:
                self.value = [sum(map(mul, self.odds, column)) for column in zip(*values, strict=True)]
            else:
                self.value = max(values, key=lambda value: value[seat])
        return self.value


class Lookahead:
    """Where each move leads. Growing is apart from weighing, so that many can be weighed in one batch."""

    def __init__(self, state: State, candidates: Sequence[Move] | None = None) -> None:
        """With no candidates, looks ahead from the position itself, whoever is to act."""
        self.leaves: list[State] = []
        self._seat = state.seat
        self._leaf_nodes: list[_Node] = []
        self._kept: dict[tuple[int, bool], _Node] = {}
        starts = [state] if candidates is None else [apply(state, move)[0] for move in candidates]
        self._roots = [
            self._leaf(start) if start.turn > state.turn else self._grow(start) for start in starts
        ]

    def settle(self, leaf_values: Sequence[Sequence[float]]) -> list[Sequence[float]]:
        """What each candidate is worth to each seat."""
        for node, value in zip(self._leaf_nodes, leaf_values, strict=True):
            node.value = value
        return [root.settle(self._seat) for root in self._roots]

    def weigh(self, evaluation: Evaluation) -> list[Sequence[float]]:
        return self.settle(evaluation(self.leaves).tolist())

    def _leaf(self, state: State) -> _Node:
        node = _Node()
        self.leaves.append(state)
        self._leaf_nodes.append(node)
        return node

    def _grow(self, state: State) -> _Node:
        match state.phase:
            case Phase.BUILD:
                return self._leaf(state)
            case Phase.ROLL:
                return self._roll(state)
            case Phase.DICE | Phase.REROLL | Phase.HARBOR:
                return _Node([self._grow(apply(state, move)[0]) for move in moves(state)])
            case Phase.TUNA:
                return self._grow(apply(state, AVERAGE_CATCH)[0])
            case Phase.CHOICE:
                return self._grow(apply(state, obvious_answer(state))[0])
            case _:
                return self._leaf(state)

    def _roll(self, state: State) -> _Node:
        landmarks = state.city.landmarks
        rolls = _ROLLS[state.dice_count, Landmark.AMUSEMENT_PARK in landmarks]
        may_reroll = Landmark.RADIO_TOWER in landmarks and not state.rerolled
        final = replace(state, rerolled=True) if may_reroll else state
        for effect, roll, _ in rolls:
            if effect not in self._kept:
                self._kept[effect] = self._grow(apply(final, roll)[0])
        thrown = _Node([self._kept[effect] for effect, _, _ in rolls], [odds for _, _, odds in rolls])
        if may_reroll:
            return _Node([_Node((kept, thrown)) for kept in thrown.children], thrown.odds)
        return thrown


def obvious_answer(state: State) -> Move:
    """Stands in for a choice that lies ahead: weighing them all would multiply the work by hundreds."""
    if SPECS[state.pending[0].card].effect is not Effect.SWAP:
        return moves(state)[0]
    mine = copies_of(state.city)
    theirs = [(seat, copy) for seat in state.opponents for copy in copies_of(state.cities[seat])]
    if not mine or not theirs:
        return Pass()
    give = min(mine, key=lambda copy: SPECS[copy.card].cost)
    return Swap(give, *max(theirs, key=lambda held: SPECS[held[1].card].cost))


def ranked(state: State, candidates: Sequence[Move], evaluation: Evaluation) -> list[tuple[Move, float]]:
    """Ranks moves, best first for the awaited seat. Equal moves keep their order."""
    values = Lookahead(state, candidates).weigh(evaluation)
    pairs = [(move, value[state.seat]) for move, value in zip(candidates, values, strict=True)]
    return sorted(pairs, key=lambda pair: -pair[1])


def best(state: State, candidates: Sequence[Move], evaluation: Evaluation) -> Move:
    return candidates[0] if len(candidates) == 1 else ranked(state, candidates, evaluation)[0][0]

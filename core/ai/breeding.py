"""A genetic search for the fixed plan that does best against an opponent."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Generic, Protocol, TypeVar

Plan = TypeVar("Plan")

SURVIVORS = 0.3
REMEMBERED = 12
"""A plan is judged by its latest so many scores, since the opponent may be learning."""


class Genes(Protocol[Plan]):
    """What is particular to one game's plans."""

    def random(self, rng: Random) -> Plan:
        """Makes up a plan."""

    def child(self, mother: Plan, father: Plan, rng: Random) -> Plan:
        """Mixes two plans, and changes the mix a little."""


class Population(Generic[Plan]):
    """Plans that are scored and replaced by turns. The survivors stand first, the best at their head."""

    def __init__(self, genes: Genes[Plan], size: int, rng: Random, founders: Sequence[Plan] = ()) -> None:
        self._genes, self._rng = genes, rng
        self.plans = [*founders, *(genes.random(rng) for _ in range(size - len(founders)))]
        self._scores: list[list[float]] = [[] for _ in self.plans]
        self._survivors = max(2, round(SURVIVORS * size))

    @property
    def survivors(self) -> list[Plan]:
        return self.plans[: self._survivors]

    def select(self, scores: Sequence[float]) -> None:
        """Takes a new score for each plan, and replaces all but the best with children of those."""
        records = [[*old, new][-REMEMBERED:] for old, new in zip(self._scores, scores, strict=True)]
        # Among many noisy scores the highest is mostly luck, so each record starts with a middling one.
        middling = fmean(scores)
        order = sorted(range(len(records)), key=lambda index: -fmean([middling, *records[index]]))
        kept, dropped = order[: self._survivors], order[self._survivors :]
        parents = [self.plans[index] for index in kept]
        children = [self._genes.child(self._pick(parents), self._pick(parents), self._rng) for _ in dropped]
        self.plans = parents + children
        self._scores = [records[index] for index in kept] + [[] for _ in dropped]

    def _pick(self, parents: Sequence[Plan]) -> Plan:
        return parents[min(self._rng.choices(range(len(parents)), k=2))]

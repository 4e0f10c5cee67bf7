"""Which decisions were surely mistakes, and which of those make a puzzle."""

from collections.abc import Iterable
from itertools import chain
from random import Random
from typing import Any, NamedTuple

from core.ai import analyst, roster
from core.ai.decisions import STRONGEST, Decision, is_open
from core.ai.trials import Trial

COSTLIEST = 3
BUDGET = 2_800_000
"""The work of a review's play-outs."""
OPINIONS = 6
"""The strongest robot is asked so many times, since it may toss up between close moves."""
_ASKING_WORK = 100_000


class Verdict(NamedTuple):
    decision: Decision
    better: Any
    cost: float
    clear: bool


class Case:
    """One decision under examination. `turns` and `seed` are those of its play-outs."""

    def __init__(self, game_id: str, decision: Decision, turns: int | None, seed: int = 0) -> None:
        self.decision = decision
        self._analyst, state = analyst(game_id), decision.state
        self._trial = Trial(self._analyst, state, turns, seed)
        strongest = roster(game_id).opponents[STRONGEST]
        opinions = {strongest.decide(state, Random(number)) for number in range(OPINIONS)}
        self._approved = [self._analyst.outcome(state, move) for move in opinions]
        # The robot's own basket may take too many taps, and then a ready one stands in for it.
        lessons = {advice(game_id, move) for move in opinions}
        alike = (move for move in decision.choices if advice(game_id, move) in lessons)
        self.better = next(chain(filter(self._is_approved, decision.choices), alike), decision.played)
        """The move to advise. It is the one played if no choice is like the strongest robot's."""

    @property
    def work(self) -> int:
        return _ASKING_WORK + self._trial.work

    def cost(self, budget: float) -> float | None:
        """What the move played gave away, if it surely was a mistake in an open game."""
        played, chances, least = self.decision.played, self.decision.chances, self._analyst.standard.mistake
        if self._is_approved(played) or chances[self.better] - chances[played] < least:
            return None
        lead = self._trial.sure_lead(self.better, played, least, budget)
        return lead.size if lead and is_open(lead.better, lead.other, self.decision.seats) else None

    def runners_up(self) -> list[Any] | None:
        """The nearest alternatives to the better move. None if it does not stand out even at a glance."""
        state, standard = self.decision.state, self._analyst.standard
        others = self._analyst.alternatives(state, self.better)
        best, *chances = self._analyst.weigh(state, [self.better, *others])
        nearest = sorted(zip(chances, others, strict=True), key=lambda pair: -pair[0])
        if not nearest or best - nearest[0][0] < standard.clear:
            return None
        least = nearest[0][0] - standard.doubt
        return [move for chance, move in nearest[: standard.runners_up] if chance > least]

    def is_clear(self, budget: float) -> bool:
        """Whether the better move is surely the one best."""
        others, margin = self.runners_up(), self._analyst.standard.clear
        return others is not None and all(
            self._trial.sure_lead(self.better, other, margin, budget) for other in others
        )

    def _is_approved(self, move: Any) -> bool:
        return self._analyst.outcome(self.decision.state, move) in self._approved


def advice(game_id: str, move: Any) -> str:
    """Names what a move teaches: its card or field, or else its kind."""
    return roster(game_id).usage(move) or str(move.kind)


def suspects(game_id: str, decisions: Iterable[Decision]) -> list[Decision]:
    """Those that look like mistakes at a glance, the costliest first."""
    least = analyst(game_id).standard.mistake
    return sorted((d for d in decisions if d.is_open and d.cost >= least), key=lambda d: -d.cost)


def costliest(game_id: str, decisions: Iterable[Decision]) -> list[Verdict]:
    """Gives the sure mistakes that the budget is enough to find, each with another piece of advice."""
    left, found = BUDGET, dict[str, tuple[Case, float]]()
    for decision in suspects(game_id, decisions):
        if len(found) == COSTLIEST or left <= 0:
            break
        if advice(game_id, decision.choices[0]) in found:
            continue
        case = Case(game_id, decision, analyst(game_id).standard.turns)
        lesson = advice(game_id, case.better)
        # No single doubtful move may use up what the others need.
        if lesson not in found and (cost := case.cost(min(left, BUDGET / 2))):
            found[lesson] = case, cost
        left -= case.work
    verdicts = []
    for case, cost in sorted(found.values(), key=lambda pair: -pair[1]):
        left += case.work
        verdicts.append(Verdict(case.decision, case.better, cost, case.is_clear(left)))
        left -= case.work
    return verdicts

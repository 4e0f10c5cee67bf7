"""Whether one move is surely better than another, found by playing both out with the same luck."""

from collections.abc import Iterator
from math import sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple
from zlib import crc32

from core.ai.protocol import Analyst, PlayOuts

SURE = 2.5
"""In standard errors. It is more than one look would need, because a trial looks after every batch."""
MOST_BATCHES = 6


class Lead(NamedTuple):
    """The mean chances after two moves, and the standard error of their difference."""

    better: float
    other: float
    error: float

    @property
    def size(self) -> float:
        return self.better - self.other


class Trial:
    """The play-outs from one position. Those of a move are kept, and serve against every other move."""

    def __init__(self, analyst: Analyst[Any, Any], state: Any, turns: int | None, seed: int = 0) -> None:
        """They last so many turns, or to the end of the game. The same position and seed give the same."""
        self._analyst, self._state, self._turns = analyst, state, turns
        self._seed = crc32(f"{seed}/{state!r}".encode())
        self._played: dict[Any, tuple[Iterator[PlayOuts], list[PlayOuts]]] = {}
        self.work = 0

    def lead(self, better: Any, other: Any, batches: int) -> Lead:
        ours, theirs = self._wins(better, batches), self._wins(other, batches)
        gaps = [one - another for one, another in zip(ours, theirs, strict=True)]
        return Lead(fmean(ours), fmean(theirs), stdev(gaps) / sqrt(len(gaps)))

    def sure_lead(self, better: Any, other: Any, least: float, budget: float) -> Lead | None:
        """Gives a lead that seems to be `least` or more, and is surely a quarter of that.

        It gives up as soon as that looks unlikely, or the trial's work has passed the budget.
        """
        for batches in range(1, MOST_BATCHES + 1):
            if self.work >= budget:
                break
            lead = self.lead(better, other, batches)
            if lead.size >= least and lead.size - SURE * lead.error >= least / 4:
                return lead
            last_error = lead.error * sqrt(batches / MOST_BATCHES)
            if lead.size + lead.error / 2 < max(least, least / 4 + SURE * last_error):
                break
        return None

    def _wins(self, move: Any, batches: int) -> list[float]:
        if move not in self._played:
            self._played[move] = self._analyst.play_outs(self._state, move, self._seed, self._turns), []
        more, found = self._played[move]
        while len(found) < batches:
            found.append(next(more))
            self.work += found[-1].work
        return [win for batch in found[:batches] for win in batch.wins]

"""The days in a row on which somebody has finished a challenge."""

from dataclasses import dataclass

# A challenge that is finished days late can still join two runs.
RUNS_KEPT = 3


@dataclass(frozen=True, slots=True)
class Streak:
    runs: tuple[tuple[int, int], ...] = ()
    """The first and the last day of each of the latest runs, oldest first."""
    best: int = 0

    def with_day(self, day: int) -> "Streak":
        touching = [(first, last) for first, last in self.runs if first - 1 <= day <= last + 1]
        days = [day, *(each for run in touching for each in run)]
        runs = sorted([(min(days), max(days)), *(run for run in self.runs if run not in touching)])
        return Streak(tuple(runs[-RUNS_KEPT:]), max(self.best, max(days) - min(days) + 1))

    def on(self, today: int) -> int:
        """Its length. Today does not break it until today is over."""
        first, last = self.runs[-1] if self.runs else (0, -2)
        return last - first + 1 if last >= today - 1 else 0

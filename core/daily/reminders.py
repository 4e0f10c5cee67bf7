"""When the daily reminder comes, and when it stops."""

from dataclasses import dataclass

from core.daily.challenges import day_of
from core.table.clocks import DAY

MOST_IGNORED = 7


@dataclass(frozen=True, slots=True)
class Reminder:
    asked: float
    """As Unix time. It comes at that time of day."""
    topic: int
    done: int
    """The last day that has been dealt with."""
    ignored: int = 0
    """The reminders sent since the player last began a challenge."""

    def next_after(self, unix_time: float) -> float:
        return self.asked + DAY * ((unix_time - self.asked) // DAY + 1)

    def is_due(self, unix_time: float) -> bool:
        """One that was missed is made up for on its own day only."""
        return day_of(unix_time) > self.done and unix_time % DAY >= self.asked % DAY

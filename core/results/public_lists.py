"""A person's standing in the bot's own lists. They come from matches, whose pairs nobody chooses."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from core.results.ratings import Rating, rate
from core.table.model import AnyTable

OPPONENTS_NEEDED = 3
MOST_WITH_ONE = 2
"""In a month, only so many games against the same person count."""
_MOST_REMEMBERED = 300


@dataclass(frozen=True, slots=True)
class Entry:
    """In one list of one game."""

    rating: Rating = field(default_factory=Rating)
    met: tuple[str, ...] = ()
    """The tag of the opponent in each of the latest games that counted."""

    @property
    def opponents_lacking(self) -> int:
        return max(0, OPPONENTS_NEEDED - len(set(self.met)))


@dataclass(frozen=True, slots=True)
class Entries:
    all_time: Entry = field(default_factory=Entry)
    monthly: Entry = field(default_factory=Entry)
    month: int = 0

    def in_month(self, month: int) -> "Entries":
        return self if month <= self.month else replace(self, monthly=Entry(), month=month)


def after_match(table: AnyTable, before: Sequence[Entries], tags: Sequence[str], month: int) -> list[Entries]:
    """Gives both players' entries, by seat. They stay as they were if the two have met too often."""
    entries, opponents = [each.in_month(month) for each in before], tags[::-1]
    if any(e.monthly.met.count(tag) >= MOST_WITH_ONE for e, tag in zip(entries, opponents, strict=True)):
        return entries

    def in_one_list(old: Sequence[Entry]) -> list[Entry]:
        new = rate(table, {seat: each.rating for seat, each in enumerate(old)})
        return [
            Entry(replace(new[seat], name=""), (*each.met, opponents[seat])[-_MOST_REMEMBERED:])
            for seat, each in enumerate(old)
        ]

    all_time, monthly = in_one_list([e.all_time for e in entries]), in_one_list([e.monthly for e in entries])
    return [Entries(all_time[seat], monthly[seat], old.month) for seat, old in enumerate(entries)]


@dataclass(frozen=True)
class Ranking:
    """One list, as one person sees it."""

    best: list[Rating]
    own: Entry
    place: int
    """The reader's among those who are listed, or the one that they would have."""

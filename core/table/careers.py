"""What a person's results add up to, beside their rating: streaks, bests, and records against others."""

from dataclasses import dataclass, replace
from itertools import permutations

from core.table.model import AnyTable, Status
from core.table.results import Rating, counted_seats, final_places, is_win

MOST_POINTS = 50


@dataclass(frozen=True, slots=True)
class Career:
    """In one game."""

    points: tuple[int, ...] = ()
    """The rating after each of the latest rated games, and before the first of them."""
    peak: int = 0
    streak: int = 0
    best_streak: int = 0
    quickest_win: int | None = None
    """In rounds."""
    largest_win: int = 0
    """In seats."""

    def after(self, table: AnyTable, seat: int, old: Rating, new: Rating) -> "Career":
        career, won = self, is_win(table, seat)
        if new.rated > old.rated:
            points = (*(self.points or (old.points,)), new.points)[-MOST_POINTS - 1 :]
            career = replace(
                career, points=points, peak=max(self.peak, new.points, old.points * bool(old.rated))
            )
        streak = self.streak + 1 if won else 0
        career = replace(career, streak=streak, best_streak=max(self.best_streak, streak))
        # A best result is one that was played out, unaided and against everybody.
        if (
            not won
            or table.by_agreement
            or table.seats[seat].assisted
            or any(s.away or s.late for s in table.seats)
        ):
            return career
        rounds = table.rules.round(table.state)
        quickest, largest = min(self.quickest_win or rounds, rounds), max(self.largest_win, len(table.seats))
        return replace(career, quickest_win=quickest, largest_win=largest)


@dataclass(frozen=True, slots=True)
class Rivalry:
    """One person's record against another, in all games: how often they have finished ahead or behind."""

    name: str = ""
    ahead: int = 0
    behind: int = 0
    level: int = 0
    last_played: float = 0.0

    @property
    def games(self) -> int:
        return self.ahead + self.behind + self.level

    def after(self, table: AnyTable, seat: int, rival: int) -> "Rivalry":
        own, other = (final_places(table)[each] for each in (seat, rival))
        ahead, behind, level = (
            self.ahead + (own < other),
            self.behind + (own > other),
            self.level + (own == other),
        )
        return Rivalry(table.seats[rival].name, ahead, behind, level, table.moved)


def rivalries(table: AnyTable) -> list[tuple[int, int]]:
    """Gives each pair of people's seats for which a game counts, both ways round."""
    return list(permutations(counted_seats(table), 2)) if table.status is Status.FINISHED else []

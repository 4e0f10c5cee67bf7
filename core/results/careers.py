"""What a person's results add up to, beside their rating: streaks, bests, and records against others."""

from dataclasses import dataclass, fields, replace
from typing import Any

from core.results.ratings import Rating
from core.table.model import AnyTable, Arrival, Ending

MOST_POINTS = 50


def expansions(options: Any) -> set[str]:
    """Names the options that are switched on."""
    return {field.name for field in fields(options) if getattr(options, field.name) is True}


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
    accuracies: tuple[tuple[float, int], ...] = ()
    """Of the latest games that were reviewed, each with its end, oldest first."""
    expansions: tuple[str, ...] = ()
    """Those that the person has finished a game with."""

    def with_accuracy(self, ended: float, accuracy: int) -> "Career":
        return replace(self, accuracies=tuple(sorted([*self.accuracies, (ended, accuracy)])[-MOST_POINTS:]))

    def with_rating(self, old: Rating, new: Rating) -> "Career":
        points = (*(self.points or (old.points,)), new.points)[-MOST_POINTS - 1 :]
        return replace(self, points=points, peak=max(self.peak, new.points, old.points * bool(old.rated)))

    def after(self, table: AnyTable, seat: int) -> "Career":
        assert table.outcome
        won = seat in table.winners
        streak = self.streak + 1 if won else 0
        known = tuple(sorted({*self.expansions, *expansions(table.setup.options)}))
        career = replace(self, streak=streak, best_streak=max(self.best_streak, streak), expansions=known)
        # A best result is one that was played out, unaided and against everybody.
        is_whole = all(each.absence is None and each.arrival is Arrival.AT_START for each in table.seats)
        if not (won and is_whole and table.outcome.ending is Ending.PLAYED_OUT) or table.seats[seat].helped:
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
        assert table.outcome
        own, other = (table.outcome.places[each] or 0 for each in (seat, rival))
        ahead, behind, level = (
            self.ahead + (own < other),
            self.behind + (own > other),
            self.level + (own == other),
        )
        return Rivalry(table.seats[rival].name, ahead, behind, level, table.moved)

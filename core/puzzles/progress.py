"""A player's way through the stock, their own mistakes, and their puzzles in a row."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from core.table.clocks import DAY

Options = TypeVar("Options")
State = TypeVar("State")
Move = TypeVar("Move")

AGAIN_AFTER = 3 * DAY
# Places in the stock, which goes from easy to hard. A player settles where they solve two in three.
UP, DOWN = 5, 10


@dataclass(frozen=True)
class OwnMistake(Generic[Options, State, Move]):
    options: Options
    state: State
    played: Move
    better: Move
    found: float
    due: float | None
    """From when it is set as a puzzle. None once it is solved, or if it has no one best move."""

    def after(self, is_right: bool, now: float) -> "OwnMistake[Options, State, Move]":
        return replace(self, due=None if is_right or self.due is None else now + AGAIN_AFTER)


AnyMistake = OwnMistake[Any, Any, Any]


def due_mistake(mistakes: Mapping[str, AnyMistake], now: float) -> str | None:
    """Names the one that has waited longest."""
    due = [(each.due, name) for name, each in mistakes.items() if each.due is not None and each.due <= now]
    return min(due)[1] if due else None


@dataclass(frozen=True, slots=True)
class StockProgress:
    """In one game."""

    place: int = 0
    seen: tuple[int, ...] = ()

    def next_of(self, size: int, suits: Callable[[int], bool]) -> int:
        """Gives the unseen puzzle nearest to the player's place, or else the one seen longest ago."""
        order = {number: at for at, number in enumerate(self.seen, 1)}
        nearest = sorted(range(size), key=lambda number: (order.get(number, 0), abs(number - self.place)))
        return next(filter(suits, nearest))

    def after(self, number: int, is_right: bool, size: int) -> "StockProgress":
        place = min(max(self.place + (UP if is_right else -DOWN), 0), size)
        return StockProgress(place, (*(each for each in self.seen if each != number), number))


@dataclass(frozen=True, slots=True)
class Tally:
    """In both games together."""

    solved: int = 0
    in_a_row: int = 0
    best: int = 0
    last: str = ""
    """Names the last answer, so that it counts once."""

    def after(self, is_right: bool) -> "Tally":
        in_a_row = (self.in_a_row + 1) * is_right
        return replace(self, solved=self.solved + is_right, in_a_row=in_a_row, best=max(self.best, in_a_row))

"""How a table has ended. It is worked out once, when the table closes, and everything else reads it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from core.table.model.kinds import Scope


class Ending(StrEnum):
    PLAYED_OUT = auto()
    AGREED = auto()  # by the standings
    CONCEDED = auto()  # every other seat was forfeited
    OUT_OF_TIME = auto()  # by the standings, at a tournament's deadline
    CALLED_OFF = auto()  # by agreement
    STOPPED = auto()
    EXPIRED = auto()
    BY_OPERATOR = auto()
    NO_SHOW = auto()  # a stranger never made a move

    @property
    def has_places(self) -> bool:
        return self in (Ending.PLAYED_OUT, Ending.AGREED, Ending.CONCEDED, Ending.OUT_OF_TIME)


class Counts(StrEnum):
    """Whether a game counts for a seat, and if not, why."""

    RATED = auto()
    # In the person's games and wins, but in no rating:
    FRIENDLY = auto()
    LATECOMER = auto()
    NO_RIVAL = auto()
    # Nowhere:
    ROBOT = auto()
    LESSON = auto()  # or any other practice
    NO_MOVE = auto()
    UNFINISHED = auto()

    @property
    def in_totals(self) -> bool:
        return self in (Counts.RATED, Counts.FRIENDLY, Counts.LATECOMER, Counts.NO_RIVAL)


@dataclass(frozen=True, slots=True)
class Placing:
    """What a game has come to for one seat."""

    place: int | None
    """From 1, and maybe shared. None if the game has no winner."""
    counts: Counts
    forfeited: bool = False
    tie_break: str | None = None
    """The game's name for what has put it ahead of a seat with the same score."""


class RatingChange(NamedTuple):
    scope: Scope
    seat: int
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class Outcome:
    ending: Ending
    placings: tuple[Placing, ...] = ()
    """By seat. A lobby has none."""
    rivals: tuple[int, ...] = ()
    """The seats of the people who began the game and made a move in it. A rating is made among them."""
    changes: tuple[RatingChange, ...] = ()
    """Added by the archive, once the ratings have read the outcome."""

    @property
    def places(self) -> tuple[int | None, ...]:
        return tuple(placing.place for placing in self.placings)

    @property
    def winners(self) -> list[int]:
        return [seat for seat, placing in enumerate(self.placings) if placing.place == 1]

    @property
    def rated(self) -> list[int]:
        """The seats whose ratings it changes."""
        return [seat for seat, placing in enumerate(self.placings) if placing.counts is Counts.RATED]

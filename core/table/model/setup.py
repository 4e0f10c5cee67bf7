"""What is chosen before a game begins."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Generic, TypeVar

from core.table.model.seat import Level

Options = TypeVar("Options")


class Pace(StrEnum):
    FAST = auto()
    LIVE = auto()
    TEN_MINUTES = auto()
    HOUR = auto()
    EIGHT_HOURS = auto()
    SLOW = auto()
    THREE_DAYS = auto()
    NONE = auto()


@dataclass(frozen=True, slots=True)
class Setup(Generic[Options]):
    options: Options
    pace: Pace = Pace.NONE
    hints: bool = False
    edition: str = field(default="", kw_only=True)
    """The name of the one that was chosen, if any was. Its numbers are in the options."""


@dataclass(frozen=True, slots=True)
class Lineup(Setup[Options], Generic[Options]):
    """A setup with its robots: what a lobby opens with, and the chat's next one too."""

    computers: tuple[Level, ...] = ()


@dataclass(frozen=True, slots=True)
class Lobby:
    first: int | None = None
    """The user who has claimed the first turn."""
    new_host: bool = False
    """It has been passed on by the host who opened it."""
    can_call: bool = False
    """Its group has regulars, whom it has not called yet."""
    editions: tuple[str, ...] = ()
    """The names of those that it offers, the default first."""
    same_edition: bool = False
    """It plays the numbers that were drawn for an earlier game."""


@dataclass(frozen=True, slots=True)
class Lesson:
    number: int = 0
    """Which of the game's positions it began from."""
    taught: tuple[str, ...] = ()
    """The tips that have been acted on or dismissed."""


@dataclass(frozen=True, slots=True)
class Assignment:
    """A table's part in a tournament."""

    tournament: str
    group: int
    """The chat in whose ratings it counts."""
    round: int
    number: int
    is_cancelled: bool = False
    last_round: int | None = None
    """Of the game, once the tournament's round is past its deadline."""

"""What is chosen before a game begins."""

from dataclasses import dataclass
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


@dataclass(frozen=True, slots=True)
class Lesson:
    number: int = 0
    """Which of the game's positions it began from."""
    taught: tuple[str, ...] = ()
    """The tips that have been acted on or dismissed."""

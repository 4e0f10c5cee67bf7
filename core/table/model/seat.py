"""Who sits at a table, and where they see it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Generic, TypeVar

Move = TypeVar("Move")


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()
    LEVEL1 = auto()
    LEVEL2 = auto()
    LEVEL3 = auto()
    LEVEL4 = auto()
    LEVEL5 = auto()
    LEVEL6 = auto()


class Arrival(StrEnum):
    AT_START = auto()
    ASKED = auto()  # for a rematch or whether they are ready, and yet to answer
    LATE = auto()  # has taken a robot's seat in mid-game


class Absence(StrEnum):
    """Why the computer plays a person's seat."""

    LEFT = auto()
    TIMED_OUT = auto()
    RESIGNED = auto()
    NO_SHOW = auto()  # from these two there is no way back
    STOOD_IN = auto()  # the only one that is not the player's own doing


@dataclass(frozen=True, slots=True)
class Seat(Generic[Move]):
    user: int | None = None
    """None for a robot, and for a person whose data has been deleted."""
    name: str = ""
    level: Level = Level.NORMAL
    marker: int | None = None
    """Its number. It is given before the seats are rotated, so that a player keeps it from game to game."""
    arrival: Arrival = Arrival.AT_START
    absence: Absence | None = None
    misses: int = 0
    """The turns in a row that have run out."""
    proposals: int = 0
    pauses: int = 0
    """Like `proposals`, counted since the player's last move."""
    quiet: bool = False
    """Wants no mentions."""
    habit: Move | None = None
    """Made for the player whenever it is legal."""
    auto_roll: bool = False
    """Has the dice rolled without being asked."""
    last_turn: int | None = None
    """The latest in which the player made a move by hand."""
    played: float = 0.0
    """When the player last did something at the table."""
    helped: bool = False
    """Has taken a hint, or a move back."""
    forgotten: bool = False
    """Was a person's, who has had their data deleted."""
    points: int | None = None
    """The rating that a stranger is introduced with."""
    muted: bool = False
    """Wants to see no phrases."""

    @property
    def is_robot(self) -> bool:
        return self.user is None and not self.forgotten

    @property
    def present(self) -> bool:
        """A person, and not the computer, makes this seat's moves."""
        return self.user is not None and self.absence is None

    @property
    def may_return(self) -> bool:
        return self.user is not None and self.absence not in (None, Absence.RESIGNED, Absence.NO_SHOW)

    @property
    def forfeited(self) -> bool:
        """It comes last if the game ends now."""
        return self.absence not in (None, Absence.STOOD_IN)

    @property
    def automated(self) -> bool:
        """The player has some of their moves made for them."""
        return self.present and (self.auto_roll or self.habit is not None)


@dataclass(frozen=True, slots=True)
class Screen:
    """A chat that shows a table. A table has one screen at most in each."""

    chat: int
    topic: int = 0
    user: int | None = None
    """The player or onlooker whose own chat it is. None for a group's, which everybody shares."""
    language: str = "en"
    reposts: int = 0
    """Grows when the board is to be sent anew at the foot of the chat."""
    rings: int | None = None
    """The repost that comes with a notification."""
    page: str = ""
    """The page of the lobby that is open."""
    cut_off: bool = False
    """Takes no messages."""


AnySeat = Seat[Any]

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


@dataclass(frozen=True, slots=True)
class Seat(Generic[Move]):
    user: int | None = None
    """None for a computer."""
    name: str = ""
    level: Level = Level.NORMAL
    away: bool = False
    misses: int = 0
    invited: bool = False
    """Seated by somebody else's rematch, and yet to accept it or to make a move."""
    quiet: bool = False
    """Wants no mentions."""
    habit: Move | None = None
    """Made for the player whenever it is legal."""
    auto_roll: bool = False
    """Has the dice rolled without being asked."""
    last_turn: int | None = None
    """The latest in which the player made a move by hand."""
    assisted: bool = False
    """Took a hint or undid a move, so the game can lower this seat's rating but not raise it."""
    played: float = 0.0
    """When the player last did something at the table's home."""
    left_at: float = 0.0
    """When the player left, if they are away of their own will."""
    resigned: bool = False
    """Away only through stopping the game."""
    forgotten: bool = False
    """Was a person's, who has had their data deleted."""
    excused: bool = False
    """Was replaced or given less time by somebody else, and has not played since: absence costs no rating."""
    late: bool = False
    """Took a computer's seat in mid-game."""
    wins: int = 0
    """In the earlier games of a series of rematches."""

    @property
    def unrated(self) -> bool:
        """The game moves no rating of theirs, and raises nobody's against them."""
        return self.late or (self.away and self.excused)

    @property
    def present(self) -> bool:
        """A person, and not the computer, makes this seat's moves."""
        return self.user is not None and not self.away

    @property
    def automated(self) -> bool:
        """The player has some of their moves made for them."""
        return self.present and (self.auto_roll or self.habit is not None)


@dataclass(frozen=True, slots=True)
class Screen:
    """A player's own chat, which shows them a table."""

    user: int
    chat: int
    topic: int = 0
    language: str = "en"
    reposts: int = 0
    mention: int | None = None
    """The repost that called the player."""
    played: float = 0.0
    page: str = ""
    """The page of the lobby that they have open."""
    cut_off: bool = False
    """Takes no messages."""


AnySeat = Seat[Any]

"""What has happened at a table: its log of moves, and its news."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import Field

State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")


class Source(StrEnum):
    """How a move came to be made."""

    TAP = auto()
    COMPUTER = auto()
    TIMEOUT = auto()
    AUTO = auto()  # chance, the bank, a habit, or no choice


@dataclass(frozen=True, slots=True)
class Entry(Generic[Move]):
    """A line of the log: a move, and the prompt that it answered."""

    prompt: int
    by: Source
    move: Move


@dataclass(frozen=True, slots=True)
class Log(Generic[State, Move]):
    """What a table knows of its log, which is stored apart."""

    length: int = 0
    # These two wait here for the commit, which appends them.
    opening: Annotated[State | None, Field(exclude=True)] = None
    unsaved: Annotated[tuple[Entry[Move], ...], Field(exclude=True)] = ()


class Happening(StrEnum):
    TIMED_OUT = auto()
    LEFT = auto()
    RETURNED = auto()
    UNDID = auto()
    TAKEN_OVER = auto()
    FORGOTTEN = auto()
    NEW_HOST = auto()
    LOG_CUT = auto()
    HANDED_OVER = auto()
    CAME_LATE = auto()
    NEW_CLOCK = auto()
    RESIGNED = auto()
    NO_SHOW = auto()


@dataclass(frozen=True, slots=True)
class Remark:
    """An event of the table, told among those of the game."""

    what: Happening
    seat: int
    kind: Literal["remark"] = "remark"


@dataclass(frozen=True, slots=True)
class Note(Generic[Event]):
    turn: int
    event: Event


AnyEntry = Entry[Any]

"""What a table keeps about the turn in hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Generic, TypeVar

from core.ai.protocol import Reason
from core.table.model.setup import Lesson, Pace

State = TypeVar("State")
Move = TypeVar("Move")


@dataclass(frozen=True, slots=True)
class Draft:
    """The awaited player's unfinished basket, loan or deal. Only the game's view knows what it means."""

    page: str = ""
    values: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Hint(Generic[Move]):
    move: Move
    chance: float
    reason: Reason
    next_best: Move | None = None


class Help(StrEnum):
    """Where a request for help stands."""

    CONFIRM_HINT = auto()
    CONFIRM_UNDO = auto()
    COACH_THINKS = auto()


@dataclass(frozen=True, slots=True)
class Decision(Generic[Move]):
    """What the awaited player has in hand at the open prompt."""

    draft: Draft = Draft()
    help: Help | None = None
    hint: Hint[Move] | None = None
    private: bool = False
    """It was last changed on the player's own screen, so no other shows it."""


@dataclass(frozen=True, slots=True)
class Clock:
    """The wait for the open prompt. It is stored apart, since a board's arrival changes nothing else."""

    seat: int | None = None
    period: int = -1
    """The rules' number for the decisions that share one deadline."""
    new_turn: bool = True
    """The last move passed the word to somebody else, or ended a turn."""
    seen: int = 0
    """The turn of the last board known to be delivered."""
    shown: float | None = None
    """When the board of this prompt was delivered. Noted only if a timer depends on it."""
    deadline: float | None = None
    timed: int | None = None
    """The seat that had the whole time up to the deadline."""
    allowed: float | None = None
    """The seconds from the clock's start to its deadline."""
    stale: float | None = None
    """Since when the seat has lacked a board that it needs. Time does not run out meanwhile."""
    stopped: float | None = None
    """Since when the game has been paused, or the seat's player away."""
    held: tuple[tuple[float, float], ...] = ()
    """From when until when the clock has stood."""
    left: float | None = None
    """When the seat's player first left at this prompt."""
    called_in: int | None = None
    """The chat in which the seat's player has been called."""
    last_call: bool = False
    """They have been told that their time is running out."""
    expires: float = 0.0
    """The table does not expire before then, to make up for an outage."""


class Motion(StrEnum):
    END = auto()  # by the standings
    CALL_OFF = auto()
    CLOCK = auto()


@dataclass(frozen=True, slots=True)
class Proposal:
    """Something that everybody present must agree to."""

    motion: Motion
    turn: int
    places: tuple[int, ...] | None = None
    """Those that END would make final."""
    pace: Pace | None = None
    """The one that CLOCK would set."""
    agreed: tuple[int, ...] = ()
    """Seats, the proposer's first."""
    tag: str = ""
    """Tells apart two of one turn that show different places."""

    @property
    def name(self) -> str:
        """Tells it from the table's other proposals, so that an answer to one is not taken for another's."""
        return f"{self.turn}.{self.pace or int(self.motion is Motion.END)}{self.tag}"


@dataclass(frozen=True, slots=True)
class Checkpoint(Generic[State]):
    state: State
    logged: int
    lesson: Lesson | None = None

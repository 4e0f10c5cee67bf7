"""What the worker and the arena need from a game's computer players."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

State_contra = TypeVar("State_contra", contravariant=True)
Move_co = TypeVar("Move_co", covariant=True)
Move = TypeVar("Move")


class Opponent(Protocol[State_contra, Move_co]):
    def decide(self, state: State_contra, rng: Random) -> Move_co:
        """A legal move for the awaited seat. Keeps no memory: any worker may be asked for any move."""


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a move is good: the key of a sentence in the catalogues, and the numbers that go into it.

    With `upto`, the number `roll` is the first of a range.
    """

    key: str
    values: Mapping[str, int]


def ahead(key: str, this: int, other: int, *, by: int = 1, **values: int) -> Reason | None:
    """Gives a reason that sets two moves' numbers side by side, if the first is larger by so much."""
    return Reason(key, {"this": this, "other": other, **values}) if this - other >= by else None


def behind(key: str, this: int, other: int, *, by: int = 1, **values: int) -> Reason | None:
    """The same for a number that is better when it is smaller."""
    return Reason(key, {"this": this, "other": other, **values}) if other - this >= by else None


class Coach(Protocol[State_contra, Move]):
    def chances(self, state: State_contra) -> Sequence[float]:
        """Each seat's chance of winning from any position. They add up to 1."""

    def rank(self, state: State_contra, also: Sequence[Move] = ()) -> Sequence[tuple[Move, float]]:
        """The awaited seat's candidates and the moves in `also`, best first, each with its winning chance."""

    def explain(self, state: State_contra, move: Move) -> Reason:
        """What speaks for a move in this position."""


class PlayOuts(NamedTuple):
    """Some games that were played on from one move."""

    wins: Sequence[float]
    """The mover's share of each win, with the luck taken out. Only their mean is a chance."""
    work: int
    """What they took, in steps of about a microsecond. It is counted, never timed."""


@dataclass(frozen=True, slots=True)
class Standard:
    """What it takes in one game to call a move worse than another. Differences are in chances of winning."""

    mistake: float
    """The least that a mistake costs."""
    clear: float
    """The least by which a puzzle's move is ahead of every other."""
    runners_up: int
    doubt: float
    """A puzzle's move is played out against so many others, if a glance puts them so near the next best."""
    turns: int
    """A review follows a move for so many turns, and then asks the network."""
    alike: float
    """The largest share of the stock's puzzles that may give the same advice."""
    attempts: int = 1
    """How many positions of one game are tried as puzzles."""


class Analyst(Protocol[State_contra, Move]):
    """What reviews and puzzles need to know of a game."""

    @property
    def standard(self) -> Standard: ...

    def choices(self, state: State_contra) -> Sequence[Move]:
        """The moves that may be advised: those that take a few taps. None but at an ordinary decision."""

    def alternatives(self, state: State_contra, move: Move) -> Sequence[Move]:
        """The moves that one of the choices must beat to be the one best move."""

    def is_plain(self, move: Move) -> bool:
        """Whether a move can be judged without knowing what a rival says to it."""

    def outcome(self, state: State_contra, move: Move) -> object:
        """Equal for moves that come to the same thing."""

    def weigh(self, state: State_contra, moves: Sequence[Move]) -> Sequence[float]:
        """The mover's chance after each move, at a glance."""

    def play_outs(self, state: State_contra, move: Move, seed: int, turns: int | None) -> Iterator[PlayOuts]:
        """Ever more games after a move, for so many turns or to their end. One seed gives the same luck."""

    def compare(self, state: State_contra, better: Move, other: Move) -> Reason | None:
        """A fact in which the first move beats the second, if there is one to tell."""

    def is_roll(self, state: State_contra) -> bool:
        """Whether a turn's dice are about to fall."""

    def table(self, number: int, rng: Random) -> tuple[Any, int]:
        """The options and the number of seats for the stock's nth puzzle."""


@dataclass(frozen=True, slots=True)
class Roster:
    """A game's computer players."""

    opponents: Mapping[str, Opponent[Any, Any]]
    """By name: `level1` to `level6`, `easy`, `normal`, `hard` and the yardsticks."""
    coach: Coach[Any, Any]
    usage: Callable[[Any], str | None]
    """The field or card that a move uses, for the arena's report."""

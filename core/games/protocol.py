"""What the table, the store and the opponents need from a game."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import Any, Final, NamedTuple, Protocol, TypeVar

# Seats count from 0 in the order of play. These two act as well, and their moves are logged like any other.
CHANCE: Final = -1
BANK: Final = -2

Options_contra = TypeVar("Options_contra", contravariant=True)
State = TypeVar("State")
Move = TypeVar("Move")
Event_co = TypeVar("Event_co", covariant=True)


class Refused(Exception):
    """A move or command that is not allowed. The views put the reason into words."""

    def __init__(self, reason: StrEnum) -> None:
        super().__init__(reason)
        self.reason = reason


class Types(NamedTuple):
    """A game's types, from which pydantic derives the stored formats."""

    options: Any
    state: Any
    move: Any
    event: Any


class Game(Protocol[Options_contra, State, Move, Event_co]):
    """The rules of one game: pure functions over immutable states."""

    id: str
    types: Types
    undoable: bool
    """Whether a move can be taken back without showing the player a roll or a card to come."""
    first_can_be_claimed: bool
    """Whether the rules let a player claim the first turn. Otherwise it is drawn by lot."""
    lessons: int
    """How many positions there are to learn from."""

    def seats(self, options: Options_contra, /) -> range:
        """How many may play."""

    def start(self, options: Options_contra, seats: int, /) -> State:
        """The opening position. Seat 0 moves first. Raises ValueError for unsound options."""

    def guided_start(self, lesson: int = 0, /) -> State:
        """A two-seat position from which a lesson takes a few minutes. They count from 0."""

    def check(self, state: State, /) -> None:
        """Raises ValueError, naming the flaw, if play cannot go on from a hand-written position."""

    def actor(self, state: State, /) -> int | None:
        """Who is awaited: a seat, CHANCE or BANK. None once the game is over."""

    def mover(self, state: State, move: Move, /) -> int | None:
        """Who may make this move: the actor, but for the few moves made while waiting for somebody else."""

    def roller(self, state: State, /) -> int | None:
        """The seat whose turn begins with the move of CHANCE that is due. A person makes it by a tap."""

    def moves(self, state: State, /) -> Sequence[Move]:
        """The actor's legal moves, or good candidates where they are too many."""

    def forced(self, state: State, /) -> Move | None:
        """The awaited player's move, if they have no choice. It is made for them."""

    def outcomes(self, state: State, /) -> Sequence[tuple[Move, int]]:
        """The moves of CHANCE with their weights."""

    def foretold(self, state: State, seed: str, turn: int, /) -> Move:
        """The move of CHANCE that a seed fixes, for a player who has had so many turns."""

    def apply(self, state: State, move: Move, /) -> tuple[State, Sequence[Event_co]]:
        """The next position and what happened on the way. Raises Refused for an illegal move."""

    def default(self, state: State, /) -> Move:
        """A safe move for a player who ran out of time, or the bank's move."""

    def turn(self, state: State, /) -> int:
        """Grows by one with each player's turn."""

    def whose_turn(self, state: State, /) -> int:
        """The seat whose turn it is, even while somebody else is awaited."""

    def round(self, state: State, /) -> int:
        """Counts from 1, and grows whenever the turn comes back to the first seat."""

    def clock(self, state: State, /) -> int:
        """Stays the same through the decisions that share one deadline."""

    def is_out(self, state: State, seat: int, /) -> bool:
        """Whether the seat has been knocked out of the game."""

    def standings(self, state: State, /) -> tuple[int, ...]:
        """Each seat's place from 1, if the game ended now. Places can be shared."""

    def tie_break(self, state: State, ahead: int, behind: int, /) -> str | None:
        """The name of what puts one seat ahead of another with the same score. None if the scores differ."""


AnyGame = Game[Any, Any, Any, Any]


def draw(game: Game[Any, State, Move, Any], state: State, rng: Random) -> Move:
    """One move of CHANCE, by its odds."""
    moves, weights = zip(*game.outcomes(state), strict=True)
    move: Move = rng.choices(moves, weights)[0]
    return move


def decided_by(names: Sequence[str | None], ahead: tuple[int, ...], behind: tuple[int, ...]) -> str | None:
    """The name of the first part in which two scores differ."""
    return next((name for name, own, other in zip(names, ahead, behind, strict=True) if own != other), None)


def places(scores: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Places from scores, higher being better."""
    return tuple(1 + sum(other > score for other in scores) for score in scores)

"""What really happened, for the views to put into words."""

from dataclasses import dataclass, field
from typing import Literal

from core.games.machi_koro.data import Card, Landmark
from core.games.machi_koro.moves import Move


@dataclass(frozen=True, slots=True)
class Rolled:
    seat: int
    dice: tuple[int, ...]
    tuna: bool = False
    kind: Literal["rolled"] = "rolled"


@dataclass(frozen=True, slots=True)
class Paid:
    """Coins that moved. None is the bank."""

    payer: int | None
    payee: int | None
    coins: int
    cause: Card | Landmark
    kind: Literal["paid"] = "paid"
    copies: int = field(default=1, compare=False)
    """How many of the card fired."""
    short: bool = field(default=False, compare=False)
    """The payer had less than was due."""
    mall: bool = field(default=False, compare=False)
    """The sum includes the Shopping Mall's extra coins."""


@dataclass(frozen=True, slots=True)
class Unpaid:
    """Coins that were due from an empty purse."""

    payer: int
    payee: int | None
    cause: Card | Landmark
    kind: Literal["unpaid"] = "unpaid"


@dataclass(frozen=True, slots=True)
class Played:
    """A player's choice, and what it cost them."""

    seat: int
    move: Move
    cost: int = 0
    kind: Literal["played"] = "played"
    forced: bool = field(default=False, compare=False)
    """Built nothing, since nothing could be built."""


@dataclass(frozen=True, slots=True)
class Shuttered:
    """Copies that closed or reopened."""

    seat: int
    card: Card
    copies: int
    closed: bool
    kind: Literal["shuttered"] = "shuttered"


@dataclass(frozen=True, slots=True)
class RollsAgain:
    seat: int
    kind: Literal["again"] = "again"


Event = Rolled | Paid | Unpaid | Played | Shuttered | RollsAgain

"""What really happened, for the views to put into words."""

from dataclasses import dataclass
from typing import Literal

from core.games.business_club.moves import Move
from core.games.business_club.state import Loan, Terms


@dataclass(frozen=True, slots=True)
class Played:
    """A player's move, and the money that they got from the bank by it (negative if they paid)."""

    seat: int
    move: Move
    cash: int = 0
    kind: Literal["played"] = "played"


@dataclass(frozen=True, slots=True)
class Taxed:
    seat: int
    amount: int
    kind: Literal["taxed"] = "taxed"


@dataclass(frozen=True, slots=True)
class Ticked:
    seat: int
    loan: Loan
    kind: Literal["ticked"] = "ticked"


@dataclass(frozen=True, slots=True)
class WentBankrupt:
    seat: int
    cash: int
    kind: Literal["bankrupt"] = "bankrupt"


@dataclass(frozen=True, slots=True)
class Dealt:
    seat: int
    partner: int
    terms: Terms
    kind: Literal["dealt"] = "dealt"


@dataclass(frozen=True, slots=True)
class OfferLapsed:
    seat: int
    kind: Literal["lapsed"] = "lapsed"


Event = Played | Taxed | Ticked | WentBankrupt | Dealt | OfferLapsed

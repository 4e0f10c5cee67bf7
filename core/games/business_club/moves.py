"""What a player or the bank can do, and why a move may be refused."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Literal

from core.games.business_club.data import Company
from core.games.business_club.edition import stored_unless
from core.games.business_club.state import Companies, Goods, Terms


@dataclass(frozen=True, slots=True)
class Trade:
    """A basket at the Market."""

    buy: Companies = ()
    sell: Companies = ()
    kind: Literal["trade"] = "trade"


@dataclass(frozen=True, slots=True)
class Extract:
    mine: Company
    kind: Literal["extract"] = "extract"


@dataclass(frozen=True, slots=True)
class Produce:
    factory: Company
    amount: int
    kind: Literal["produce"] = "produce"


@dataclass(frozen=True, slots=True)
class Sell:
    store: Company
    goods: Goods
    kind: Literal["sell"] = "sell"


@dataclass(frozen=True, slots=True)
class Borrow:
    amount: int
    kind: Literal["borrow"] = "borrow"


@dataclass(frozen=True, slots=True)
class Repay:
    kind: Literal["repay"] = "repay"


@dataclass(frozen=True, slots=True)
class Crisis:
    kind: Literal["crisis"] = "crisis"


@dataclass(frozen=True, slots=True)
class Assessment:
    kind: Literal["assessment"] = "assessment"


@dataclass(frozen=True, slots=True)
class Audit:
    kind: Literal["audit"] = "audit"


@dataclass(frozen=True, slots=True)
class Pass:
    """Go to the Club or stay there, and end the turn."""

    kind: Literal["pass"] = "pass"


@dataclass(frozen=True, slots=True)
class Post:
    """Leave a standing offer (None takes it down), and end the turn."""

    terms: Terms | None
    kind: Literal["post"] = "post"


@dataclass(frozen=True, slots=True)
class Take:
    """Accept a rival's standing offer."""

    seat: int
    kind: Literal["take"] = "take"


@dataclass(frozen=True, slots=True)
class Offer:
    to: int
    terms: Terms
    kind: Literal["offer"] = "offer"


@dataclass(frozen=True, slots=True)
class Accept:
    kind: Literal["accept"] = "accept"


class Objection(StrEnum):
    """Why a computer turns an offer down at any price."""

    NOT_HELD = auto()
    NO_CASH = auto()
    NO_USE = auto()
    NEEDED = auto()
    NO_GAIN = auto()
    LOAN = auto()
    ENDING = auto()
    HELPS_RIVAL = auto()
    BUSY = auto()  # not worth a turn on the Club
    STANDING_OFFER = auto()  # its own is better


@dataclass(frozen=True, slots=True)
class Decline:
    """A computer says why, or which terms the proposer should have offered. Neither changes the move."""

    why: Objection | None = field(default=None, compare=False, metadata=stored_unless(None))
    quote: Terms | None = field(default=None, compare=False, metadata=stored_unless(None))
    kind: Literal["decline"] = "decline"


@dataclass(frozen=True, slots=True)
class Counter:
    terms: Terms
    kind: Literal["counter"] = "counter"


@dataclass(frozen=True, slots=True)
class Withdraw:
    """Made by the proposer, while the other side is awaited."""

    kind: Literal["withdraw"] = "withdraw"


@dataclass(frozen=True, slots=True)
class Tick:
    """The bank's move, which opens a borrower's turn."""

    kind: Literal["tick"] = "tick"


Visit = Trade | Extract | Produce | Sell | Borrow | Repay | Crisis | Assessment | Audit
ClubMove = Pass | Post | Take | Offer
Answer = Accept | Decline | Counter | Withdraw
Move = Visit | ClubMove | Answer | Tick


class Refusal(StrEnum):
    NOT_NOW = auto()
    NO_STAYING = auto()
    CRISIS = auto()
    ASSESSMENT = auto()
    NO_MINE = auto()
    NO_FACTORY = auto()
    NO_STORE = auto()
    NO_WORK = auto()
    NO_RAW = auto()
    NO_GOODS = auto()
    NOT_OWNED = auto()
    BAD_AMOUNT = auto()
    NOT_FOR_SALE = auto()
    EMPTY_BASKET = auto()
    NO_CASH = auto()
    HAS_LOAN = auto()
    NO_LOAN = auto()
    NOT_AT_CLUB = auto()
    NO_OFFER = auto()
    NO_OFFERS_LEFT = auto()
    COUNTERED_ALREADY = auto()
    EMPTY_DEAL = auto()
    CANNOT_GIVE = auto()
    CANNOT_ASK = auto()

"""What the store and the worker have to tell a chat. The bot puts it into words."""

from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from core.table.record import tagged


@dataclass(frozen=True)
class ReviewDone:
    table: str
    seat: int | None
    language: str
    review: str
    """JSON, in the game's format."""
    kind: Literal["review"] = "review"


@dataclass(frozen=True)
class ReviewFailed:
    language: str
    kind: Literal["review_failed"] = "review_failed"


@dataclass(frozen=True)
class SetAside:
    """The chat's table could not be read."""

    kind: Literal["set_aside"] = "set_aside"


@dataclass(frozen=True)
class Halted:
    """The table has been paused by a fault."""

    language: str
    kind: Literal["halted"] = "halted"


@dataclass(frozen=True)
class Forgotten:
    """The user's data has been deleted."""

    language: str
    kind: Literal["forgotten"] = "forgotten"


Notice = ReviewDone | ReviewFailed | SetAside | Halted | Forgotten
NOTICE: TypeAdapter[Notice] = TypeAdapter(tagged(Notice))

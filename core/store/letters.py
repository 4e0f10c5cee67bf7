"""What the outbox holds: every message that is not a board."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from core.table.record import tagged


class Button(NamedTuple):
    text: str
    data: str
    """Callback data, or an https:// link."""
    style: str | None = None


Keyboard = list[list[Button]]


@dataclass(frozen=True)
class Page:
    """A text with buttons. It replaces the message `edit`, if that is given."""

    text: str
    keyboard: Keyboard
    edit: int | None = None
    kind: Literal["page"] = "page"


@dataclass(frozen=True)
class RecordFile:
    table: str
    language: str
    kind: Literal["record"] = "record"


@dataclass(frozen=True)
class ReviewDone:
    table: str
    seat: int | None
    language: str
    review: str
    """JSON, in the game's format."""
    kind: Literal["review"] = "review"


@dataclass(frozen=True)
class SetAside:
    kind: Literal["set_aside"] = "set_aside"


@dataclass(frozen=True)
class Retire:
    """Takes the buttons off an old board that could not be deleted."""

    message: int
    kind: Literal["retire"] = "retire"


@dataclass(frozen=True)
class ReviewFailed:
    language: str
    kind: Literal["review_failed"] = "review_failed"


@dataclass(frozen=True)
class Halted:
    """The table has been paused by a fault."""

    language: str
    kind: Literal["halted"] = "halted"


Letter = Page | RecordFile | ReviewDone | ReviewFailed | SetAside | Halted | Retire
LETTER: TypeAdapter[Letter] = TypeAdapter(tagged(Letter))

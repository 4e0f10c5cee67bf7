"""What the outbox holds: every message that is not a board."""

from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from bot.views.page import Page
from core.store.notices import Notice
from core.table.record import tagged


@dataclass(frozen=True)
class RecordFile:
    table: str
    language: str
    kind: Literal["record"] = "record"


@dataclass(frozen=True)
class RemoveButtons:
    """Takes the buttons off an old board that could not be deleted."""

    message: int
    kind: Literal["retire"] = "retire"


Outgoing = Page | RecordFile | RemoveButtons | Notice
OUTGOING: TypeAdapter[Outgoing] = TypeAdapter(tagged(Outgoing))

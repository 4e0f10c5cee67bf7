"""What the outbox holds: every message that is not a board."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from bot.views.drawing.ratings import Course, Top
from bot.views.page import Page
from core.store.queues.notices import Notice
from core.table.record import tagged


@dataclass(frozen=True)
class RecordFile:
    table: str
    language: str
    kind: Literal["record"] = "record"


@dataclass(frozen=True)
class StandingsFile:
    tournament: str
    language: str
    kind: Literal["standings"] = "standings"


@dataclass(frozen=True)
class RemoveButtons:
    """Takes the buttons off an old board that could not be deleted."""

    message: int
    kind: Literal["retire"] = "retire"


@dataclass(frozen=True)
class Illustrated:
    """A picture with a caption, or where none can be sent the whole text."""

    picture: Annotated[Top | Course, Field(discriminator="kind")]
    caption: str
    text: str
    language: str
    kind: Literal["illustrated"] = "illustrated"


Outgoing = Page | Illustrated | RecordFile | StandingsFile | RemoveButtons | Notice
OUTGOING: TypeAdapter[Outgoing] = TypeAdapter(tagged(Outgoing))

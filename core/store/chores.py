"""Work for the worker that belongs to no live table. Like a timer, a chore is data until it is done."""

from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from core.store import keys
from core.store.batch import Batch
from core.store.keys import Place
from core.table.record import tagged


@dataclass(frozen=True)
class CountResult:
    place: Place
    table: str
    kind: Literal["count"] = "count"


@dataclass(frozen=True)
class MakeReview:
    place: Place
    table: str
    seat: int | None
    language: str
    kind: Literal["review"] = "review"


Chore = CountResult | MakeReview
CHORE: TypeAdapter[Chore] = TypeAdapter(tagged(Chore))


def add_chore(batch: Batch, chore: Chore, now: float) -> None:
    """Reviews take seconds each, so they wait in a queue of their own."""
    queue = keys.REVIEWS if isinstance(chore, MakeReview) else keys.CHORES
    batch.add("ZADD", queue, "NX", now, CHORE.dump_json(chore))
    batch.ring(keys.WORKER_BELL)

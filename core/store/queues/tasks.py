"""Work for the worker that belongs to no live table. Like a timer, a task is data until it is done."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from core.store import keys
from core.store.keys import Place
from core.store.queues.notices import Notice
from core.store.queues.send_queue import add_notice
from core.store.server.batch import Batch, Writer
from core.store.server.connection import Redis
from core.table.record import tagged

MOST_SET_ASIDE = 1000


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
    """None for the result's card, which is about the whole table."""
    language: str
    kind: Literal["review"] = "review"


Task = CountResult | MakeReview
TASK: TypeAdapter[Task] = TypeAdapter(tagged(Task))


def add_task(batch: Batch, task: Task, now: float) -> None:
    """Queues a task, unless it waits already. Reviews take seconds, so they have a queue of their own."""
    batch.add(
        "ZADD", keys.REVIEWS if isinstance(task, MakeReview) else keys.TASKS, "NX", now, TASK.dump_json(task)
    )
    batch.wake(keys.WORKER_WAKEUP)


class Tasks:
    """`stored` is a task as its queue holds it."""

    def __init__(self, redis: Redis, now: Callable[[], float]) -> None:
        self._redis, self._now, self._writer = redis, now, Writer(redis)

    async def add(self, task: Task) -> None:
        add_task(batch := Batch(), task, self._now())
        await self._writer.write(batch)

    async def finish(self, stored: str) -> None:
        await self._redis.zrem(keys.TASKS, stored)

    async def finish_review(self, stored: str, place: Place, subject: str, notice: Notice) -> None:
        """Sends a review and ends its task in one write, so that asking again is never lost between them."""
        add_notice(batch := Batch(), place, subject, notice, self._now())
        batch.add("ZREM", keys.REVIEWS, stored)
        await self._writer.write(batch)

    async def set_aside(self, queue: str, stored: str) -> None:
        """Moves a task that keeps failing out of its queue."""
        (batch := Batch()).add("ZADD", keys.FAILED_TASKS, self._now(), stored)
        batch.add("ZREMRANGEBYRANK", keys.FAILED_TASKS, 0, -MOST_SET_ASIDE - 1)
        batch.add("EXPIRE", keys.FAILED_TASKS, keys.GAME_LIFE)
        batch.add("ZREM", queue, stored)
        await self._writer.write(batch)

    async def count_set_aside(self) -> int:
        return int(await self._redis.zcard(keys.FAILED_TASKS))

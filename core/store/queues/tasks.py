"""Scheduled tasks: whatever has a deadline and is no live table's.

Like a timer, a task is data until it is done.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from core.store import keys
from core.store.keys import Address
from core.store.server.batch import Batch, Writer
from core.store.server.connection import Redis
from core.table.record import tagged

MOST_SET_ASIDE = 1000


@dataclass(frozen=True)
class PublishOutcome:
    bot: int
    table: str
    kind: Literal["outcome"] = "outcome"


@dataclass(frozen=True)
class MakeReview:
    address: Address
    table: str
    seat: int | None
    """None for the result's card, which is about the whole table."""
    language: str
    told: bool = True
    """Whether the player has asked for it. Otherwise it only finds puzzles for them."""
    kind: Literal["review"] = "review"


@dataclass(frozen=True)
class WorkOutPar:
    bot: int
    day: int
    game: str
    kind: Literal["par"] = "par"


@dataclass(frozen=True)
class TellScore:
    """Of a daily challenge."""

    bot: int
    table: str
    kind: Literal["score"] = "score"


@dataclass(frozen=True)
class Remind:
    """Of the daily challenge."""

    bot: int
    user: int
    kind: Literal["remind"] = "remind"


@dataclass(frozen=True)
class PairSearches:
    """Goes on for as long as anybody waits for an opponent."""

    bot: int
    kind: Literal["pair"] = "pair"


@dataclass(frozen=True)
class SettleMatch:
    """Sees to those who were paired for a match that has closed."""

    home: Address
    table: str
    kind: Literal["match"] = "match"


@dataclass(frozen=True)
class RunTournament:
    """Without a cause, it goes on for as long as the tournament. With one, it is a single further step."""

    bot: int
    tournament: str
    cause: str = ""
    kind: Literal["tournament"] = "tournament"


@dataclass(frozen=True)
class ForgetUser:
    user: int
    address: Address
    """Where to say that it is done."""
    language: str
    kind: Literal["forget"] = "forget"


@dataclass(frozen=True)
class ShutOut:
    """Clears up after a user who has been banned."""

    bot: int
    user: int
    kind: Literal["ban"] = "ban"


@dataclass(frozen=True)
class FollowProfile:
    bot: int
    user: int
    name: str
    language: str | None
    """None if it is not known."""
    kind: Literal["profile"] = "profile"


@dataclass(frozen=True)
class RewriteFile:
    """Has Redis rewrite its append-only file, which holds deleted data until then."""

    period: int
    """All who ask within one period share the task."""
    kind: Literal["rewrite"] = "rewrite"


Analysis = MakeReview | WorkOutPar
"""These take seconds, so they have a queue of their own."""
Task = (
    Analysis
    | PublishOutcome
    | TellScore
    | Remind
    | PairSearches
    | SettleMatch
    | RunTournament
    | ForgetUser
    | ShutOut
    | FollowProfile
    | RewriteFile
)
TASK: TypeAdapter[Task] = TypeAdapter(tagged(Task))


def add_task(batch: Batch, task: Task, at: float, or_sooner: bool = False) -> None:
    """Schedules a task. An equal one that waits keeps its time, or with `or_sooner` takes the earlier."""
    batch.add("ZADD", _queue_of(task), "LT" if or_sooner else "NX", at, TASK.dump_json(task))
    batch.wake(keys.WORKER_WAKEUP)


def drop_task(batch: Batch, task: Task) -> None:
    batch.add("ZREM", _queue_of(task), TASK.dump_json(task))


def _queue_of(task: Task) -> str:
    return keys.REVIEWS if isinstance(task, Analysis) else keys.TASKS


class Tasks:
    """`stored` is a task as its queue holds it."""

    def __init__(self, redis: Redis, now: Callable[[], float]) -> None:
        self._redis, self._now, self._writer = redis, now, Writer(redis)

    async def add(self, task: Task, at: float | None = None) -> None:
        add_task(batch := Batch(), task, self._now() if at is None else at)
        await self._writer.write(batch)

    async def repeat(self, stored: str, at: float) -> None:
        """Has a task that has taken a step come due again. Its earlier failures no longer count."""
        (batch := Batch()).add("ZADD", keys.TASKS, "XX", at, stored)
        batch.add("DEL", keys.failures(stored))
        batch.wake(keys.WORKER_WAKEUP)
        await self._writer.write(batch)

    async def finish(self, stored: str) -> None:
        await self._redis.zrem(keys.TASKS, stored)

    async def write(self, batch: Batch) -> None:
        """Makes writes that begin or end a task together with what it is for."""
        await self._writer.write(batch)

    async def is_set_aside(self, task: Task) -> bool:
        return await self._redis.zscore(keys.FAILED_TASKS, TASK.dump_json(task)) is not None

    async def set_aside(self, queue: str, stored: str) -> None:
        """Moves a task that keeps failing out of its queue."""
        (batch := Batch()).add("ZADD", keys.FAILED_TASKS, self._now(), stored)
        batch.add("ZREMRANGEBYRANK", keys.FAILED_TASKS, 0, -MOST_SET_ASIDE - 1)
        batch.add("EXPIRE", keys.FAILED_TASKS, keys.GAME_LIFE)
        batch.add("ZREM", queue, stored)
        await self._writer.write(batch)

    async def drop_set_aside(self, naming: int) -> None:
        """Deletes those that name a user or their chat."""
        failed = await self._redis.zrange(keys.FAILED_TASKS, 0, -1)
        if own := [stored for stored in failed if b"%d" % naming in re.findall(rb"\d+", stored)]:
            await self._redis.zrem(keys.FAILED_TASKS, *own)

    async def count_set_aside(self) -> int:
        return int(await self._redis.zcard(keys.FAILED_TASKS))

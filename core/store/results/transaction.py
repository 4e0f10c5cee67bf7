"""How a subscriber reads an outcome: in one transaction with the mark that it has, so it can be run twice."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pydantic import TypeAdapter

from core.store import keys
from core.store.server.batch import Batch
from core.store.server.connection import Redis
from core.store.tables.archive import Archive, Archived
from core.table.model import AnyTable

Value = TypeVar("Value")


@dataclass(frozen=True)
class Transaction:
    """If anything read through it changes before its batch is written, the subscriber is run again."""

    pipe: Any
    """Its own connection. Waiting for a second one could use the pool up for good."""
    now: float
    ended: float
    """The game's end as a time of day."""
    batch: Batch = field(default_factory=Batch)

    async def get(self, key: str, name: str, shape: TypeAdapter[Value], default: Value) -> Value:
        await self.pipe.watch(key)
        return shape.validate_json(stored) if (stored := await self.pipe.hget(key, name)) else default

    def put(self, key: str, name: str, shape: TypeAdapter[Value], value: Value) -> None:
        self.batch.add("HSET", key, name, shape.dump_json(value))


Subscriber = Callable[[Transaction, Archived], Awaitable[None]]


def counted(table: AnyTable) -> dict[int, int]:
    """Gives the users in whose totals a closed table counts, by seat."""
    assert table.outcome
    seats = enumerate(zip(table.seats, table.outcome.placings, strict=True))
    return {
        at: seat.user for at, (seat, placing) in seats if seat.user is not None and placing.counts.in_totals
    }


def review_mark(seat: int) -> str:
    return f"review:{seat}"


class Outcomes:
    def __init__(self, redis: Redis, now: Callable[[], float], time_of_day: Callable[[float], float]) -> None:
        self._redis, self._now, self._time_of_day = redis, now, time_of_day

    async def is_reviewed(self, bot: int, table_id: str, seat: int) -> bool:
        return bool(await self._redis.hexists(keys.archived(bot, table_id), f"read:{review_mark(seat)}"))

    async def deliver(self, bot: int, table_id: str, name: str | None, subscriber: Subscriber) -> None:
        """Has the subscriber of this name read an archived game, unless it has. One with none always does."""
        key, mark = keys.archived(bot, table_id), f"read:{name}"

        async def once(pipe: Any) -> None:
            chat, done = await pipe.hmget(key, "chat", mark)
            if chat is None or done:
                return
            await pipe.watch(keys.of_chat(bot, int(chat), "moved"))
            if (game := await Archive(pipe).find(bot, table_id)) and game.table.assignment:
                await pipe.watch(keys.of_chat(bot, game.table.assignment.group, "moved"))
                game = await Archive(pipe).find(bot, table_id)
            if game:
                await subscriber(
                    transaction := Transaction(pipe, self._now(), self._time_of_day(game.table.moved)), game
                )
                if name:
                    transaction.batch.add("HSET", key, mark, 1)
                transaction.batch.add_to(pipe)

        await self._redis.transaction(once, key)

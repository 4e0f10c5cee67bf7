"""Stored careers and head-to-head records."""

from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter

from core.store import keys
from core.store.server.connection import Redis
from core.table.careers import Career, Rivalry, rivalries
from core.table.model import AnyTable
from core.table.results import Rating

MOST_RIVALS = 50
CAREER, RIVALRY = TypeAdapter(Career), TypeAdapter(Rivalry)

Command = tuple[Any, ...]


class Careers:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def of(self, bot: int, user: int) -> dict[str, Career]:
        """Gives the user's careers, by game."""
        stored = await self._redis.hgetall(keys.of_user(bot, user, "careers"))
        return {game.decode(): CAREER.validate_json(each) for game, each in stored.items()}

    async def rivals_of(self, bot: int, user: int) -> dict[int, Rivalry]:
        stored = await self._redis.hgetall(_rivals(bot, user))
        return {int(rival): RIVALRY.validate_json(each) for rival, each in stored.items()}

    async def forget(self, bot: int, user: int) -> None:
        """Takes the user out of other people's records. Each record is kept by both or by neither."""
        for rival in await self.rivals_of(bot, user):
            await self._redis.hdel(_rivals(bot, rival), user)


async def career_writes(
    pipe: Any, bot: int, table: AnyTable, before: Mapping[int, Rating], after: Mapping[int, Rating]
) -> list[Command]:
    """Reads through a transaction, and gives what a result has it write."""
    writes: list[Command] = []
    for user, rating in after.items() if not table.assisted else ():
        await pipe.watch(key := keys.of_user(bot, user, "careers"))
        career = (await Careers(pipe).of(bot, user)).get(table.game, Career())
        career = career.after(table, table.seat_of(user), before.get(user, Rating()), rating)
        writes.append(("HSET", key, table.game, CAREER.dump_json(career)))
    for user in after:
        met = {
            table.seats[rival].user: rival for seat, rival in rivalries(table) if seat == table.seat_of(user)
        }
        writes += await _rival_writes(pipe, bot, table, user, met) if met else []
    return writes


async def _rival_writes(
    pipe: Any, bot: int, table: AnyTable, user: int, met: Mapping[Any, int]
) -> list[Command]:
    """`met` has the rivals' seats, by user."""
    await pipe.watch(key := _rivals(bot, user))
    known = await Careers(pipe).rivals_of(bot, user)
    writes: list[Command] = [
        (
            "HSET",
            key,
            rival,
            RIVALRY.dump_json(known.get(rival, Rivalry()).after(table, table.seat_of(user), seat)),
        )
        for rival, seat in met.items()
    ]
    others = sorted(known.keys() - met.keys(), key=lambda rival: -known[rival].last_played)
    for rival in others[MOST_RIVALS - len(met) :]:
        writes += [("HDEL", key, rival), ("HDEL", _rivals(bot, rival), user)]
    return writes


def _rivals(bot: int, user: int) -> str:
    return keys.of_user(bot, user, "rivals")

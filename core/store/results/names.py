"""Changing the name that stands beside a user's results."""

from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from core.games import GAMES
from core.store import keys
from core.store.daily import own_key
from core.store.keys import Address
from core.store.results.careers import RIVALRY, Careers
from core.store.results.ratings import RATING
from core.store.results.seasons import month_and_user, season_key
from core.store.server.connection import Redis
from core.store.tables.archive import Archive


async def rename(redis: Redis, bot: int, user: int, name: str) -> None:
    """The overall ratings come last, since their names tell whether there is anything left to do."""
    for chat in await redis.smembers(keys.of_user(bot, user, "rated_in")):
        group = Address(bot, await Archive(redis).current_id(bot, int(chat)))
        for game in GAMES:
            await _rename_in(redis, group.key(f"ratings:{game}"), str(user), RATING, name)
            for field in await redis.hkeys(season := season_key(group, game)):
                if month_and_user(field)[1] == user:
                    await _rename_in(redis, season, field.decode(), RATING, name)
    for rival in await Careers(redis).rivals_of(bot, user):
        await _rename_in(redis, keys.of_user(bot, rival, "rivals"), str(user), RIVALRY, name)
    await _rename_for_daily(redis, own_key(bot, user), name)
    for game in GAMES:
        await _rename_in(redis, keys.of_user(bot, user, "ratings"), game, RATING, name)


async def _rename_for_daily(redis: Redis, key: str, name: str) -> None:
    async def write(pipe: Any) -> None:
        if await pipe.hexists(key, "name"):
            pipe.multi()
            pipe.hset(key, "name", name)

    await redis.transaction(write, key)


async def _rename_in(redis: Redis, key: str, field: str, shape: TypeAdapter[Any], name: str) -> None:
    async def write(pipe: Any) -> None:
        if stored := await pipe.hget(key, field):
            pipe.multi()
            pipe.hset(key, field, shape.dump_json(replace(shape.validate_json(stored), name=name)))

    await redis.transaction(write, key)

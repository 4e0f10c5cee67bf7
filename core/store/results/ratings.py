"""Stored ratings: each user's overall, and each group's own."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from pydantic import TypeAdapter

from core.games import GAMES
from core.store import keys
from core.store.keys import Place
from core.store.results.careers import Command, career_writes
from core.store.results.seasons import month_and_user, month_of, pruning, season_field, season_key
from core.store.server.connection import Redis
from core.store.tables.archive import Archive
from core.table.model import AnyTable
from core.table.results import Rating, rate

HISTORY = 10
RATING = TypeAdapter(Rating)

Ladder = Mapping[int, tuple[str, str]]
"""The key and field of each user's rating."""


class Ratings:
    def __init__(self, redis: Redis, time_of_day: Callable[[float], float]) -> None:
        self._redis, self._time_of_day = redis, time_of_day

    async def overall(self, bot: int, user: int) -> dict[str, Rating]:
        """Gives the user's ratings from all chats, by game."""
        stored = await self._redis.hmget(keys.of_user(bot, user, "ratings"), *GAMES)
        return {game: RATING.validate_json(each) for game, each in zip(GAMES, stored, strict=True) if each}

    async def in_group(self, chat: Place, user: int) -> dict[str, Rating]:
        """Gives the user's ratings in a group, by game."""
        stored = {game: await self._redis.hget(chat.key(f"ratings:{game}"), user) for game in GAMES}
        return {game: RATING.validate_json(each) for game, each in stored.items() if each}

    async def top(self, chat: Place, game: str) -> list[Rating]:
        """Gives a group's rated players, best first."""
        return _ranked(await self._redis.hvals(chat.key(f"ratings:{game}")))

    async def top_of_month(self, chat: Place, game: str, month: int) -> list[Rating]:
        """Gives the same by the games of one month alone."""
        stored = await self._redis.hgetall(season_key(chat, game))
        return _ranked(each for field, each in stored.items() if month_and_user(field)[0] == month)

    async def members(self, chat: Place) -> set[int]:
        """Gives the users who have a result in a group."""
        return {int(user) for game in GAMES for user in await self._redis.hkeys(chat.key(f"ratings:{game}"))}

    async def count_result(self, bot: int, table_id: str) -> None:
        """Adds a result to ratings and histories. The mark that it was counted is part of the same write."""
        key = keys.archived(bot, table_id)

        async def once(pipe: Any) -> None:
            # On the transaction's own connection: waiting for a second one could use the pool up for good.
            archive = Archive(pipe)
            game = None if await pipe.hexists(key, "counted") else await archive.find(bot, table_id)
            if game is None:
                return
            table, users = game.table, game.table.users
            overall: Ladder = {user: (keys.of_user(bot, user, "ratings"), table.game) for user in users}
            before = await _read(pipe, overall)
            after = rate(table, before)
            writes = _writes(overall, after) + await career_writes(pipe, bot, table, before, after)
            histories = [keys.of_user(bot, user, "history") for user in users]
            if table.in_group:
                await pipe.watch(keys.of_chat(bot, game.chat, "moved"))
                chat = Place(bot, await archive.current_id(bot, game.chat))
                writes += await self._group_writes(pipe, chat, table)
                histories.append(chat.key("history"))
            pipe.multi()
            pipe.hset(key, "counted", 1)
            for write in writes:
                pipe.execute_command(*write)
            for history in histories:
                pipe.lpush(history, table_id).ltrim(history, 0, HISTORY - 1).expire(history, keys.GAME_LIFE)

        await self._redis.transaction(once, key)

    async def _group_writes(self, pipe: Any, chat: Place, table: AnyTable) -> list[Command]:
        month, game, users = month_of(self._time_of_day(table.moved)), table.game, table.users
        writes: list[Command] = [
            ("SADD", keys.of_user(chat.bot, user, "rated_in"), chat.chat) for user in users
        ]
        for ladder in (
            {user: (chat.key(f"ratings:{game}"), str(user)) for user in users},
            {user: (season_key(chat, game), season_field(month, user)) for user in users},
        ):
            writes += _writes(ladder, rate(table, await _read(pipe, ladder)))
        return writes + await pruning(pipe, chat, game, month)


def _ranked(stored: Iterable[bytes]) -> list[Rating]:
    rated = (rating for rating in map(RATING.validate_json, stored) if rating.rated)
    return sorted(rated, key=lambda rating: (-rating.points, -rating.wins, rating.name))


async def _read(pipe: Any, ladder: Ladder) -> dict[int, Rating]:
    before = {}
    for user, (key, field) in ladder.items():
        await pipe.watch(key)
        if stored := await pipe.hget(key, field):
            before[user] = RATING.validate_json(stored)
    return before


def _writes(ladder: Ladder, ratings: Mapping[int, Rating]) -> list[Command]:
    return [("HSET", *ladder[user], RATING.dump_json(rating)) for user, rating in ratings.items()]

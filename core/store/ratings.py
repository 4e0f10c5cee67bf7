"""Stored ratings: each user's overall, and each group's own."""

from typing import Any

from pydantic import TypeAdapter

from core.games import GAMES
from core.store import keys
from core.store.archive import Archive
from core.store.connection import Redis
from core.store.keys import Place
from core.table.model import AnyTable
from core.table.results import Rating, rate

HISTORY = 10
RATING = TypeAdapter(Rating)


class Ratings:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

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
        ratings = map(RATING.validate_json, await self._redis.hvals(chat.key(f"ratings:{game}")))
        return sorted((rating for rating in ratings if rating.rated), key=lambda rating: -rating.points)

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
            await pipe.watch(keys.of_chat(bot, game.chat, "moved"))
            chat = Place(bot, await archive.current_id(bot, game.chat))
            ladders = [{user: (keys.of_user(bot, user, "ratings"), table.game) for user in users}]
            histories = [keys.of_user(bot, user, "history") for user in users]
            if table.in_group:
                ladders.append({user: (chat.key(f"ratings:{table.game}"), str(user)) for user in users})
                histories.append(chat.key("history"))
            writes = [write for ladder in ladders for write in await _new_ratings(pipe, table, ladder)]
            pipe.multi()
            pipe.hset(key, "counted", 1)
            for write in writes:
                pipe.hset(*write)
            for history in histories:
                pipe.lpush(history, table_id).ltrim(history, 0, HISTORY - 1).expire(history, keys.GAME_LIFE)
            for user in users if table.in_group else ():
                pipe.sadd(keys.of_user(bot, user, "rated_in"), chat.chat)

        await self._redis.transaction(once, key)


async def _new_ratings(
    pipe: Any, table: AnyTable, ladder: dict[int, tuple[str, str]]
) -> list[tuple[str, str, bytes]]:
    """Gives the key, field and value to write for each user. `ladder` has each one's key and field."""
    before = {}
    for user, (key, field) in ladder.items():
        await pipe.watch(key)
        if stored := await pipe.hget(key, field):
            before[user] = RATING.validate_json(stored)
    return [(*ladder[user], RATING.dump_json(rating)) for user, rating in rate(table, before).items()]

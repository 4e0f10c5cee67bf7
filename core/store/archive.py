"""Games that have ended, their logs, and the ratings that come of them."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from core.games import GAMES
from core.store import keys
from core.store.connection import Redis
from core.store.formats import TABLE_FIELDS, Unreadable, formats, read_table
from core.store.keys import Place
from core.table.model import AnyEntry, AnyTable
from core.table.results import Rating, rate

log = logging.getLogger(__name__)

HISTORY = 10
RATING = TypeAdapter(Rating)


@dataclass(frozen=True)
class Archived:
    table: AnyTable
    chat: int


class Archive:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def find(self, bot: int, table_id: str) -> Archived | None:
        chat, *stored = await self._redis.hmget(keys.archived(bot, table_id), "chat", *TABLE_FIELDS)
        if chat is None:
            return None
        try:
            return Archived(read_table(*stored), await self.current_id(bot, int(chat)))
        except Unreadable as error:
            log.error("unreadable archived game %s: %s", table_id, error)
            return None

    async def current_id(self, bot: int, chat: int) -> int:
        """A group gets a new id when it becomes a supergroup."""
        return int(await self._redis.get(keys.of_chat(bot, chat, "moved")) or chat)

    async def log(self, bot: int, table: AnyTable) -> tuple[Any, list[AnyEntry]] | None:
        """The opening position and the moves."""
        lines, stored = (
            await self._redis.lrange(keys.log(bot, table.id), 0, table.logged),
            formats(table.game),
        )
        if not lines:
            return None
        return stored.state.validate_json(lines[0]), [stored.entry.validate_json(line) for line in lines[1:]]

    async def history(self, place: Place) -> list[AnyTable]:
        """A group's recent games, newest first. In a private chat, the user's from all chats."""
        key = keys.of_user(place.bot, place.chat, "history") if place.private else place.key("history")
        found = [await self.find(place.bot, game.decode()) for game in await self._redis.lrange(key, 0, -1)]
        return [game.table for game in found if game]

    async def ratings_of(self, bot: int, user: int) -> dict[str, Rating]:
        stored = await self._redis.hgetall(keys.of_user(bot, user, "ratings"))
        return {
            game: RATING.validate_json(stored[game.encode()]) for game in GAMES if game.encode() in stored
        }

    async def ratings_in(self, place: Place, user: int) -> dict[str, Rating]:
        """The user's ratings in a group, by game."""
        stored = {game: await self._redis.hget(place.key(f"ratings:{game}"), user) for game in GAMES}
        return {game: RATING.validate_json(rating) for game, rating in stored.items() if rating}

    async def top(self, place: Place, game: str) -> list[Rating]:
        ratings = map(RATING.validate_json, await self._redis.hvals(place.key(f"ratings:{game}")))
        return sorted((rating for rating in ratings if rating.rated), key=lambda rating: -rating.points)

    async def count(self, bot: int, table_id: str) -> None:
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
            place = Place(bot, await archive.current_id(bot, game.chat))
            ladders = [{user: (keys.of_user(bot, user, "ratings"), table.game) for user in users}]
            histories = [keys.of_user(bot, user, "history") for user in users]
            if not place.private:
                ladders.append({user: (place.key(f"ratings:{table.game}"), str(user)) for user in users})
                histories.append(place.key("history"))
            writes = [write for ladder in ladders for write in await _rate(pipe, table, ladder)]
            pipe.multi()
            pipe.hset(key, "counted", 1)
            for write in writes:
                pipe.hset(*write)
            for history in histories:
                pipe.lpush(history, table_id).ltrim(history, 0, HISTORY - 1).expire(history, keys.GAME_LIFE)
            for user in () if place.private else users:
                pipe.sadd(keys.of_user(bot, user, "rated_in"), place.chat)

        await self._redis.transaction(once, key)


async def _rate(
    pipe: Any, table: AnyTable, ladder: dict[int, tuple[str, str]]
) -> Sequence[tuple[str, str, bytes]]:
    """`ladder` gives the key and field of each user's rating."""
    before = {}
    for user, (key, field) in ladder.items():
        await pipe.watch(key)
        if stored := await pipe.hget(key, field):
            before[user] = RATING.validate_json(stored)
    return [(*ladder[user], RATING.dump_json(rating)) for user, rating in rate(table, before).items()]

"""The bot's own lists: each user's entries, and a sorted set of those who are listed."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from core.games import GAMES
from core.results.public_lists import Entries, Entry, Ranking, after_match
from core.results.ratings import Rating
from core.store import keys
from core.store.results.ratings import Ratings
from core.store.results.seasons import month_of
from core.store.results.transaction import Transaction
from core.store.secret import secret_key
from core.store.server.batch import Batch
from core.store.server.connection import Redis
from core.store.strangers import tag_of
from core.store.tables.archive import Archived

ENTRIES = TypeAdapter(Entries)
BEST = 10


def own_key(bot: int, user: int) -> str:
    return keys.of_user(bot, user, "entries")


def _list(bot: int, game: str, month: int | None) -> str:
    return keys.of_bot(bot, f"top:{game}:{month or 'all'}")


def _in_lists(bot: int, game: str, entries: Entries) -> Iterator[tuple[str, Entry]]:
    yield _list(bot, game, entries.month), entries.monthly
    yield _list(bot, game, None), entries.all_time


def _set_lines(batch: Batch, bot: int, user: int, game: str, entries: Entries, is_listed: bool) -> None:
    for key, entry in _in_lists(bot, game, entries):
        if is_listed and not entry.opponents_lacking:
            batch.add("ZADD", key, entry.rating.points, user)
        else:
            batch.add("ZREM", key, user)
    batch.add("EXPIRE", _list(bot, game, entries.month), keys.GAME_LIFE)


class PublicLists:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def is_listed(self, bot: int, user: int) -> bool:
        return bool(await self._redis.hexists(own_key(bot, user), "listed"))

    async def set_listed(self, bot: int, user: int, is_listed: bool) -> None:
        key = own_key(bot, user)

        async def write(pipe: Any) -> None:
            (batch := Batch()).add(*(("HSET", key, "listed", 1) if is_listed else ("HDEL", key, "listed")))
            for game in GAMES:
                if stored := await pipe.hget(key, game):
                    _set_lines(batch, bot, user, game, ENTRIES.validate_json(stored), is_listed)
            batch.add_to(pipe)

        await self._redis.transaction(write, key)

    async def rankings(self, bot: int, user: int, game: str, month: int) -> list[Ranking]:
        """Gives the month's list, and that of all time."""
        rankings = []
        for key, own in _in_lists(bot, game, (await self._entries(bot, user, game)).in_month(month)):
            best = [
                await self._line(bot, int(each), game, key)
                for each in await self._redis.zrevrange(key, 0, BEST - 1)
            ]
            above = await self._redis.zcount(key, f"({own.rating.points}", "+inf")
            rankings.append(Ranking(best, own, above + 1))
        return rankings

    async def _entries(self, bot: int, user: int, game: str) -> Entries:
        return ENTRIES.validate_json(await self._redis.hget(own_key(bot, user), game) or "{}")

    async def _line(self, bot: int, user: int, game: str, key: str) -> Rating:
        """The name is that beside the overall rating, which follows its owner's changes."""
        entries = await self._entries(bot, user, game)
        entry = entries.all_time if key == _list(bot, game, None) else entries.monthly
        overall = await Ratings(self._redis).overall(bot, user)
        return replace(entry.rating, name=overall.get(game, Rating()).name)


async def add_to_public_lists(transaction: Transaction, game: Archived) -> None:
    table, bot, pipe = game.table, game.home.bot, transaction.pipe
    assert table.outcome
    if not (table.policy.strangers and table.winners and len(table.outcome.rated) == len(table.users) == 2):
        return
    secret = await pipe.get(secret_key(bot))
    before = [
        await transaction.get(own_key(bot, user), table.game, ENTRIES, Entries()) for user in table.users
    ]
    tags = [tag_of(secret, user) for user in table.users]
    after = after_match(table, before, tags, month_of(transaction.ended))
    for user, old, new in zip(table.users, before, after, strict=True):
        transaction.put(own_key(bot, user), table.game, ENTRIES, new)
        if old.month != new.month:  # a user stands in one month's list at most, to be found and erased
            transaction.batch.add("ZREM", _list(bot, table.game, old.month or new.month), user)
        is_listed = await pipe.hexists(own_key(bot, user), "listed")
        _set_lines(transaction.batch, bot, user, table.game, new, is_listed)

"""Each user's own mistakes, and their answers to puzzles."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from core.ai.review import Mistake
from core.games import GAMES
from core.puzzles.progress import AnyMistake, OwnMistake, StockProgress, Tally
from core.store import keys
from core.store.results.transaction import Transaction
from core.store.server.batch import Batch
from core.store.server.connection import Redis
from core.store.tables.listings import open_of
from core.table.model import AnyTable, Exercise
from core.table.record import tagged

MOST_MISTAKES = 20
"""In each game."""
_TALLY, _PROGRESS = TypeAdapter(Tally), TypeAdapter(StockProgress)


@cache
def _format(game: str) -> TypeAdapter[Any]:
    options, state, move, _ = GAMES[game].types
    return TypeAdapter(OwnMistake[options, state, tagged(move)])  # type: ignore[valid-type,misc]


def _mistakes(bot: int, user: int, game: str) -> str:
    return keys.of_user(bot, user, f"mistakes:{game}")


def mistake_name(table_id: str, number: int) -> str:
    return f"{table_id}.{number}"


class Puzzles:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def mistakes(self, bot: int, user: int, game: str) -> dict[str, AnyMistake]:
        stored = await self._redis.hgetall(_mistakes(bot, user, game))
        return {name.decode(): _format(game).validate_json(each) for name, each in stored.items()}

    async def tally(self, bot: int, user: int) -> Tally:
        stored = await self._redis.hget(keys.of_user(bot, user, "puzzles"), "tally")
        return _TALLY.validate_json(stored) if stored else Tally()

    async def progress(self, bot: int, user: int, game: str) -> StockProgress:
        stored = await self._redis.hget(keys.of_user(bot, user, "puzzles"), game)
        return _PROGRESS.validate_json(stored) if stored else StockProgress()

    async def note_answer(
        self, bot: int, table: AnyTable, is_right: bool, stock_size: int, now: float
    ) -> Tally:
        """Counts the answer to a table's exercise, only once. A review's steps are not in the tally."""
        exercise: Exercise[Any] | None = table.exercise
        assert exercise
        user, game, name = table.users[0], table.game, f"{table.id}.{table.prompt}"
        key, own = keys.of_user(bot, user, "puzzles"), _mistakes(bot, user, game)

        tables = open_of(bot, user)

        async def once(pipe: Any) -> Tally:
            tally = await Puzzles(pipe).tally(bot, user)
            if tally.last == name or not await pipe.sismember(
                tables, table.id
            ):  # or they are being forgotten
                return tally
            tally, batch = replace(tally if exercise.steps else tally.after(is_right), last=name), Batch()
            if isinstance(exercise.source, int):
                progress = (await Puzzles(pipe).progress(bot, user, game)).after(
                    exercise.source, is_right, stock_size
                )
                batch.add("HSET", key, game, _PROGRESS.dump_json(progress))
            elif stored := await pipe.hget(own, exercise.source):
                mistake = _format(game).validate_json(stored).after(is_right, now)
                batch.add("HSET", own, exercise.source, _format(game).dump_json(mistake))
            batch.add("HSET", key, "tally", _TALLY.dump_json(tally))
            batch.add("EXPIRE", key, keys.SETTINGS_LIFE)
            batch.add_to(pipe)
            return tally

        tally: Tally = await self._redis.transaction(once, key, own, tables, value_from_callable=True)
        return tally


async def keep_mistakes(
    transaction: Transaction, bot: int, user: int, table: AnyTable, found: Sequence[Mistake[Any, Any]]
) -> None:
    """Adds a review's mistakes, and drops the oldest. One that is known keeps its day."""
    key, now, batch = _mistakes(bot, user, table.game), transaction.now, transaction.batch
    await transaction.pipe.watch(key)
    known = await Puzzles(transaction.pipe).mistakes(bot, user, table.game)
    for number, each in enumerate(found):
        name = mistake_name(table.id, number)
        due = known.pop(name).due if name in known else now if each.clear else None
        mistake = OwnMistake(table.setup.options, each.state, each.played, each.better, now, due)
        batch.add("HSET", key, name, _format(table.game).dump_json(mistake))
    for name in sorted(known, key=lambda name: (-known[name].found, name))[MOST_MISTAKES - len(found) :]:
        batch.add("HDEL", key, name)
    batch.add("EXPIRE", key, keys.GAME_LIFE)

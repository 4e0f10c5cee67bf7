"""The daily challenges: each day's scores and par, and what each user has done."""

from collections.abc import Sequence
from math import ceil

from pydantic import TypeAdapter

from core.daily.challenges import RULES, day_of, score_at
from core.daily.reminders import Reminder
from core.daily.standings import Standing
from core.daily.streaks import Streak
from core.store import keys
from core.store.keys import Address
from core.store.queues.tasks import TellScore, add_task
from core.store.results.transaction import Transaction, counted
from core.store.server.batch import Batch, Writer
from core.store.server.connection import Redis
from core.store.tables.archive import Archived
from core.table.clocks import DAY
from core.table.model import Kind

DAYS_KEPT = 4
MOST_MEMBERS = 200
STREAK, REMINDER = TypeAdapter(Streak), TypeAdapter(Reminder)


def own_key(bot: int, user: int) -> str:
    return keys.of_user(bot, user, "daily")


def _scores(bot: int, day: int, game: str) -> str:
    return keys.of_bot(bot, f"daily:{day}:{game}")


def _spent(bot: int, user: int, day: int, game: str) -> str:
    return keys.of_user(bot, user, f"spent:{day}:{game}")


class Daily:
    def __init__(self, redis: Redis) -> None:
        self._redis, self._writer = redis, Writer(redis)

    async def par(self, bot: int, day: int, game: str) -> int | None:
        stored = await self._redis.get(f"{_scores(bot, day, game)}:par")
        return None if stored is None else int(stored)

    async def set_par(self, bot: int, day: int, game: str, par: int) -> None:
        await self._redis.set(f"{_scores(bot, day, game)}:par", par, nx=True, ex=DAYS_KEPT * DAY)

    async def attempt(self, bot: int, user: int, day: int, game: str) -> str | None:
        """Gives the id of the table that was last opened for the user's attempt."""
        stored = (await self._redis.hget(own_key(bot, user), f"attempt:{game}") or b"").decode()
        return stored.partition(" ")[2] if stored.startswith(f"{day} ") else None

    async def note_attempt(self, bot: int, user: int, day: int, game: str, table_id: str) -> None:
        await self._note(bot, user, {f"attempt:{game}": f"{day} {table_id}"})

    async def note_played(self, bot: int, user: int, day: int, language: str) -> None:
        """Notes what the reminder needs to know."""
        await self._note(bot, user, {"day": day, "language": language})

    async def _note(self, bot: int, user: int, fields: dict[str, str | int]) -> None:
        key = own_key(bot, user)
        await self._redis.pipeline().hset(key, mapping=fields).expire(key, keys.SETTINGS_LIFE).execute()

    async def is_spent(self, bot: int, user: int, day: int, game: str) -> bool:
        """Tells whether the user had an attempt before their data was deleted."""
        return bool(await self._redis.exists(_spent(bot, user, day, game)))

    async def language(self, bot: int, user: int) -> str:
        return (await self._redis.hget(own_key(bot, user), "language") or b"").decode()

    async def last_day(self, bot: int, user: int) -> int:
        """Gives the day of the user's last attempt, or 0."""
        return int(await self._redis.hget(own_key(bot, user), "day") or 0)

    async def standing(self, bot: int, user: int, day: int, game: str, score: int) -> Standing:
        """Each request takes the logarithm of the day's number of scores at most."""
        key = _scores(bot, day, game)
        pipe = self._redis.pipeline().zcard(key).zscore(key, user).zcount(key, "-inf", f"({score}")
        players, own, beaten = await pipe.execute()
        return Standing(game, day, score, await self.par(bot, day, game), players - (own is not None), beaten)

    async def streak(self, bot: int, user: int) -> Streak:
        stored = await self._redis.hget(own_key(bot, user), "streak")
        return STREAK.validate_json(stored) if stored else Streak()

    async def reminder(self, bot: int, user: int) -> Reminder | None:
        stored = await self._redis.hget(own_key(bot, user), "reminder")
        return REMINDER.validate_json(stored) if stored else None

    async def add_member(self, group: Address, user: int, now: float) -> None:
        _add_members(batch := Batch(), group, [user], now)
        await self._writer.write(batch)

    async def remove_member(self, group: Address, user: int) -> None:
        await self._redis.zrem(group.key("members"), user)

    async def scores_in(self, group: Address, day: int, game: str) -> list[tuple[str, int]]:
        """Gives the names and scores of a group's members, best first."""
        members = await self._redis.zrange(group.key("members"), 0, -1)
        scores = await self._redis.zmscore(_scores(group.bot, day, game), members) if members else []
        found = {
            int(user): int(score) for user, score in zip(members, scores, strict=True) if score is not None
        }
        pipe = self._redis.pipeline()
        for user in found:
            pipe.hget(own_key(group.bot, user), "name")
        names = [(name or b"").decode() for name in await pipe.execute()]
        return sorted(zip(names, found.values(), strict=True), key=lambda each: (-each[1], each[0]))

    async def forget(self, bot: int, user: int, unix_time: float) -> None:
        """Deletes the user's scores. That they have had today's attempt is kept until midnight."""
        today = day_of(unix_time)
        for game in RULES:
            if await self.attempt(bot, user, today, game):
                await self._redis.set(_spent(bot, user, today, game), 1, ex=ceil(DAY - unix_time % DAY))
            for day in range(today - DAYS_KEPT - 1, today + 2):  # with a day to spare for clocks that differ
                await self._redis.zrem(_scores(bot, day, game), user)


async def add_score(transaction: Transaction, game: Archived) -> None:
    """Counts a challenge for the day on which it was begun, and has its player told."""
    table, bot, batch = game.table, game.home.bot, transaction.batch
    if table.kind is not Kind.DAILY or table.day is None or not table.users:
        return
    if (score := score_at(table)) is None:
        return
    user, now = table.users[0], transaction.ended + transaction.now - table.moved
    if (life := ceil((table.day + DAYS_KEPT) * DAY - now)) > 0:
        batch.add("ZADD", scores := _scores(bot, table.day, table.game), "NX", score, user)
        batch.add("EXPIRE", scores, life)
    streak = await transaction.get(key := own_key(bot, user), "streak", STREAK, Streak())
    transaction.put(key, "streak", STREAK, streak.with_day(table.day))
    batch.add("HSET", key, "name", table.seats[table.seat_of(user)].name)
    batch.add("EXPIRE", key, keys.SETTINGS_LIFE)
    add_task(batch, TellScore(bot, table.id), transaction.now)


async def add_group_members(transaction: Transaction, game: Archived) -> None:
    """Those who play in a group have their daily scores shown there."""
    if game.table.group:
        stayed = [user for seat, user in counted(game.table).items() if game.table.seats[seat].present]
        _add_members(transaction.batch, game.home, stayed, transaction.now)


def _add_members(batch: Batch, group: Address, users: Sequence[int], now: float) -> None:
    key = group.key("members")
    for user in users:
        batch.add("ZADD", key, now, user)
        batch.add("SADD", keys.of_user(group.bot, user, "rated_in"), group.chat)
    batch.add("ZREMRANGEBYRANK", key, 0, -MOST_MEMBERS - 1)
    batch.add("EXPIRE", key, keys.GAME_LIFE)

"""Counts of how each bot is used: one hash for each day in UTC, which holds no name and no user's id.

A field is the bot's id, a `Count` and its labels, with colons between them.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from enum import StrEnum, auto

from core.daily.challenges import day_of
from core.store import keys
from core.store.server.batch import Batch
from core.store.server.connection import Redis
from core.table.clocks import DAY
from core.table.model import AnyTable

DAYS = 30
LIFE = (DAYS + 1) * DAY
EVERY_BOT = 0
"""Stands for the bot in what a worker counts of its own, since it serves them all."""

Counts = Counter[tuple[str, ...]]
"""By a `Count` and its labels."""


class Count(StrEnum):
    ACTIVE = auto()
    NEW = auto()
    BACK = auto()  # of the day's new users, by how many days later
    FIRST_GAMES = auto()
    BLOCKS = auto()
    ERRORS = auto()
    SENDS = auto()  # by the minute of the day
    # By game and kind:
    STARTED = auto()
    FINISHED = auto()
    ABANDONED = auto()
    EXERCISES = auto()  # tables that are no games, when they start
    # By speed:
    MET = auto()  # and by the seconds waited
    LAPSED = auto()


def field(bot: int, what: Count, *labels: object) -> str:
    return ":".join(map(str, (bot, what, *labels)))


def add_count(batch: Batch, bot: int, unix_time: float, what: Count, *labels: object, by: int = 1) -> None:
    """It is as exact as the batch: a write that is made once counts once."""
    key = keys.usage(day_of(unix_time))
    batch.add("HINCRBY", key, field(bot, what, *labels), by)
    batch.add("EXPIRE", key, LIFE)


def count_wait(batch: Batch, bot: int, unix_time: float, speed: str, seconds: float | None) -> None:
    """Counts a request for an opponent that was met after so many seconds, or with None one that lapsed."""
    if seconds is None:
        add_count(batch, bot, unix_time, Count.LAPSED, speed)
    else:  # to two figures, so that a day has few fields however many people wait
        add_count(batch, bot, unix_time, Count.MET, speed, round(float(f"{max(0, seconds):.2g}")))


def count_table(batch: Batch, bot: int, unix_time: float, old: AnyTable | None, table: AnyTable) -> None:
    """Counts the start or the end that a commit makes. `old` is None for a new table. A lobby has neither."""
    if table.state is None:
        return
    if old is None or old.state is None:
        what = Count.STARTED if table.policy.is_game else Count.EXERCISES
        add_count(batch, bot, unix_time, what, table.game, table.kind)
    if table.outcome and (old is None or old.live) and table.policy.is_game:
        what = Count.FINISHED if table.outcome.ending.has_places else Count.ABANDONED
        add_count(batch, bot, unix_time, what, table.game, table.kind)


class Usage:
    def __init__(self, redis: Redis, unix_time: Callable[[], float]) -> None:
        self._redis, self._unix_time = redis, unix_time

    @property
    def today(self) -> int:
        return day_of(self._unix_time())

    async def read(self, day: int) -> dict[int, Counts]:
        """Gives a day's counts, by bot."""
        by_bot = defaultdict[int, Counts](Counter)
        for name, number in (await self._redis.hgetall(keys.usage(day))).items():
            bot, *key = name.decode().split(":")
            by_bot[int(bot)][tuple(key)] = int(number)
        return dict(by_bot)

"""Counts of how each bot is used: one hash for each day in UTC, which holds no name and no user's id.

A field is the bot's id, a `Count` and its labels, with colons between them.
"""

from enum import StrEnum, auto

from core.daily.challenges import day_of
from core.store import keys
from core.store.server.batch import Batch
from core.table.clocks import DAY

DAYS = 30
LIFE = (DAYS + 1) * DAY


class Count(StrEnum):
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

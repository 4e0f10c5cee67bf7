"""What the counts of use add up to, for the operator. The fields are those of `boardroom stats --json`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import accumulate

from core.store.store import Store
from core.store.usage import DAYS, EVERY_BOT, Count, Counts
from core.table.clocks import DAY


@dataclass(frozen=True)
class Games:
    game: str
    kind: str
    started: int
    finished: int
    abandoned: int


@dataclass(frozen=True)
class Exercises:
    """Tables that are no games, such as lessons. They are left when one likes, so no end is counted."""

    game: str
    kind: str
    started: int


@dataclass(frozen=True)
class Waits:
    speed: str
    met: int
    lapsed: int
    median_seconds: int | None
    """Of those that were met."""


@dataclass(frozen=True)
class Day:
    date: str
    active_users: int
    new_users: int
    back_after_day: float | None
    """The share of the new users who were active on the next day. None until that is over, or with none."""
    back_after_week: float | None
    """The same for the seventh day."""
    games: list[Games]
    exercises: list[Exercises]
    first_games_finished: int
    waits: list[Waits]
    blocks: int
    errors: int
    sends: int
    busiest_minute: str | None
    busiest_minute_sends: int


@dataclass(frozen=True)
class Report:
    """`games`, `exercises` and `waits` are those of all its days."""

    bot: int
    days: list[Day]
    """Oldest first, and today last."""
    games: list[Games]
    exercises: list[Exercises]
    waits: list[Waits]


async def reports(store: Store) -> list[Report]:
    """Gives one for each bot that has been used lately, or if none has, for each that has run."""
    today = store.usage.today
    stored = {day: await store.usage.read(day) for day in range(today - DAYS + 1, today + 1)}
    bots = {bot for by_bot in stored.values() for bot in by_bot} - {EVERY_BOT}
    return [_report(bot, stored, today) for bot in sorted(bots or await store.heartbeats.bots())]


async def today_of(store: Store, bot: int) -> Day:
    today = store.usage.today
    return _day(today, _of_bot(await store.usage.read(today), bot), today)


def _of_bot(by_bot: Mapping[int, Counts], bot: int) -> Counts:
    return by_bot.get(bot, Counter()) + by_bot.get(EVERY_BOT, Counter())


def _report(bot: int, stored: Mapping[int, Mapping[int, Counts]], today: int) -> Report:
    counts = {day: _of_bot(by_bot, bot) for day, by_bot in stored.items()}
    total: Counts = sum(counts.values(), Counter())
    days = [_day(day, each, today) for day, each in counts.items()]
    return Report(bot, days, _games(total), _exercises(total), _waits(total))


def _day(day: int, counts: Counts, today: int) -> Day:
    new, sends = (
        counts[Count.NEW,],
        {int(at): counts[Count.SENDS, at] for (at,) in _labels(counts, Count.SENDS)},
    )

    def share_back(after: int) -> float | None:
        return round(counts[Count.BACK, str(after)] / new, 3) if new and day + after < today else None

    busiest = max(sorted(sends), key=sends.__getitem__, default=None)
    return Day(
        date=datetime.fromtimestamp(day * DAY, UTC).date().isoformat(),
        active_users=counts[Count.ACTIVE,],
        new_users=new,
        back_after_day=share_back(1),
        back_after_week=share_back(7),
        games=_games(counts),
        exercises=_exercises(counts),
        first_games_finished=counts[Count.FIRST_GAMES,],
        waits=_waits(counts),
        blocks=counts[Count.BLOCKS,],
        errors=counts[Count.ERRORS,],
        sends=sum(sends.values()),
        busiest_minute=None if busiest is None else f"{busiest // 60:02}:{busiest % 60:02}",
        busiest_minute_sends=max(sends.values(), default=0),
    )


def _labels(counts: Counts, *names: Count) -> Sequence[tuple[str, ...]]:
    """Gives the labels that any of these has been counted with, so a new kind needs no code here."""
    return sorted({key[1:] for key in counts if key[0] in names})


def _games(counts: Counts) -> list[Games]:
    names = Count.STARTED, Count.FINISHED, Count.ABANDONED
    return [
        Games(game, kind, *(counts[name, game, kind] for name in names))
        for game, kind in _labels(counts, *names)
    ]


def _exercises(counts: Counts) -> list[Exercises]:
    return [
        Exercises(game, kind, counts[Count.EXERCISES, game, kind])
        for game, kind in _labels(counts, Count.EXERCISES)
    ]


def _waits(counts: Counts) -> list[Waits]:
    waits = []
    for speed in sorted({labels[0] for labels in _labels(counts, Count.MET, Count.LAPSED)}):
        met = {int(key[2]): number for key, number in counts.items() if key[:2] == (Count.MET, speed)}
        waits.append(Waits(speed, sum(met.values()), counts[Count.LAPSED, speed], _median(met)))
    return waits


def _median(how_often: Mapping[int, int]) -> int | None:
    values, total = sorted(how_often), sum(how_often.values())
    so_far = accumulate(how_often[value] for value in values)
    return next((value for value, seen in zip(values, so_far, strict=True) if 2 * seen >= total), None)

"""What is due for the worker, and whether everybody was there while a clock ran."""

from collections.abc import Callable

from core.store import keys
from core.store.batch import Batch, Writer
from core.store.chores import Chore, add_chore
from core.store.connection import Redis
from core.store.keys import Place
from core.store.letters import Letter
from core.store.mail import add_letter
from core.table.clocks import DAY

BEAT = 1.0
GAP = 3.5
# What was handed out comes due again after this long, unless the job has dealt with it.
RETRY = 4.0
MOST_SET_ASIDE = 1000
# Longer than any turn.
GAPS_LIFE = 2 * DAY

_TAKE = """
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'WITHSCORES', 'LIMIT', 0, ARGV[3])
for i = 1, #due, 2 do redis.call('ZADD', KEYS[1], ARGV[2], due[i]) end
return {due, redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2] or ''}
"""

# Keeps the ends of each gap. One that began before anything is known begins at 0.
_BEAT = """
local pulse, gaps, now = KEYS[1], KEYS[2], ARGV[1]
local last = redis.call('HGET', pulse, 'beat') or '0'
if tonumber(now) - tonumber(last) > tonumber(ARGV[2]) then
  redis.call('LPUSH', gaps, last .. ' ' .. now)
  redis.call('LTRIM', gaps, 0, 199)
  redis.call('EXPIRE', gaps, ARGV[3])
end
redis.call('HSET', pulse, 'beat', now)
redis.call('EXPIRE', pulse, ARGV[3])
"""


class Schedule:
    def __init__(self, redis: Redis, now: Callable[[], float]) -> None:
        self._redis, self._now, self._writer = redis, now, Writer(redis)
        self._take, self._beat = redis.register_script(_TAKE), redis.register_script(_BEAT)

    async def take_due(self, queue: str, most: int) -> tuple[list[tuple[str, float]], float | None]:
        """Timers or chores with the times at which they were due, and the time of the next."""
        now = self._now()
        due, upcoming = await self._take([queue], [now, now + RETRY, most])
        taken = [(item.decode(), float(at)) for item, at in zip(due[::2], due[1::2], strict=True)]
        return taken, float(upcoming) if upcoming else None

    async def add(self, chore: Chore) -> None:
        add_chore(batch := Batch(), chore, self._now())
        await self._writer.write(batch)

    async def postpone(self, queue: str, chore: str, seconds: float) -> None:
        await self._redis.zadd(queue, {chore: self._now() + seconds}, xx=True)

    async def finish(self, queue: str, chore: str) -> None:
        await self._redis.zrem(queue, chore)

    async def finish_review(self, chore: str, place: Place, subject: str, letter: Letter) -> None:
        """In one write, so that a review which is asked for again is either still to come or made anew."""
        add_letter(batch := Batch(), place, subject, letter, self._now())
        batch.add("ZREM", keys.REVIEWS, chore)
        await self._writer.write(batch)

    async def count_failure(self, item: str) -> int:
        """How often a timer or chore has failed, with less than a minute between one time and the next."""
        key = keys.failures(item)
        failures, _ = await self._redis.pipeline().incr(key).expire(key, 60).execute()
        return int(failures)

    async def set_aside(self, queue: str, chore: str) -> None:
        (batch := Batch()).add("ZADD", keys.FAILED_CHORES, self._now(), chore)
        batch.add("ZREMRANGEBYRANK", keys.FAILED_CHORES, 0, -MOST_SET_ASIDE - 1)
        batch.add("EXPIRE", keys.FAILED_CHORES, keys.GAME_LIFE)
        batch.add("ZREM", queue, chore)
        await self._writer.write(batch)

    async def chores_set_aside(self) -> int:
        return int(await self._redis.zcard(keys.FAILED_CHORES))

    async def live_tables(self) -> int:
        """Each has exactly one timer, if only to expire."""
        return int(await self._redis.zcard(keys.TIMERS))

    async def beat(self, bot: int | None) -> None:
        """The heartbeat of a bot, or with None of the workers."""
        await self._beat([_pulse(bot), _gaps(bot)], [self._now(), GAP, GAPS_LIFE])

    async def is_up(self, bot: int | None) -> bool:
        return self._now() - await self._last_beat(bot) <= GAP

    async def time_lost(self, bot: int, start: float, end: float) -> float:
        """For how long between the two times the bot or the workers were away."""
        lost, counted_to = 0.0, start
        for away, back in sorted([*await self._outages(bot), *await self._outages(None)]):
            lost += max(0, min(back, end) - max(away, counted_to))
            counted_to = max(counted_to, back)
        return lost

    async def _outages(self, bot: int | None) -> list[tuple[float, float]]:
        # The beat first: a gap that ends between the two requests is then seen twice, not missed.
        beat, now = await self._last_beat(bot), self._now()
        lines = [line.split() for line in await self._redis.lrange(_gaps(bot), 0, -1)]
        past = [(float(away), float(back)) for away, back in lines]
        return [*past, (beat, now)] if now - beat > GAP else past

    async def _last_beat(self, bot: int | None) -> float:
        return float(await self._redis.hget(_pulse(bot), "beat") or 0)


def _gaps(bot: int | None) -> str:
    return f"{_pulse(bot)}:gaps"


def _pulse(bot: int | None) -> str:
    return keys.WORKER_PULSE if bot is None else keys.of_bot(bot, "pulse")

"""What is due for the worker, and whether everybody was there while a clock ran."""

from collections.abc import Callable

from core.store import keys
from core.store.batch import Batch, Writer
from core.store.chores import Chore, add_chore
from core.store.connection import Redis

BEAT = 1.0
GAP = 3.5
# What was handed out comes due again after this long, unless the job has dealt with it.
RETRY = 4.0

_TAKE = """
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'WITHSCORES', 'LIMIT', 0, ARGV[3])
for i = 1, #due, 2 do redis.call('ZADD', KEYS[1], ARGV[2], due[i]) end
return {due, redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2] or ''}
"""

_BEAT = """
local last = tonumber(redis.call('HGET', KEYS[1], 'beat') or 0)
if tonumber(ARGV[1]) - last > tonumber(ARGV[2]) then redis.call('HSET', KEYS[1], 'back', ARGV[1]) end
redis.call('HSET', KEYS[1], 'beat', ARGV[1])
redis.call('EXPIRE', KEYS[1], 86400)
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

    async def postpone(self, chore: str, seconds: float) -> None:
        await self._redis.zadd(keys.CHORES, {chore: self._now() + seconds}, xx=True)

    async def finish(self, chore: str) -> None:
        await self._redis.zrem(keys.CHORES, chore)

    async def live_tables(self) -> int:
        """Each has exactly one timer, if only to expire."""
        return int(await self._redis.zcard(keys.TIMERS))

    async def beat(self, bot: int | None) -> None:
        """The heartbeat of a bot, or with None of the workers."""
        await self._beat([_pulse(bot)], [self._now(), GAP])

    async def up_since(self, bot: int | None) -> float | None:
        """When the last gap in a heartbeat ended. None while there is one."""
        beat, back = await self._redis.hmget(_pulse(bot), "beat", "back")
        return float(back) if beat and self._now() - float(beat) <= GAP else None

    async def had_outage(self, bot: int, since: float) -> bool:
        ups = [await self.up_since(bot), await self.up_since(None)]
        return any(up is None or up > since for up in ups)


def _pulse(bot: int | None) -> str:
    return keys.WORKER_PULSE if bot is None else keys.of_bot(bot, "pulse")

"""One time for all bots and workers, whatever their machines' clocks do."""

import time

from core.store import keys
from core.store.connection import Redis

# Redis's own clock, plus a shift that grows whenever that clock turns out to have been put back.
_READ = """
local expected, life = tonumber(ARGV[1]), ARGV[2]
local time, stored = redis.call('TIME'), redis.call('HMGET', KEYS[1], 'shift', 'last')
local shift = tonumber(stored[1]) or 0
local now = time[1] + time[2] / 1e6 + shift
expected = math.max(expected, tonumber(stored[2]) or 0)
if now < expected - 1 then shift, now = shift + expected - now, expected end
-- A Redis that takes no writes can still tell the time.
redis.pcall('HSET', KEYS[1], 'shift', string.format('%.6f', shift), 'last', string.format('%.6f', now))
redis.pcall('EXPIRE', KEYS[1], life)
return {string.format('%.6f', now), string.format('%.6f', shift)}
"""


class SharedClock:
    """Never steps back. A step forward of Redis's clock looks like an outage, and is made up for as one."""

    def __init__(self, redis: Redis) -> None:
        self._read = redis.register_script(_READ)
        self._offset, self._synced = time.time() - time.monotonic(), False
        self._shift = 0.0
        self.lead: float | None = None
        """How far this clock is ahead of the time of day, once a better source than Redis has told."""

    def now(self) -> float:
        return time.monotonic() + self._offset

    def time_of_day(self, moment: float) -> float:
        """A moment of this clock as Unix time, for people to read."""
        return moment - (self._shift if self.lead is None else self.lead)

    async def sync(self) -> None:
        asked = time.monotonic()
        reading = await self._read([keys.CLOCK], [self.now() if self._synced else 0, keys.GAME_LIFE])
        now, self._shift = map(float, reading)
        # It was read at some time during the request, so a slow request moves nothing.
        self._offset = min(max(self._offset, now - time.monotonic()), now - asked)
        self._synced = True

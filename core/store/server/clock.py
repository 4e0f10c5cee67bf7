"""One time for all bots and workers, whatever their machines' clocks do."""

import time

from core.store import keys
from core.store.server.connection import Redis
from core.store.server.script import Script


class SharedClock:
    """A clock that never steps back. A step forward of Redis's looks like an outage, and counts as one."""

    def __init__(self, redis: Redis) -> None:
        self._read = Script(redis, "core.store", "read_clock")
        self._offset, self._synced = time.time() - time.monotonic(), False
        self._shift = 0.0
        self.ahead_by: float | None = None
        """How far this clock is ahead of the time of day, once a better source than Redis has told."""

    def now(self) -> float:
        return time.monotonic() + self._offset

    def time_of_day(self, moment: float) -> float:
        """A moment of this clock as Unix time, for people to read."""
        return moment - (self._shift if self.ahead_by is None else self.ahead_by)

    async def sync(self) -> None:
        """Sets the clock by Redis."""
        asked = time.monotonic()
        reading = await self._read(
            [keys.CLOCK], expected=self.now() if self._synced else 0, life=keys.GAME_LIFE
        )
        now, self._shift = map(float, reading)
        # It was read at some time during the request, so a slow request moves nothing.
        self._offset = min(max(self._offset, now - time.monotonic()), now - asked)
        self._synced = True

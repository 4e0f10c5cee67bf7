"""Updates on their way to the bot, by long polling or by webhook."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count, islice

import aiohttp

from bot.playground.wire import ApiError, Json

BACKLOG = 100_000
# For so many seconds an update is kept while nobody confirms it.
LIFETIMES, LIFETIME = {"inline_query": 30, "callback_query": 150}, 24 * 3600
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
FIRST_RETRY = 0.05
SLOWEST_RETRY = 1.0
DELIVERY_TIMEOUT = aiohttp.ClientTimeout(total=10)


class Updates:
    def __init__(self) -> None:
        self.pending: deque[Json] = deque(maxlen=BACKLOG)
        self.allowed: list[str] = []
        self.repeats = 0
        self.clock: Callable[[], float] = time.monotonic
        self.webhook = ""
        self.webhook_set_at = -math.inf
        self.targets: list[str] = []
        self.last_error: str | None = None
        self.in_flight: list[Json] = []
        self._arrivals = {
            life: deque[tuple[float, int]](maxlen=BACKLOG) for life in (*LIFETIMES.values(), LIFETIME)
        }
        self._last_expired = dict.fromkeys(self._arrivals, 0)
        self._arrived = asyncio.Event()
        self._poller: object | None = None
        self._delivery: asyncio.Task[None] | None = None
        self._switching = asyncio.Lock()
        self._turns = count()

    def push(self, update_id: int, kind: str, payload: Json) -> None:
        if self.allowed and kind not in self.allowed:
            return
        update = {"update_id": update_id, kind: payload}
        self.pending.append(update)
        self._arrivals[_lifetime(update)].append((self.clock(), update_id))
        if self.repeats > 0:
            self.repeats -= 1
            self.pending.append(update)
        self._arrived.set()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        if self.webhook:
            raise ApiError(
                409,
                "Conflict: can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first",
            )
        while self.pending and (self.pending[0]["update_id"] < offset or 0 < -offset < len(self.pending)):
            self.pending.popleft()
        self._expire()
        self._poller = poller = object()
        self._dismiss_waiters()
        if not self.pending:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._arrived.wait()
        if self.webhook:
            raise ApiError(409, "Conflict: terminated by setWebhook request")
        if self._poller is not poller:
            raise ApiError(
                409,
                "Conflict: terminated by other getUpdates request; "
                "make sure that only one bot instance is running",
            )
        return list(islice(self.pending, limit))

    def count_waiting(self) -> int:
        self._expire()
        return sum(map(self._is_kept, [*self.pending, *self.in_flight]))

    async def set_webhook(self, url: str, secret: str = "", connections: int = 40) -> None:
        """Deliver to `url` from now on; to nobody if it is empty."""
        async with self._switching:
            if self._delivery:
                self._delivery.cancel()
                await asyncio.wait([self._delivery])
            self.webhook, self.last_error = url, None
            self._dismiss_waiters()
            self._delivery = asyncio.create_task(self._deliver(secret, connections)) if url else None

    def _expire(self) -> None:
        before = dict(self._last_expired)
        for life, arrivals in self._arrivals.items():
            while arrivals and arrivals[0][0] + life <= self.clock():
                _, self._last_expired[life] = arrivals.popleft()
        if self._last_expired != before:
            self.pending = deque(filter(self._is_kept, self.pending), BACKLOG)

    def _is_kept(self, update: Json) -> bool:
        return bool(update["update_id"] > self._last_expired[_lifetime(update)])

    def _dismiss_waiters(self) -> None:
        self._arrived.set()
        self._arrived = asyncio.Event()

    async def _deliver(self, secret: str, connections: int) -> None:
        headers = {SECRET_HEADER: secret} if secret else {}
        free = asyncio.Semaphore(connections)
        try:
            async with (
                aiohttp.ClientSession(headers=headers, timeout=DELIVERY_TIMEOUT) as client,
                asyncio.TaskGroup() as posts,
            ):
                while True:
                    await free.acquire()
                    self._expire()
                    while not self.pending:
                        self._arrived.clear()
                        await self._arrived.wait()
                    update = self.pending.popleft()
                    self.in_flight.append(update)
                    posts.create_task(self._insist(client, update, free))
        finally:
            # What the old webhook never accepted goes to whoever listens next.
            self.pending.extendleft(filter(self._is_kept, reversed(self.in_flight)))
            self.in_flight.clear()

    async def _insist(self, client: aiohttp.ClientSession, update: Json, free: asyncio.Semaphore) -> None:
        pause = FIRST_RETRY
        # Each update walks the targets by itself, so that a retry never meets the same dead one.
        for turn in count(next(self._turns)):
            targets = self.targets or [self.webhook]
            self._expire()
            if not self._is_kept(update) or await self._post(client, targets[turn % len(targets)], update):
                break
            await asyncio.sleep(pause)
            pause = min(2 * pause, SLOWEST_RETRY)
        self.in_flight.remove(update)
        free.release()

    async def _post(self, client: aiohttp.ClientSession, url: str, update: Json) -> bool:
        try:
            # A redirect could lead off this computer.
            async with client.post(url, json=update, allow_redirects=False) as response:
                await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            self.last_error = str(error) or "Read timeout expired"
            return False
        if 200 <= response.status < 300:
            return True
        self.last_error = f"Wrong response from the webhook: {response.status} {response.reason}"
        return False


def _lifetime(update: Json) -> int:
    return next((life for kind, life in LIFETIMES.items() if kind in update), LIFETIME)

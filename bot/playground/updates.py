"""Updates on their way to the bot, by long polling or by webhook."""

import asyncio
import math
import time
from collections import deque
from contextlib import suppress
from itertools import count, islice

import aiohttp

from bot.playground.wire import ApiError, Json

BACKLOG = 100_000
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
FIRST_RETRY = 0.05
SLOWEST_RETRY = 1.0
DELIVERY_TIMEOUT = aiohttp.ClientTimeout(total=10)


class Updates:
    def __init__(self) -> None:
        self.pending: deque[Json] = deque(maxlen=BACKLOG)
        self.allowed: list[str] = []
        self.repeats = 0
        self.lifetime = 24 * 3600.0
        self.webhook = ""
        self.webhook_set_at = -math.inf
        self.targets: list[str] = []
        self.last_error: str | None = None
        self.in_flight: list[Json] = []
        self._arrivals: deque[tuple[float, int]] = deque(maxlen=BACKLOG)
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
        self._arrivals.append((time.monotonic(), update_id))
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
        while self._arrivals and self._arrivals[0][0] <= time.monotonic() - self.lifetime:
            _, update_id = self._arrivals.popleft()
            while self.pending and self.pending[0]["update_id"] <= update_id:
                self.pending.popleft()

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
            self.pending.extendleft(reversed(self.in_flight))
            self.in_flight.clear()

    async def _insist(self, client: aiohttp.ClientSession, update: Json, free: asyncio.Semaphore) -> None:
        pause = FIRST_RETRY
        # Each update walks the targets by itself, so that a retry never meets the same dead one.
        for turn in count(next(self._turns)):
            targets = self.targets or [self.webhook]
            if await self._post(client, targets[turn % len(targets)], update):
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

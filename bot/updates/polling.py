"""Long polling that confirms an update only once it has been handled. aiogram's own confirms at once."""

import asyncio
import logging
from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramConflictError, TelegramRetryAfter
from aiogram.methods import TelegramMethod

from bot.delivery.errors import reason
from bot.updates.fields import KINDS, read_update
from bot.updates.queue import Handling, UpdateQueue

log = logging.getLogger(__name__)

POLL_SECONDS, ANSWER_SECONDS = 20, 8
# While an update is unconfirmed every poll returns at once, so the next waits for it, but only this long.
BATCH_SECONDS = 0.6
MOST_A_POLL = 100


class _GetUpdates(TelegramMethod[list[dict[str, Any]]]):
    """Gives the updates as JSON, so that each is read by itself."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str] = KINDS


class Poller:
    def __init__(self, bot: Bot, queue: UpdateQueue) -> None:
        self._bot, self._queue = bot, queue
        self._offset: int | None = None
        self._unconfirmed: dict[int, Handling] = {}
        self.receiving = True
        """False while players' taps cannot reach us."""
        self.is_behind = False
        """Whether Telegram may hold more updates than the last poll had room for."""

    async def run(self) -> None:
        while True:
            try:
                await self._poll()
            except Exception as error:  # whatever it is, the bot must not go deaf
                self.receiving = False
                if isinstance(error, TelegramConflictError):
                    log.error("another program is taking this bot's updates; several bots need WEBHOOK_URL")
                else:
                    log.warning("no updates from Telegram: %s", reason(error))
                await asyncio.sleep(error.retry_after if isinstance(error, TelegramRetryAfter) else 2)
            else:
                self.receiving = True
            if self._unconfirmed:
                await asyncio.wait(self._unconfirmed.values(), timeout=BATCH_SECONDS)
            self._confirm_handled()

    async def _poll(self) -> None:
        # After a failure, a short poll tells at once that Telegram is back.
        wait = POLL_SECONDS if self.receiving and not self.is_behind else 0
        updates = await self._bot(_GetUpdates(offset=self._offset, timeout=wait), wait + ANSWER_SECONDS)
        self.is_behind = len(updates) >= MOST_A_POLL
        for fields in updates:
            if fields["update_id"] not in self._unconfirmed:
                self._unconfirmed[fields["update_id"]] = self._queue.add(read_update(fields, self._bot))

    def _confirm_handled(self) -> None:
        """Moves the offset up to the first update that is still being handled: it confirms all before it."""
        for update_id, handling in list(self._unconfirmed.items()):
            if not handling.done():
                return
            del self._unconfirmed[update_id]
            self._offset = update_id + 1

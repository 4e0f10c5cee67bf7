"""Failures of the server itself, on demand."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus

from bot.playground.wire import ApiError, too_many_requests


@dataclass(frozen=True)
class Fault:
    """Answer with `status`, after `hang` seconds. If `applied`, the call takes effect all the same.

    With status 200 it is held: carried out after `hang` seconds, even if its client has given up.
    """

    status: int = 502
    retry_after: int = 1
    hang: float = 0
    applied: bool = False
    description: str | None = None

    def error(self) -> ApiError:
        if self.status == HTTPStatus.TOO_MANY_REQUESTS:
            return too_many_requests(self.retry_after)
        return ApiError(self.status, self.description or HTTPStatus(self.status).phrase)


Hook = Callable[[str, int | None], Fault | None]


@dataclass
class Plan:
    fault: Fault
    times: int
    method: str | None
    chat_id: int | None

    def covers(self, method: str, chat_id: int | None) -> bool:
        # Polling never stops, so it would use up any fault that is meant for something else.
        named = method == self.method if self.method else method != "getUpdates"
        return named and self.chat_id in (None, chat_id)


class Faults:
    def __init__(self) -> None:
        self.hook: Hook | None = None
        self.plans: list[Plan] = []
        self._released = asyncio.Event()

    def take(self, method: str, chat_id: int | None) -> Fault | None:
        for plan in self.plans:
            if plan.times > 0 and plan.covers(method, chat_id):
                plan.times -= 1
                if not plan.times:
                    self.plans.remove(plan)
                return plan.fault
        return self.hook(method, chat_id) if self.hook else None

    async def hang(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._released.wait()

    def clear(self) -> None:
        """Forget the plans and the hook, and end the requests that hang."""
        self.hook = None
        self.plans.clear()
        self._released.set()
        self._released = asyncio.Event()

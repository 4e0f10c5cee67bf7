"""Waiting for a condition without polling."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Changes:
    def __init__(self) -> None:
        self._waiting: dict[int | None, dict[asyncio.Future[Any], Callable[[], object]]] = {}
        self._due: set[int | None] = set()

    def announce(self, chat_id: int | None) -> None:
        """Have conditions checked once the running step is over, so that none sees half a change."""
        due = {key for key in (None, chat_id) if key in self._waiting}
        if due and not self._due:
            asyncio.get_running_loop().call_soon(self._check)
        self._due |= due

    async def until(self, predicate: Callable[[], T | None], chat_id: int | None = None) -> T:
        if value := predicate():
            return value
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        waiting = self._waiting.setdefault(chat_id, {})
        waiting[future] = predicate
        try:
            return await future
        finally:
            del waiting[future]
            if not waiting:
                del self._waiting[chat_id]

    def _check(self) -> None:
        due, self._due = self._due, set()
        for key in due:
            for future, predicate in list(self._waiting.get(key, {}).items()):
                if future.done():
                    continue
                try:
                    if value := predicate():
                        future.set_result(value)
                except Exception as error:
                    future.set_exception(error)

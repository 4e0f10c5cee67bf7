"""Callback queries that wait for their toast."""

import asyncio
import time
from dataclasses import dataclass

from bot.playground.markup import units
from bot.playground.wire import bad_request

TOAST_UNITS = 200


@dataclass(frozen=True)
class Answer:
    text: str = ""
    alert: bool = False
    url: str = ""


class Taps:
    def __init__(self) -> None:
        self.lifetime = 15.0
        self._open: dict[str, tuple[float, asyncio.Future[Answer]]] = {}

    def open(self, query_id: str) -> asyncio.Future[Answer]:
        self._expire()
        future: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._open[query_id] = time.monotonic(), future
        return future

    def answer(self, query_id: str, answer: Answer) -> None:
        self._expire()
        if query_id not in self._open:
            raise bad_request("query is too old and response timeout expired or query ID is invalid")
        if units(answer.text) > TOAST_UNITS:
            raise bad_request("MESSAGE_TOO_LONG")
        _, future = self._open.pop(query_id)
        if not future.done():
            future.set_result(answer)

    def _expire(self) -> None:
        cutoff = time.monotonic() - self.lifetime
        while self._open:
            query_id, (opened, _) = next(iter(self._open.items()))
            if opened > cutoff:
                return
            del self._open[query_id]

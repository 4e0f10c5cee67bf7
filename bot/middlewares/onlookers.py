"""Somebody without a seat cannot use up a group's sends while a game is on."""

from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import TelegramObject

from bot.middlewares import Data, Handler
from bot.middlewares.token_bucket import TokenBuckets
from core.service.request import Request
from core.table.model import Status

# Each answer is one of the group's twenty sends a minute.
BURST, PER_SECOND = 3.0, 1 / 20


class OnlookersMiddleware(BaseMiddleware):
    """Drops an onlooker's command if their bucket in `onlooker_buckets` is empty."""

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        request: Request = data["request"]
        if not (request.store.pacing and request.is_onlooker and request.table.status is Status.PLAYING):
            return await handler(event, data)
        buckets: TokenBuckets = data["onlooker_buckets"]
        if not buckets.take(onlooker := (request.address, request.by.user), 1):
            return None
        with buckets.refunded_on_error(onlooker, 1):
            return await handler(event, data)

"""Somebody without a seat cannot use up a group's sends while a game is on."""

from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import TelegramObject

from bot.handlers.context import UpdateContext
from bot.middlewares import Data, Handler
from bot.middlewares.token_bucket import TokenBuckets
from core.table.model import Status

# Each answer is one of the group's twenty sends a minute.
BURST, PER_SECOND = 3.0, 1 / 20


class OnlookersMiddleware(BaseMiddleware):
    """Drops an onlooker's command if their bucket in `onlooker_buckets` is empty."""

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        context: UpdateContext = data["context"]
        if not (context.store.pacing and context.is_onlooker and context.table.status is Status.PLAYING):
            return await handler(event, data)
        buckets: TokenBuckets = data["onlooker_buckets"]
        if not buckets.take(onlooker := (context.place, context.user_if_known), 1):
            return None
        with buckets.refunded_on_error(onlooker, 1):
            return await handler(event, data)

"""Whoever taps or sends a command counts as active on that day."""

from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import TelegramObject

from bot.middlewares import Data, Handler
from core.service import usage
from core.service.request import Request


class ActivityMiddleware(BaseMiddleware):
    """Comes before the handler, since what that stores would make a newcomer look like an old hand."""

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        request: Request = data["request"]
        if request.by.user is not None:
            await usage.note_active(request.service, request.address.bot, request.by.user)
        return await handler(event, data)

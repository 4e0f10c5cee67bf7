"""A player's name, and the language of their own chat, follow what Telegram says of them."""

from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import Message, TelegramObject

from bot.middlewares import Data, Handler
from core.service import profiles


class ProfilesMiddleware(BaseMiddleware):
    """Only a command is compared with the stored results, so a tap costs no request while nothing changes."""

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        await profiles.notice(data["request"], in_results_too=isinstance(event, Message))
        return await handler(event, data)

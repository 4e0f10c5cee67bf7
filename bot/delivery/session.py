"""aiogram's HTTP session, without the cost of results that nobody reads."""

import re
from typing import Any

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.methods import Response, TelegramMethod

_UNREAD = ("editMessage", "answerCallbackQuery")
_SUCCESS = re.compile(r'\{"ok": ?true,')
_DONE = Response[bool](ok=True, result=True)


class Session(AiohttpSession):
    def check_response(
        self, bot: Bot, method: TelegramMethod[Any], status_code: int, content: str
    ) -> Response[Any]:
        """An edit is answered with the whole message, whose models would be a tenth of the cost of a tap."""
        if method.__api_method__.startswith(_UNREAD) and status_code == 200 and _SUCCESS.match(content):
            return _DONE
        return super().check_response(bot, method, status_code, content)

"""aiogram's HTTP session, without the costs that every tap would pay for nothing."""

import json
import re
from typing import Any

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.methods import Response, TelegramMethod
from aiohttp import BytesPayload

_UNREAD = ("editMessage", "answerCallbackQuery")
_SUCCESS = re.compile(r'\{"ok": ?true,')
_DONE = Response[bool](ok=True, result=True)


def read_answer(content: str) -> Any:
    """Keeps of a sent message only what names it: the rest can quote rich text, which is slow to check."""
    match answer := json.loads(content):
        case {"result": {"message_id": message, "date": date, "chat": {"id": chat, "type": kind}}}:
            answer["result"] = {"message_id": message, "date": date, "chat": {"id": chat, "type": kind}}
    return answer


class Session(AiohttpSession):
    def build_form_data(self, bot: Bot, method: TelegramMethod[Any]) -> Any:
        """The same fields as JSON, unless there is a file: a board is slow to percent-encode."""
        files: dict[str, Any] = {}
        given = {name: self.prepare_value(value, bot, files) for name, value in method if value is not None}
        if files:
            return super().build_form_data(bot, method)
        body = json.dumps({name: value for name, value in given.items() if value})
        return BytesPayload(body.encode(), content_type="application/json")

    def check_response(
        self, bot: Bot, method: TelegramMethod[Any], status_code: int, content: str
    ) -> Response[Any]:
        """An edit is answered with the whole message, whose models would be a tenth of the cost of a tap."""
        if method.__api_method__.startswith(_UNREAD) and status_code == 200 and _SUCCESS.match(content):
            return _DONE
        return super().check_response(bot, method, status_code, content)

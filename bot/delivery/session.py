"""aiogram's session, with cheaper requests."""

from typing import Any

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.methods import TelegramMethod
from aiogram.types import InputFile
from aiohttp import StringPayload


class JsonSession(AiohttpSession):
    """Sends a request without a file as JSON. Encoding a board as a form is slow."""

    def build_form_data(self, bot: Bot, method: TelegramMethod[Any]) -> Any:
        files: dict[str, InputFile] = {}
        body = self.prepare_value(method.model_dump(exclude_none=True, warnings=False), bot, files)
        if files:
            return super().build_form_data(bot, method)
        return StringPayload(body, content_type="application/json")

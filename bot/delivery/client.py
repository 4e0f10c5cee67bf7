"""The aiogram client, and the few calls that the painter makes."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.methods import (
    EditMessageCaption,
    EditMessageMedia,
    EditMessageReplyMarkup,
    EditMessageText,
    SendDocument,
    SendMessage,
    SendPhoto,
    TelegramMethod,
)
from aiogram.types import BufferedInputFile, InputMediaPhoto, LinkPreviewOptions

from bot.delivery.errors import NotModified, classified
from bot.delivery.session import Session
from core.metrics import SENDS
from core.store.keys import Place
from core.store.letters import Keyboard

REQUEST_SECONDS = 8
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)

Result = TypeVar("Result")


def make_bot(token: str, api_url: str | None) -> Bot:
    api = TelegramAPIServer.from_base(api_url) if api_url else PRODUCTION
    # Enough connections that requests which hang in some chats leave room for the toasts of others.
    session = Session(api=api, limit=1000, timeout=REQUEST_SECONDS)
    return Bot(token, session, DefaultBotProperties(parse_mode="HTML"))


def markup(keyboard: Keyboard) -> Any:
    """Ready JSON, which aiogram passes on as it is. Its button models cost more than the move."""
    rows = [
        [
            {"text": text, "url" if data.startswith("https://") else "callback_data": data}
            | ({"style": style} if style else {})
            for text, data, style in row
        ]
        for row in keyboard
    ]
    return json.dumps({"inline_keyboard": rows}, separators=(",", ":"))


class Sender:
    """Sends to one place. Raises the errors of errors.py."""

    def __init__(self, bot: Bot, place: Place, before_send: Callable[[], Awaitable[None]]) -> None:
        self._bot, self._before_send = bot, before_send
        self._chat, self._topic = place.chat, place.topic or None
        self.sent = False

    async def send(
        self, text: str, keyboard: Keyboard, picture: bytes | None = None, silent: bool = False
    ) -> int:
        where: dict[str, Any] = {
            "chat_id": self._chat,
            "message_thread_id": self._topic,
            "disable_notification": silent,
        }
        if picture:
            return (
                await self._call(SendPhoto(photo=_file(picture), caption=text, **where), keyboard)
            ).message_id
        message = SendMessage(text=text, link_preview_options=_NO_PREVIEW, **where)
        return (await self._call(message, keyboard)).message_id

    async def send_file(self, name: str, content: bytes, caption: str) -> None:
        file = BufferedInputFile(content, name)
        await self._call(
            SendDocument(chat_id=self._chat, message_thread_id=self._topic, document=file, caption=caption),
            [],
        )

    async def edit_text(self, message: int, text: str, keyboard: Keyboard) -> None:
        edit = EditMessageText(
            chat_id=self._chat, message_id=message, text=text, link_preview_options=_NO_PREVIEW
        )
        await self._edit(edit, keyboard)

    async def edit_caption(self, message: int, text: str, keyboard: Keyboard) -> None:
        await self._edit(EditMessageCaption(chat_id=self._chat, message_id=message, caption=text), keyboard)

    async def edit_picture(self, message: int, text: str, keyboard: Keyboard, picture: bytes) -> None:
        media = InputMediaPhoto(media=_file(picture), caption=text)
        await self._edit(EditMessageMedia(chat_id=self._chat, message_id=message, media=media), keyboard)

    async def remove_buttons(self, message: int) -> None:
        await self._edit(EditMessageReplyMarkup(chat_id=self._chat, message_id=message), [])

    async def delete(self, message: int) -> None:
        with classified():
            await self._bot.delete_message(self._chat, message)

    async def _edit(self, method: TelegramMethod[Any], keyboard: Keyboard) -> None:
        with suppress(NotModified):
            await self._call(method, keyboard)

    async def _call(self, method: TelegramMethod[Result], keyboard: Keyboard) -> Result:
        if keyboard:
            method = method.model_copy(update={"reply_markup": markup(keyboard)})
        await self._before_send()
        self.sent = True
        SENDS.inc()
        with classified():
            return await self._bot(method)


def _file(picture: bytes) -> BufferedInputFile:
    return BufferedInputFile(picture, "board.png")

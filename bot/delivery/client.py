"""The aiogram client, and the few calls that the painter makes."""

import html
import json
import time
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
from aiogram.types import BufferedInputFile, InputMediaPhoto, LinkPreviewOptions, Message, ReplyParameters

from bot.delivery.errors import MessageGone, NotModified, Rejected, classified
from bot.delivery.session import Session, read_answer
from bot.views.words import Words, plain
from core.metrics import SENDS
from core.store.keys import Place
from core.store.letters import Keyboard

# The server holds a throttled request for up to 8 seconds and then carries it out, so giving up sends twice.
REQUEST_SECONDS = 35
SLOW_SECONDS = 12
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)

Result = TypeVar("Result")


def make_bot(token: str, api_url: str | None) -> Bot:
    api = TelegramAPIServer.from_base(api_url) if api_url else PRODUCTION
    # Enough connections that requests which hang in some chats leave room for the toasts of others.
    session = Session(api=api, limit=1000, timeout=REQUEST_SECONDS, json_loads=read_answer)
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

    def __init__(
        self, bot: Bot, bot_name: str, place: Place, before_send: Callable[[], Awaitable[None]]
    ) -> None:
        self._bot, self._before_send = bot, before_send
        self._bot_name = "" if place.private else bot_name
        self._chat, self._topic = place.chat, place.topic
        self.plain = False
        """Leaves out formatting, mentions and the buttons' colours."""
        self.sent = self.slow = False
        self.dated: tuple[float, float] | None = None
        """Telegram's time of day and the monotonic time, as a new message has told them."""

    def words(self, language: str) -> Words:
        return Words(language, self._bot_name)

    async def send(
        self, text: str, keyboard: Keyboard, picture: bytes | None = None, silent: bool = False
    ) -> int:
        where, text = self._where(), self._text(text)
        where["disable_notification"] = silent
        if picture:
            message = await self._post(SendPhoto(photo=_file(picture), caption=text, **where), keyboard)
        else:
            message = await self._post(
                SendMessage(text=text, link_preview_options=_NO_PREVIEW, **where), keyboard
            )
        return message.message_id

    async def send_file(self, name: str, content: bytes, caption: str) -> None:
        file = BufferedInputFile(content, name)
        await self._post(SendDocument(document=file, caption=caption, **self._where()), [])

    async def edit_text(self, message: int, text: str, keyboard: Keyboard) -> None:
        edit = EditMessageText(
            chat_id=self._chat, message_id=message, text=self._text(text), link_preview_options=_NO_PREVIEW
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

    def _where(self) -> dict[str, Any]:
        if self._topic < 0:  # only a reply stays among the comments on a channel's post
            return {"chat_id": self._chat, "reply_parameters": ReplyParameters(message_id=-self._topic)}
        return {"chat_id": self._chat, "message_thread_id": self._topic or None}

    def _text(self, text: str) -> str:
        return html.escape(plain(text), quote=False) if self.plain else text

    async def _post(self, method: TelegramMethod[Message], keyboard: Keyboard) -> Message:
        try:
            message = await self._call(method, keyboard)
        except MessageGone as error:  # there is no message to replace, so this would only be said again
            raise Rejected(*error.args) from error
        self.dated = message.date.timestamp(), time.monotonic()
        return message

    async def _edit(self, method: TelegramMethod[Any], keyboard: Keyboard) -> None:
        with suppress(NotModified):
            await self._call(method, keyboard)

    async def _call(self, method: TelegramMethod[Result], keyboard: Keyboard) -> Result:
        if self.plain:
            keyboard = [[button._replace(style=None) for button in row] for row in keyboard]
        if keyboard:
            method = method.model_copy(update={"reply_markup": markup(keyboard)})
        await self._before_send()
        self.sent = True
        SENDS.inc()
        began = time.monotonic()
        try:
            with classified():
                return await self._bot(method)
        finally:
            self.slow = time.monotonic() - began > SLOW_SECONDS


def _file(picture: bytes) -> BufferedInputFile:
    return BufferedInputFile(picture, "board.png")

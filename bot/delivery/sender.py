"""The Bot API calls that send, edit and delete messages."""

import html
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from aiogram import Bot
from aiogram.methods import (
    DeleteEphemeralMessage,
    EditEphemeralMessageText,
    EditMessageCaption,
    EditMessageMedia,
    EditMessageReplyMarkup,
    EditMessageText,
    SendDocument,
    SendMessage,
    SendPhoto,
    TelegramMethod,
)
from aiogram.types import (
    BufferedInputFile,
    EphemeralMessageParameters,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    LinkPreviewOptions,
    Message,
    ReplyParameters,
)

from bot.delivery.addresses import Reader, commented_post, is_private
from bot.delivery.errors import MessageGone, NotModified, Rejected, classified
from bot.metrics import SENDS
from bot.views.keyboards.buttons import INLINE, Button, Keyboard
from bot.views.translator import Translator, plain
from core.store.keys import Address

SLOW_SECONDS = 12
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)

Result = TypeVar("Result")


class Sender:
    """Sends to one place, for one lease or one ephemeral message. Raises the errors of errors.py."""

    def __init__(
        self, bot: Bot, bot_name: str, address: Address, before_send: Callable[[], Awaitable[None]]
    ) -> None:
        self._bot, self.bot_name, self.address, self._before_send = bot, bot_name, address, before_send
        self.plain = False
        """Leaves out formatting, mentions and the buttons' colours."""
        self.sent = self.slow = False
        self.last_date: tuple[float, float] | None = None
        """Telegram's time of day and the monotonic time, as a new message has told them."""

    def translator(self, language: str) -> Translator:
        return Translator(language, "" if is_private(self.address) else self.bot_name)

    async def has_inline_mode(self) -> bool:
        """Tells how it was when the bot started, and so makes no request."""
        return bool((await self._bot.me()).supports_inline_queries)

    async def send(
        self,
        text: str,
        keyboard: Keyboard,
        picture: bytes | None = None,
        silent: bool = False,
        reader: Reader | None = None,
    ) -> int:
        """Sends a text, or a picture with it as caption. Gives the message's id: 0 if it is ephemeral."""
        common = self._new_message(reply_markup=markup(keyboard, self.plain), disable_notification=silent)
        if reader:
            common |= _for_reader(reader)
        if picture:
            return await self._post(SendPhoto(photo=_photo(picture), caption=self._text(text), **common))
        return await self._post(
            SendMessage(text=self._text(text), link_preview_options=_NO_PREVIEW, **common)
        )

    async def send_file(self, name: str, content: bytes, caption: str) -> int:
        return await self._post(
            SendDocument(document=BufferedInputFile(content, name), caption=caption, **self._new_message())
        )

    async def edit_text(self, message: int, text: str, keyboard: Keyboard) -> None:
        edited = self._edited(message, keyboard)
        await self._edit(EditMessageText(text=self._text(text), link_preview_options=_NO_PREVIEW, **edited))

    async def edit_inline(self, message: str, text: str, keyboard: Keyboard) -> None:
        buttons = markup(keyboard, self.plain)
        await self._edit(
            EditMessageText(inline_message_id=message, text=self._text(text), reply_markup=buttons)
        )

    async def edit_caption(self, message: int, text: str, keyboard: Keyboard) -> None:
        await self._edit(EditMessageCaption(caption=text, **self._edited(message, keyboard)))

    async def edit_picture(self, message: int, text: str, keyboard: Keyboard, picture: bytes) -> None:
        media = InputMediaPhoto(media=_photo(picture), caption=text)
        await self._edit(EditMessageMedia(media=media, **self._edited(message, keyboard)))

    async def remove_buttons(self, message: int) -> None:
        await self._edit(EditMessageReplyMarkup(**self._edited(message, [])))

    async def delete(self, message: int) -> None:
        with classified():
            await self._bot.delete_message(self.address.chat, message)

    async def edit_ephemeral(self, reader: Reader, text: str, keyboard: Keyboard) -> None:
        edited: dict[str, Any] = {**self._tapped_by(reader), "reply_markup": markup(keyboard, self.plain)}
        await self._edit(EditEphemeralMessageText(text=text, link_preview_options=_NO_PREVIEW, **edited))

    async def delete_ephemeral(self, reader: Reader) -> None:
        await self._call(DeleteEphemeralMessage(**self._tapped_by(reader)))

    def _tapped_by(self, reader: Reader) -> dict[str, Any]:
        return {
            "chat_id": self.address.chat,
            "receiver_user_id": reader.user,
            "ephemeral_message_id": reader.message,
        }

    def _new_message(self, **fields: Any) -> dict[str, Any]:
        if post := commented_post(self.address):  # only a reply stays among the comments
            return {
                "chat_id": self.address.chat,
                "reply_parameters": ReplyParameters(message_id=post),
                **fields,
            }
        return {"chat_id": self.address.chat, "message_thread_id": self.address.topic or None, **fields}

    def _edited(self, message: int, keyboard: Keyboard) -> dict[str, Any]:
        return {
            "chat_id": self.address.chat,
            "message_id": message,
            "reply_markup": markup(keyboard, self.plain),
        }

    def _text(self, text: str) -> str:
        return html.escape(plain(text), quote=False) if self.plain else text

    async def _post(self, method: TelegramMethod[Message]) -> int:
        try:
            message = await self._call(method)
        except MessageGone as error:  # there is no message to replace, so this would only be said again
            raise Rejected(*error.args) from error
        self.last_date = message.date.timestamp(), time.monotonic()
        return message.message_id

    async def _edit(self, method: TelegramMethod[Any]) -> None:
        with suppress(NotModified):
            await self._call(method)

    async def _call(self, method: TelegramMethod[Result]) -> Result:
        await self._before_send()
        self.sent, began = True, time.monotonic()
        SENDS.inc()
        try:
            with classified():
                return await self._bot(method)
        finally:
            self.slow = time.monotonic() - began > SLOW_SECONDS


def markup(keyboard: Keyboard, is_plain: bool = False) -> InlineKeyboardMarkup | None:
    rows = [[_button(button, is_plain) for button in row] for row in keyboard]
    # aiogram's model of a button is slow to make, and would only be turned into these fields again.
    return InlineKeyboardMarkup.model_construct(inline_keyboard=rows) if rows else None


def _button(button: Button, is_plain: bool) -> Any:
    fields: dict[str, Any] = {"text": button.text}
    if button.data.startswith(INLINE):
        chats = {"allow_user_chats": True, "allow_group_chats": True}
        fields["switch_inline_query_chosen_chat"] = {"query": button.data.removeprefix(INLINE), **chats}
    else:
        fields["url" if button.data.startswith("https://") else "callback_data"] = button.data
    return fields | {"style": button.style} if button.style and not is_plain else fields


def _for_reader(reader: Reader) -> dict[str, Any]:
    """An ephemeral message names the tap that it answers, or replies to the command."""
    receiver = EphemeralMessageParameters(receiver_user_id=reader.user, callback_query_id=reader.query)
    reply = {} if reader.query else {"reply_parameters": ReplyParameters(ephemeral_message_id=reader.message)}
    return {"ephemeral_message_parameters": receiver, **reply}


def _photo(picture: bytes) -> BufferedInputFile:
    return BufferedInputFile(picture, "board.png")

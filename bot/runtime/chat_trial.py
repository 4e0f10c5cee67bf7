"""`boardroom doctor --chat`: each kind of request that play relies on, made in one chat."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import Any

from aiogram import Bot
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.methods import TelegramMethod
from PIL import Image

from bot.delivery.addresses import is_private
from bot.delivery.errors import ChatMoved, Failed, FloodWait, MessageGone, NoUploads, Undelivered, Unreachable
from bot.delivery.rate_limit import CHAT_GAP, GROUP_SENDS, GROUP_WINDOW
from bot.delivery.sender import Sender
from bot.runtime.verdicts import FAIL, OK, UNKNOWN
from bot.views.keyboards.buttons import Button
from bot.views.table_view import mention
from core.store.keys import Address

Report = Callable[[str, str, str], None]

FLOOD_WAITS, LONGEST_FLOOD_WAIT = 3, 60
# With the formatting that boards use.
_TEXT = (
    "<b>A test</b> by <code>boardroom doctor</code> at "
    '<tg-time unix="{now:.0f}" format="T">this time</tg-time>.'
    "\n<blockquote expandable><i>It will be removed in a moment.</i></blockquote>"
)


class ChatTrial:
    """Reports each request's name, verdict and detail. It needs no Redis, and takes no updates."""

    def __init__(self, bot: Bot, bot_name: str, chat: int, pacing: bool, report: Report) -> None:
        address = Address(bot.id, chat)
        self._sender, self._report = Sender(bot, bot_name, address, self._pace), report
        self._gap = pacing * (CHAT_GAP if is_private(address) else GROUP_WINDOW / GROUP_SENDS)
        # In a group it mentions itself, so that no member is called.
        self._mention = mention(chat, "you") if is_private(address) else mention(bot.id, bot_name)
        self._text = _TEXT.format(now=time.time())
        self._keyboard = [[Button("Test", "doctor", "primary"), Button("Link", f"https://t.me/{bot_name}")]]
        self._posted: list[int] = []
        self._accepted = False
        bot.session.middleware(self._note_answer)

    async def run(self) -> None:
        """Removes what it has sent, even if it is cut short."""
        try:
            with suppress(Unreachable, ChatMoved, FloodWait):  # reported, and the rest would fare the same
                await self._try_everything()
        finally:
            await self._remove_the_rest()

    async def _try_everything(self) -> None:
        sender, text, keyboard = self._sender, self._text, self._keyboard
        edited = f"{text}\nEdited."
        if photo := await self._post("picture", partial(sender.send, text, keyboard, _picture("teal"), True)):
            await self._check(
                "new picture", partial(sender.edit_picture, photo, text, keyboard, _picture("tan"))
            )
            await self._edit_twice("caption", partial(sender.edit_caption, photo, edited, keyboard))
        if message := await self._post("text", partial(sender.send, text, keyboard, silent=True)):
            await self._edit_twice("text", partial(sender.edit_text, message, edited, keyboard))
            await self._check("buttons off", partial(sender.remove_buttons, message))
        await self._post("mention", partial(sender.send, f"A test of mentioning {self._mention}.", []))
        await self._post("file", partial(sender.send_file, "test.json", b"{}\n", "A test of a file."))
        if message and await self._check("deletion", partial(self._delete, message)):
            await self._edit_deleted(partial(sender.edit_text, message, text, keyboard))

    async def _post(self, name: str, request: Callable[[], Awaitable[int]]) -> int | None:
        async def post() -> None:
            self._posted.append(await request())

        return self._posted[-1] if await self._check(name, post) else None

    async def _delete(self, message: int) -> None:
        with suppress(MessageGone):  # somebody was quicker
            await self._sender.delete(message)
        self._posted.remove(message)

    async def _edit_twice(self, what: str, edit: Callable[[], Awaitable[None]]) -> None:
        if await self._check(f"new {what}", edit):
            await self._check("same again", edit, changes=False)

    async def _check(self, name: str, request: Callable[[], Awaitable[None]], changes: bool = True) -> bool:
        try:
            await self._patiently(request)
        except Undelivered as error:
            self._refused(name, error)
            return False
        answer = "accepted" if self._accepted else 'answered "not modified"'
        if self._accepted == changes:
            self._report(name, OK, f"{answer}, as expected")
        else:
            self._report(name, FAIL if changes else UNKNOWN, f"{answer}, which was not expected")
        return True

    async def _edit_deleted(self, edit: Callable[[], Awaitable[None]]) -> None:
        try:
            await self._patiently(edit)
        except MessageGone:
            self._report("lost board", OK, "an edit of the deleted message is refused, as expected")
        except Undelivered as error:
            self._refused("lost board", error)
        else:
            self._report("lost board", FAIL, "an edit of the deleted message was not refused")

    def _refused(self, name: str, error: Undelivered) -> None:
        self._report(name, *_explained(error))
        if isinstance(error, Unreachable | ChatMoved | FloodWait):
            raise error

    async def _remove_the_rest(self) -> None:
        for message in list(self._posted):
            try:
                await self._patiently(partial(self._delete, message))
            except Undelivered as error:
                self._report("clean-up", FAIL, f"delete message {message} by hand: {_explained(error)[1]}")

    async def _patiently(self, request: Callable[[], Awaitable[None]]) -> None:
        """Waits as long as Telegram asks: a running bot may be using the chat's limit too."""
        for _ in range(FLOOD_WAITS):
            try:
                return await request()
            except FloodWait as flood:
                if flood.seconds > LONGEST_FLOOD_WAIT:
                    raise
                await asyncio.sleep(flood.seconds)
        return await request()

    async def _pace(self) -> None:
        if self._sender.sent:
            await asyncio.sleep(self._gap)

    async def _note_answer(
        self, make_request: NextRequestMiddlewareType[Any], bot: Bot, method: TelegramMethod[Any]
    ) -> Any:
        """Tells an edit that was made from one that changed nothing. To the Sender both are success."""
        self._accepted = False
        answer = await make_request(bot, method)
        self._accepted = True
        return answer


def _explained(error: Undelivered) -> tuple[str, str]:
    match error:
        case NoUploads():
            return UNKNOWN, f"this chat does not allow it, and games go on without: {error}"
        case Unreachable():
            return FAIL, f"the bot cannot write there; check the id, and start or add the bot: {error}"
        case ChatMoved():
            return FAIL, f"the group has become a supergroup: use --chat {error.chat}"
        case FloodWait():
            return FAIL, f"Telegram asks to wait {error.seconds} s: try again when the chat is quiet"
        case Failed():
            return FAIL, f"no proper answer, so it may have been carried out: {error}"
    return FAIL, f"an answer that the bot does not expect: {error}"


def _picture(colour: str) -> bytes:
    Image.new("RGB", (640, 160), colour).save(content := BytesIO(), "PNG")
    return content.getvalue()

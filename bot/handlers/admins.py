"""Who a chat's admins are."""

import time

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.methods import TelegramMethod
from pydantic import BaseModel

from bot.delivery.client import ASKING_SECONDS
from core.games.protocol import Refused
from core.table.model import Refusal

# Times as long as the question took, so that a chat spends a tenth of its time on it at most.
KNOWN_FOR = 10


# Models of our own: aiogram's need fields that an older server leaves out.
class _User(BaseModel):
    id: int


class _Admin(BaseModel):
    user: _User


class _GetChatAdministrators(TelegramMethod[list[_Admin]]):
    __returning__ = list[_Admin]
    __api_method__ = "getChatAdministrators"

    chat_id: int


class Admins:
    """Remembers an answer, or its lack, for a while: a chat's other updates wait for each question."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._known: dict[int, tuple[float, set[int] | None]] = {}

    async def include(self, sender: int | None, chat: int) -> bool:
        """`sender` is a user, or the chat in whose name they write, as only its admins can.

        May raise Refused.
        """
        if sender == chat:
            return True
        if sender is None or sender < 0:
            raise Refused(Refusal.ANONYMOUS)
        self._known = {each: known for each, known in self._known.items() if known[0] > time.monotonic()}
        if chat not in self._known:
            began, admins = time.monotonic(), await self._ask(chat)
            self._known[chat] = began + KNOWN_FOR * (time.monotonic() - began), admins
        if (admins := self._known[chat][1]) is None:
            raise Refused(Refusal.ADMINS_UNKNOWN)
        return sender in admins

    async def _ask(self, chat: int) -> set[int] | None:
        """Unlike getChatMember, this needs no rights."""
        try:
            return {
                admin.user.id
                for admin in await self._bot(_GetChatAdministrators(chat_id=chat), ASKING_SECONDS)
            }
        except AiogramError:
            return None

"""Who a chat's admins are."""

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.methods import TelegramMethod
from pydantic import BaseModel

from bot.delivery.client import ASKING_SECONDS


# Models of our own: aiogram's need fields that an older server leaves out.
class _User(BaseModel):
    id: int


class _Admin(BaseModel):
    user: _User


class _GetChatAdministrators(TelegramMethod[list[_Admin]]):
    __returning__ = list[_Admin]
    __api_method__ = "getChatAdministrators"

    chat_id: int


async def admins_of(bot: Bot, chat: int) -> set[int] | None:
    """Gives the admins' ids, or None if Telegram does not say. Unlike getChatMember, this needs no rights."""
    try:
        return {admin.user.id for admin in await bot(_GetChatAdministrators(chat_id=chat), ASKING_SECONDS)}
    except AiogramError:
        return None

"""Asking Telegram about the sender of a card, of whom a tap on it tells nothing."""

import asyncio

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.methods import SendChatAction, TelegramMethod
from pydantic import BaseModel

from bot.delivery.client import ASKING_SECONDS
from core.service.cards import Sender
from core.table.names import clean_name


# A model of our own: aiogram's needs fields that an older server leaves out.
class _Person(BaseModel):
    first_name: str = ""
    last_name: str = ""


class _GetChat(TelegramMethod[_Person]):
    __returning__ = _Person
    __api_method__ = "getChat"

    chat_id: int


async def look_up(bot: Bot, user: int) -> Sender:
    return Sender(*await asyncio.gather(_name(bot, user), _is_reached(bot, user)))


async def _name(bot: Bot, user: int) -> str:
    try:
        person = await bot(_GetChat(chat_id=user), ASKING_SECONDS)
    except AiogramError:
        return ""
    return clean_name(person.first_name) or clean_name(f"{person.first_name} {person.last_name}")


async def _is_reached(bot: Bot, user: int) -> bool:
    """A chat action is refused wherever a message would be. In doubt, the game is better left waiting."""
    try:
        return await bot(SendChatAction(chat_id=user, action="typing"), ASKING_SECONDS)
    except AiogramError:
        return False

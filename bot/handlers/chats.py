"""What handlers need to know of a chat: where in it a message stands, and who its admins are."""

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.methods import TelegramMethod
from aiogram.types import InaccessibleMessage, Message
from pydantic import BaseModel

from core.store.keys import Place
from core.store.tables import Tables

# The chat's other updates wait meanwhile.
ASKING_SECONDS = 4


# Models of our own: aiogram's need fields that an older server leaves out.
class _User(BaseModel):
    id: int


class _Admin(BaseModel):
    user: _User


class _Chat(BaseModel):
    linked_chat_id: int | None = None


class _GetChatAdministrators(TelegramMethod[list[_Admin]]):
    __returning__ = list[_Admin]
    __api_method__ = "getChatAdministrators"

    chat_id: int


class _GetChat(TelegramMethod[_Chat]):
    __returning__ = _Chat
    __api_method__ = "getChat"

    chat_id: int


async def admins_of(bot: Bot, chat: int) -> set[int] | None:
    """None if Telegram does not say. Unlike getChatMember, this needs no rights."""
    try:
        return {admin.user.id for admin in await bot(_GetChatAdministrators(chat_id=chat), ASKING_SECONDS)}
    except AiogramError:
        return None


async def place_of(bot: Bot, tables: Tables, message: Message) -> Place:
    """A plain reply has a thread too, but only a topic and the comments on a channel's post hold a table."""
    place, replied = place_of_own(bot, message), message.reply_to_message
    if place.topic >= 0:
        return place
    if replied and replied.message_id == message.message_thread_id:
        in_comments = bool(replied.is_automatic_forward)
    elif (await tables.load(place)).table:
        in_comments = True
    else:  # a reply to a reply does not show what its thread began with
        main = (await tables.load(place._replace(topic=0))).table
        in_comments = not (main and main.live) and await _discusses_a_channel(bot, place.chat)
    return place if in_comments else place._replace(topic=0)


def place_of_own(bot: Bot, message: Message | InaccessibleMessage) -> Place:
    """Of a message from the bot, which replies to nothing but a channel's post."""
    place = Place(bot.id, message.chat.id)
    if isinstance(message, InaccessibleMessage) or not (thread := message.message_thread_id):
        return place
    if message.is_topic_message:
        return place._replace(topic=thread)
    return place if place.private or thread == message.message_id else place._replace(topic=-thread)


async def _discusses_a_channel(bot: Bot, chat: int) -> bool:
    try:
        return (await bot(_GetChat(chat_id=chat), ASKING_SECONDS)).linked_chat_id is not None
    except AiogramError:
        return False

"""Which table a message is about: the chat's, a topic's, or that of the comments on a channel's post."""

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.methods import TelegramMethod
from aiogram.types import InaccessibleMessage, Message
from pydantic import BaseModel

from bot.delivery.addresses import commented_post, in_comments_on, is_private
from bot.delivery.client import ASKING_SECONDS
from core.store.keys import Address
from core.store.tables.directory import Directory


# A model of our own: aiogram's needs fields that an older server leaves out.
class _Chat(BaseModel):
    linked_chat_id: int | None = None


class _GetChat(TelegramMethod[_Chat]):
    __returning__ = _Chat
    __api_method__ = "getChat"

    chat_id: int


async def address_of(bot: Bot, directory: Directory, message: Message) -> Address:
    """Gives a user's message's place. A plain reply has a thread too, but that holds no table."""
    address, replied = address_of_bot_message(bot, message), message.reply_to_message
    if commented_post(address) is None:
        return address
    if replied and replied.message_id == message.message_thread_id:
        in_comments = bool(replied.is_automatic_forward)
    elif (await directory.at(address)).here.table:
        in_comments = True
    else:  # a reply to a reply does not show what its thread began with
        in_main = (await directory.at(address._replace(topic=0))).tables
        in_comments = not in_main and await _discusses_a_channel(bot, address.chat)
    return address if in_comments else address._replace(topic=0)


def address_of_bot_message(bot: Bot, message: Message | InaccessibleMessage) -> Address:
    """Gives the place of a message from the bot, which replies to nothing but a channel's post."""
    address = Address(bot.id, message.chat.id)
    if isinstance(message, InaccessibleMessage) or not (thread := message.message_thread_id):
        return address
    if message.is_topic_message:
        return address._replace(topic=thread)
    return address if is_private(address) or thread == message.message_id else in_comments_on(address, thread)


async def _discusses_a_channel(bot: Bot, chat: int) -> bool:
    try:
        return (await bot(_GetChat(chat_id=chat), ASKING_SECONDS)).linked_chat_id is not None
    except AiogramError:
        return False

"""A banned user can do nothing but have their data deleted."""

from typing import Any

from aiogram import BaseMiddleware
from aiogram.dispatcher.flags import get_flag
from aiogram.types import CallbackQuery, Message, TelegramObject

from bot.handlers.context import OPEN_TO_BANNED, Toast
from bot.middlewares import Data, Handler
from bot.views.translator import Translator, language_for
from core.service import bans
from core.service.service import Service
from core.store.keys import Address


class BansMiddleware(BaseMiddleware):
    """Turns them away before the context. Nothing is posted to a group, whose sends are few."""

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        service: Service = data["service"]
        if (user := data.get("event_from_user")) is None or not bans.is_banned(service, user.id):
            return await handler(event, data)
        own_chat, language = Address(data["bot"].id, user.id), language_for(user.language_code)
        in_private = (chat := data.get("event_chat")) is not None and chat.id == user.id
        if in_private and get_flag(data, OPEN_TO_BANNED):
            return await handler(event, data)
        if isinstance(event, CallbackQuery):
            chosen = (await service.store.tables.load(own_chat)).language
            return Toast(Translator(chosen or language)("hosting-banned"), alert=True)
        if in_private and isinstance(event, Message):
            topic = (event.is_topic_message and event.message_thread_id) or 0
            await bans.tell(service, own_chat._replace(topic=topic), language)
        return None

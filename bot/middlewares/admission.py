"""A private bot serves only those on its list, and their guests."""

from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import CallbackQuery, Message, TelegramObject

from bot.delivery.places import is_private
from bot.handlers.context import Toast
from bot.middlewares import Data, Handler
from bot.middlewares.allow_list import AllowList
from bot.middlewares.guests import Guest
from bot.views.page import Page
from bot.views.translator import Translator, language_for, plain
from core.store.keys import Place

TELL_ONCE_IN = 60


class AdmissionMiddleware(BaseMiddleware):
    """Turns away whom `allowed` does not admit. It comes before the context, so they leave no receipt."""

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        allowed: AllowList | None = data["allowed"]
        if allowed is None or (chat := data.get("event_chat")) is None:
            return await handler(event, data)
        if isinstance(event, Message) and (other := event.migrate_from_chat_id or event.migrate_to_chat_id):
            if await allowed.has(other) or await allowed.has(chat.id):
                await handler(event, data)
                await allowed.has(event.migrate_to_chat_id or chat.id)  # learns of the move, for good
            return None
        place = Place(data["bot"].id, chat.id)
        if await allowed.has(chat.id) or (is_private(place) and await _as_guest(event, data, place)):
            return await handler(event, data)
        if isinstance(event, CallbackQuery):
            return Toast(plain(await _refusal(data, place)), alert=True)
        if isinstance(event, Message) and _expects_an_answer(event, place.bot):
            place = place._replace(topic=(event.is_topic_message and event.message_thread_id) or 0)
            await data["outbox"].add_once(place, "private", Page(await _refusal(data, place)), TELL_ONCE_IN)
        return None


async def _as_guest(event: TelegramObject, data: Data, own_chat: Place) -> bool:
    guest = Guest(data["store"], data["allowed"], own_chat)
    if isinstance(event, CallbackQuery):
        return await guest.may_tap(data.get("callback_data"))
    if command := data.get("command"):
        return await guest.may_send(command)
    return await guest.has_a_seat()  # other words, or blocking the bot, which their tables must learn of


def _expects_an_answer(message: Message, bot: int) -> bool:
    """Somebody's words do, and adding the bot to a group. Its other news does not."""
    is_added = any(member.id == bot for member in message.new_chat_members or ())
    is_new = message.group_chat_created or message.supergroup_chat_created
    return message.text is not None or is_added or bool(is_new)


async def _refusal(data: Data, place: Place) -> str:
    user, chosen = data.get("event_from_user"), (await data["store"].tables.load(place)).language
    t = Translator(chosen or language_for(user and user.language_code))
    # As text, or Fluent would group its digits.
    return t("hosting-not-listed" if is_private(place) else "hosting-group-not-listed", id=str(place.chat))

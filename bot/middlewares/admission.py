"""A private bot serves only those on its list, and their guests."""

from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import CallbackQuery, Message, TelegramObject

from bot.delivery.addresses import is_private
from bot.handlers.context import Toast
from bot.middlewares import Data, Handler
from bot.views import links
from bot.views.keyboards.buttons import MenuAction
from bot.views.keyboards.callback_data import MenuButton
from bot.views.page import Page
from bot.views.translator import Translator, language_for, plain
from core.service import guests
from core.service.service import Service
from core.store.keys import Address

TELL_ONCE_IN = 60


class AdmissionMiddleware(BaseMiddleware):
    """Turns strangers away before the context, so they leave no receipt.

    What a guest may do is the service's to say.
    """

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        service: Service = data["service"]
        if (allowed := service.allowed) is None or (chat := data.get("event_chat")) is None:
            return await handler(event, data)
        if isinstance(event, Message) and (other := event.migrate_from_chat_id or event.migrate_to_chat_id):
            if await allowed.has(other) or await allowed.has(chat.id):
                await handler(event, data)
                await allowed.has(event.migrate_to_chat_id or chat.id)  # learns of the move, for good
            return None
        address = Address(data["bot"].id, chat.id)
        if await allowed.has(chat.id):
            return await handler(event, data)
        if is_private(address) and await guests.is_guest(service, address, links.token_in(_link(data))):
            data["is_guest"] = True
            return await handler(event, data)
        if isinstance(event, CallbackQuery):
            return Toast(plain(await _refusal(data, address)), alert=True)
        if isinstance(event, Message) and _expects_an_answer(event, address.bot):
            address = address._replace(topic=(event.is_topic_message and event.message_thread_id) or 0)
            await data["outbox"].add_once(
                address, "private", Page(await _refusal(data, address)), TELL_ONCE_IN
            )
        return None


def _link(data: Data) -> str:
    """Gives the link that is being followed: by /start, or by a button of the page that it has opened."""
    button, command = data.get("callback_data"), data.get("command")
    if isinstance(button, MenuButton) and button.action is MenuAction.READ:
        return links.READ + button.arg
    return command.args or "" if command and command.command.lower() == "start" else ""


def _expects_an_answer(message: Message, bot: int) -> bool:
    """Somebody's words do, and adding the bot to a group. Its other news does not."""
    is_added = any(member.id == bot for member in message.new_chat_members or ())
    is_new = message.group_chat_created or message.supergroup_chat_created
    return message.text is not None or is_added or bool(is_new)


async def _refusal(data: Data, address: Address) -> str:
    user, chosen = data.get("event_from_user"), (await data["service"].store.tables.load(address)).language
    t = Translator(chosen or language_for(user and user.language_code))
    # As text, or Fluent would group its digits.
    return t(
        "hosting-not-listed" if is_private(address) else "hosting-group-not-listed", id=str(address.chat)
    )

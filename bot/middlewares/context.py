"""Finding and loading the table that an update is about."""

from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import CallbackQuery, InaccessibleMessage, Message, TelegramObject

from bot.handlers.context import UpdateContext
from bot.middlewares import Data, Handler
from bot.middlewares.places import place_of, place_of_bot_message
from bot.views.callback_data import MoveButton, TableButton
from core.store.keys import Place


class ContextMiddleware(BaseMiddleware):
    """Gives the handler its `context`. Raises AlreadyHandled for an update whose receipt is stored."""

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        if data.get("event_chat") is None:  # a tap under an inline message, of which the bot sends none
            return None
        button, tables = data.get("callback_data"), data["store"].tables
        table_id = button.table if isinstance(button, MoveButton | TableButton) else None
        snapshot = await tables.load(await _place(event, table_id, data), data["receipt"])
        # A group's old messages can still be tapped once it is a supergroup, where their ids name others.
        tapped = event.message if isinstance(event, CallbackQuery) and not snapshot.moved_to else None
        if snapshot.moved_to:
            snapshot = await tables.load(Place(snapshot.place.bot, snapshot.moved_to))
        sender_chat = event.sender_chat if isinstance(event, Message) else None
        data["context"] = UpdateContext(
            bot=data["bot"],
            bot_name=data["bot_name"],
            store=data["store"],
            outbox=data["outbox"],
            dice=data["dice"],
            editions=data["editions"],
            snapshot=snapshot,
            receipt=data["receipt"],
            sender=None if sender_chat else data.get("event_from_user"),
            anonymous_admin=sender_chat is not None and sender_chat.id == data["event_chat"].id,
            is_tap=isinstance(event, CallbackQuery),
            tapped_message=tapped.message_id if tapped else None,
            button_table=table_id,
        )
        return await handler(event, data)


async def _place(event: TelegramObject, table_id: str | None, data: Data) -> Place:
    bot, tables = data["bot"], data["store"].tables
    chat = Place(bot.id, data["event_chat"].id)
    match event:
        case Message():
            return await place_of(bot, tables, event)
        case CallbackQuery(message=InaccessibleMessage()) if table_id:  # too old to say which topic it is in
            return chat._replace(topic=(await tables.topics(chat)).get(table_id, 0))
        case CallbackQuery(message=Message() as message):
            return place_of_bot_message(bot, message)
    return chat

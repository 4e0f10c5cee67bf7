"""Finding and loading the table that an update is about."""

from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import CallbackQuery, InaccessibleMessage, Message, TelegramObject

from bot.handlers.context import UpdateContext
from bot.middlewares import Data, Handler
from bot.middlewares.places import place_of, place_of_bot_message
from bot.views.keyboards.callback_data import MoveButton, TableButton, table_of
from core.store.keys import Place
from core.store.tables.commit import Snapshot
from core.store.tables.directory import Directory, Found, OpenTable
from core.store.tables.receipts import Receipt
from core.table.screens import last_played


class ContextMiddleware(BaseMiddleware):
    """Gives the handler its `context`. Raises AlreadyHandled for an update whose receipt is stored."""

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        if data.get("event_chat") is None:  # a tap under an inline message, of which the bot sends none
            return None
        button, directory = data.get("callback_data"), data["store"].directory
        table_id = button.table if isinstance(button, MoveButton | TableButton) else None
        place = await _place(event, table_id, data)
        found = await _find(directory, place, table_id, data["receipt"])
        # A group's old messages can still be tapped once it is a supergroup, where their ids name others.
        tapped = event.message if isinstance(event, CallbackQuery) and not found.here.moved_to else None
        if found.here.moved_to:
            found = await _find(directory, Place(place.bot, found.here.moved_to), table_id)
        sender_chat = event.sender_chat if isinstance(event, Message) else None
        sender, replied = None if sender_chat else data.get("event_from_user"), _replied_table(event)
        user = sender.id if sender else None
        data["context"] = UpdateContext(
            bot=data["bot"],
            bot_name=data["bot_name"],
            store=data["store"],
            outbox=data["outbox"],
            dice=data["dice"],
            editions=data["editions"],
            here=found.here,
            snapshot=_named(found, user) if table_id else _meant(found, user, replied),
            shown=None if table_id else found.shown,
            receipt=data["receipt"],
            sender=sender,
            anonymous_admin=sender_chat is not None and sender_chat.id == data["event_chat"].id,
            is_tap=isinstance(event, CallbackQuery),
            tapped_message=tapped.message_id if tapped else None,
            button_table=table_id,
            replied_table=replied,
        )
        return await handler(event, data)


async def _find(
    directory: Directory, place: Place, table_id: str | None, receipt: Receipt | None = None
) -> Found:
    return await (directory.by_id(place, table_id, receipt) if table_id else directory.at(place, receipt))


def _named(found: Found, user: int | None) -> Snapshot:
    """A button finds its table from any chat, but only for its players and the members of its group."""
    for table, snapshot in found.tables:
        if user in table.users or (table.in_group and snapshot.place.chat == found.here.place.chat):
            return snapshot
    return found.last_here


def _meant(found: Found, user: int | None, replied: str | None) -> Snapshot:
    """A command means the table replied to, else the user's latest here, else anybody's."""

    def likelihood(each: OpenTable) -> tuple[bool, bool, float]:
        played = last_played(each.table, user, found.here.place.chat)
        return each.table.id == replied, played is not None, each.table.touched if played is None else played

    return max(shown, key=likelihood).snapshot if (shown := found.shown) else found.last_here


def _replied_table(event: TelegramObject) -> str | None:
    replied = event.reply_to_message if isinstance(event, Message) else None
    rows = replied.reply_markup.inline_keyboard if replied and replied.reply_markup else []
    named = {table_of(button.callback_data) for row in rows for button in row} - {None}
    return named.pop() if len(named) == 1 else None


async def _place(event: TelegramObject, table_id: str | None, data: Data) -> Place:
    bot, store = data["bot"], data["store"]
    chat = Place(bot.id, data["event_chat"].id)
    match event:
        case Message():
            return await place_of(bot, store.directory, event)
        case CallbackQuery(message=InaccessibleMessage()) if table_id:  # too old to say which topic it is in
            return chat._replace(topic=(await store.tables.topics(chat)).get(table_id, 0))
        case CallbackQuery(message=Message() as message):
            return place_of_bot_message(bot, message)
    return chat

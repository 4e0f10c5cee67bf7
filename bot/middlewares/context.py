"""Finding and loading the table that an update is about."""

from functools import partial
from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import CallbackQuery, InaccessibleMessage, Message, TelegramObject

from bot.delivery.addresses import Reader, is_private
from bot.handlers.admins import Admins
from bot.handlers.context import UpdateContext
from bot.middlewares import Data, Handler
from bot.middlewares.addresses import address_of, address_of_bot_message
from bot.views.keyboards.callback_data import table_of
from bot.views.translator import language_for
from core.service.request import Request, Requester
from core.store.keys import Address
from core.store.tables.commit import Snapshot
from core.store.tables.directory import Directory, Found, OpenTable
from core.store.tables.receipts import Receipt
from core.table.names import clean_name


class ContextMiddleware(BaseMiddleware):
    """Gives the handler its `context` and `request`.

    Raises AlreadyHandled for an update whose receipt is stored.
    """

    async def __call__(self, handler: Handler, event: TelegramObject, data: Data) -> Any:
        if data.get("event_chat") is None:  # a tap that names no message
            return None
        directory = data["service"].store.directory
        table_id = table_of(event.data) if isinstance(event, CallbackQuery) else None
        address = await _address(event, table_id, data)
        found = await _find(directory, address, table_id, data["receipt"])
        # A group's old messages can still be tapped once it is a supergroup, where their ids name others.
        tapped = event.message if isinstance(event, CallbackQuery) and not found.here.moved_to else None
        if found.here.moved_to:
            found = await _find(directory, Address(address.bot, found.here.moved_to), table_id)
        by, replied = _requester(event, found.here.address, data), _replied_table(event)
        snapshot = _named(found, by.user) if table_id else _meant(found, by.user, replied)
        data["request"] = request = Request(
            data["service"],
            by,
            found.here,
            snapshot,
            data["receipt"],
            None if table_id else found.shown,
            table_id,
        )
        data["context"] = UpdateContext(
            request,
            data["outbox"],
            data["ephemeral"],
            data["bot_name"],
            is_tap=isinstance(event, CallbackQuery),
            tapped_message=(tapped.message_id or None) if tapped else None,
            reader=_reader(event, by, tapped),
            replied_table=replied,
        )
        return await handler(event, data)


def _requester(event: TelegramObject, address: Address, data: Data) -> Requester:
    """An anonymous admin or a channel writes under a shared id, which must never be seated."""
    sender_chat = event.sender_chat if isinstance(event, Message) else None
    user = None if sender_chat else data.get("event_from_user")
    admins: Admins = data["admins"]
    return Requester(
        user.id if user else None,
        clean_name(user.first_name) or clean_name(user.full_name) if user else "",
        language_for(user and user.language_code),
        not is_private(address),
        partial(admins.include, sender_chat.id if sender_chat else user and user.id),
        data.get("is_guest", False),
        bool(user and user.language_code),
    )


def _reader(
    event: TelegramObject, by: Requester, tapped: Message | InaccessibleMessage | None
) -> Reader | None:
    if by.user is None or not by.in_group:
        return None
    if isinstance(event, CallbackQuery):
        return Reader(by.user, event.id, tapped.ephemeral_message_id if isinstance(tapped, Message) else None)
    command = event.ephemeral_message_id if isinstance(event, Message) else None
    return None if command is None else Reader(by.user, None, command)


async def _find(
    directory: Directory, address: Address, table_id: str | None, receipt: Receipt | None = None
) -> Found:
    return await (directory.by_id(address, table_id, receipt) if table_id else directory.at(address, receipt))


def _named(found: Found, user: int | None) -> Snapshot:
    """A button finds its table from any chat, but only for its players and the members of its group."""
    for table, snapshot in found.tables:
        if user in table.users or table.screen_in(found.here.address.chat):
            return snapshot
    return found.last_here


def _meant(found: Found, user: int | None, replied: str | None) -> Snapshot:
    """A command means the table replied to, else the user's latest game here, else anybody's."""

    def likelihood(each: OpenTable) -> tuple[bool, bool, bool, float]:
        played = next((seat.played for seat in each.table.seats if user and seat.user == user), None)
        latest = each.table.touched if played is None else played
        return each.table.id == replied, played is not None, not each.table.exercise, latest

    return max(shown, key=likelihood).snapshot if (shown := found.shown) else found.last_here


def _replied_table(event: TelegramObject) -> str | None:
    replied = event.reply_to_message if isinstance(event, Message) else None
    rows = replied.reply_markup.inline_keyboard if replied and replied.reply_markup else []
    named = {table_of(button.callback_data) for row in rows for button in row} - {None}
    return named.pop() if len(named) == 1 else None


async def _address(event: TelegramObject, table_id: str | None, data: Data) -> Address:
    bot, store = data["bot"], data["service"].store
    chat = Address(bot.id, data["event_chat"].id)
    match event:
        case Message():
            return await address_of(bot, store.directory, event)
        case CallbackQuery(message=InaccessibleMessage()) if table_id:  # too old to say which topic it is in
            return chat._replace(topic=(await store.tables.topics(chat)).get(table_id, 0))
        case CallbackQuery(message=Message() as message):
            return address_of_bot_message(bot, message)
    return chat

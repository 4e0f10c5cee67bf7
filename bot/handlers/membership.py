"""What Telegram tells of a chat: members who go, a new id, and the bot's own standing."""

from collections.abc import Callable
from contextlib import suppress

from aiogram import Bot, Router
from aiogram.enums import ChatMemberStatus
from aiogram.types import ChatMemberUpdated, Message

from bot.handlers.reception import place_of
from core.games.protocol import Refused
from core.store.keys import Place
from core.store.store import Store
from core.table import seats
from core.table.model import AnyTable

_GONE = (ChatMemberStatus.KICKED, ChatMemberStatus.LEFT)


def register(router: Router) -> None:
    router.message.register(chat_event, _is_chat_event)
    router.my_chat_member.register(own_standing)


async def _is_chat_event(message: Message) -> bool:
    moved = message.migrate_to_chat_id or message.migrate_from_chat_id
    return bool(
        moved or message.left_chat_member or message.forum_topic_reopened or message.forum_topic_closed
    )


async def chat_event(message: Message, bot: Bot, store: Store) -> None:
    chat = message.chat.id
    if member := message.left_chat_member:
        await _change_all(
            store, Place(bot.id, chat), lambda table: seats.leave(table, member.id, store.now())
        )
    elif message.forum_topic_reopened or message.forum_topic_closed:
        await _change(
            store,
            place_of(bot, message),
            seats.regain_contact if message.forum_topic_reopened else seats.lose_contact,
        )
    else:
        await store.move_chat(
            bot.id, message.migrate_from_chat_id or chat, message.migrate_to_chat_id or chat
        )


async def own_standing(update: ChatMemberUpdated, bot: Bot, store: Store) -> None:
    gone = update.new_chat_member.status in _GONE
    await _change_all(
        store, Place(bot.id, update.chat.id), seats.lose_contact if gone else seats.regain_contact
    )


async def _change_all(store: Store, chat: Place, change: Callable[[AnyTable], AnyTable]) -> None:
    for topic in {0, *(await store.tables.topics(chat)).values()}:
        await _change(store, chat._replace(topic=topic), change)


async def _change(store: Store, place: Place, change: Callable[[AnyTable], AnyTable]) -> None:
    with suppress(Refused):
        await store.tables.commit(
            await store.tables.load(place), change, redraw=change is not seats.lose_contact
        )

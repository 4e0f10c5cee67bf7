"""What Telegram tells of a chat: members who go, a new id, and the bot's own standing."""

from collections.abc import Callable
from contextlib import suppress

from aiogram import Bot, Router
from aiogram.enums import ChatMemberStatus, ChatType
from aiogram.types import ChatMemberUpdated, Message, User

from bot.handlers.chats import place_of_own
from bot.views import menus
from bot.views.words import Words, language_for
from core.games.protocol import Refused
from core.store.keys import Place
from core.store.store import Store
from core.table import seats
from core.table.model import AnyTable

# One addition is told in up to three updates: the bot's status, a service message, and a link's /start.
GREET_ONCE_IN = 60


def register(router: Router) -> None:
    router.message.register(chat_event, _is_chat_event)
    router.message.register(added, _adds_the_bot)
    router.my_chat_member.register(own_standing)


async def _is_chat_event(message: Message) -> bool:
    moved = message.migrate_to_chat_id or message.migrate_from_chat_id
    return bool(
        moved or message.left_chat_member or message.forum_topic_reopened or message.forum_topic_closed
    )


async def _adds_the_bot(message: Message, bot: Bot) -> bool:
    created = message.group_chat_created or message.supergroup_chat_created
    return bool(created) or any(member.id == bot.id for member in message.new_chat_members or ())


async def chat_event(message: Message, bot: Bot, store: Store) -> None:
    chat = message.chat.id
    if member := message.left_chat_member:
        await _change_all(
            store, Place(bot.id, chat), lambda table: seats.leave(table, member.id, store.now())
        )
    elif message.forum_topic_reopened or message.forum_topic_closed:
        await _change(
            store,
            place_of_own(bot, message),
            seats.regain_contact if message.forum_topic_reopened else seats.lose_contact,
        )
    else:
        await store.move_chat(
            bot.id, message.migrate_from_chat_id or chat, message.migrate_to_chat_id or chat
        )


async def added(message: Message, bot: Bot, bot_name: str, store: Store) -> None:
    await _greet_unless_playing(store, Place(bot.id, message.chat.id), bot_name, message.from_user)


async def own_standing(update: ChatMemberUpdated, bot: Bot, bot_name: str, store: Store) -> None:
    place = Place(bot.id, update.chat.id)
    was_gone, gone = (
        m.status == ChatMemberStatus.LEFT for m in (update.old_chat_member, update.new_chat_member)
    )
    await _change_all(store, place, seats.lose_contact if gone else seats.regain_contact)
    if was_gone and not gone and update.chat.type in (ChatType.GROUP, ChatType.SUPERGROUP):
        await _greet_unless_playing(store, place, bot_name, update.from_user)


async def greet(store: Store, place: Place, t: Words) -> None:
    await store.mail.post_once(place, "greeting", menus.greeting(t), GREET_ONCE_IN)


async def _greet_unless_playing(store: Store, place: Place, bot_name: str, by: User | None) -> None:
    seen = await store.tables.load(place)
    if not (seen.table and seen.table.live):
        await greet(
            store, place, Words(seen.language or language_for(by.language_code if by else None), bot_name)
        )


async def _change_all(store: Store, chat: Place, change: Callable[[AnyTable], AnyTable]) -> None:
    chat = chat._replace(chat=await store.archive.current_id(chat.bot, chat.chat))
    for topic in {0, *(await store.tables.topics(chat)).values()}:
        await _change(store, chat._replace(topic=topic), change)


async def _change(store: Store, place: Place, change: Callable[[AnyTable], AnyTable]) -> None:
    with suppress(Refused):
        await store.tables.commit(
            await store.tables.load(place), change, redraw=change is not seats.lose_contact
        )

"""What Telegram tells of a chat: members who go, topics that close, a new id, and the bot's own standing."""

from contextlib import suppress

from aiogram import F, Router
from aiogram.enums import ChatMemberStatus, ChatType
from aiogram.filters import LEAVE_TRANSITION, ChatMemberUpdatedFilter
from aiogram.types import ChatMemberUpdated, Message, User

from bot.delivery.chat_migration import move_chat
from bot.handlers.context import UpdateContext
from bot.views import menus
from core.games.protocol import Refused
from core.store.keys import Place
from core.store.tables import Change
from core.table import seats

router = Router(name=__name__)

# One addition is told in up to three updates: the bot's status, a service message, and a link's /start.
GREET_ONCE_IN = 60


@router.message(F.left_chat_member.as_("member"))
async def member_left(_: Message, member: User, context: UpdateContext) -> None:
    """Takes a member who has gone out of the chat's tables."""
    await _change_all(context, lambda table: seats.leave(table, member.id, context.now))


@router.message(F.forum_topic_closed)
async def topic_closed(_: Message, context: UpdateContext) -> None:
    """Pauses the topic's table."""
    await context.store.tables.try_commit(context.place, seats.lose_contact, redraw=False)


@router.message(F.forum_topic_reopened)
async def topic_reopened(_: Message, context: UpdateContext) -> None:
    """Resumes the topic's table."""
    await context.store.tables.try_commit(context.place, seats.regain_contact)


@router.message(F.migrate_to_chat_id | F.migrate_from_chat_id)
async def became_supergroup(message: Message, context: UpdateContext) -> None:
    """Moves all that is stored for a group to its new id. Both the old chat and the new one tell of it."""
    bot, chat = context.place.bot, message.chat.id
    old, new = message.migrate_from_chat_id or chat, message.migrate_to_chat_id or chat
    await move_chat(context.store.redis, Place(bot, old), Place(bot, new))


@router.message(F.new_chat_members | F.group_chat_created | F.supergroup_chat_created)
async def members_added(message: Message, context: UpdateContext) -> None:
    """Greets a group that has added the bot, or has been made with it."""
    members = message.new_chat_members
    if (not members or context.bot.id in {member.id for member in members}) and not context.live_table:
        await greet(context)


@router.my_chat_member(ChatMemberUpdatedFilter(LEAVE_TRANSITION))
async def bot_removed(_: ChatMemberUpdated, context: UpdateContext) -> None:
    """Pauses the tables of a chat that has removed or blocked the bot."""
    await _change_all(context, seats.lose_contact, redraw=False)


@router.my_chat_member(F.new_chat_member.status == ChatMemberStatus.MEMBER)
async def bot_admitted(update: ChatMemberUpdated, context: UpdateContext) -> None:
    """Resumes the tables of a chat that has let the bot in or changed its rights, and greets a new group."""
    await _change_all(context, seats.regain_contact)
    is_group = update.chat.type in (ChatType.GROUP, ChatType.SUPERGROUP)
    if is_group and update.old_chat_member.status == ChatMemberStatus.LEFT and not context.live_table:
        await greet(context)


async def greet(context: UpdateContext) -> None:
    """Greets a group, unless that has just been done."""
    await context.outbox.add_once(context.place, "greeting", menus.greeting(context.t), GREET_ONCE_IN)


async def _change_all(context: UpdateContext, change: Change, redraw: bool = True) -> None:
    """Changes the table of every topic in the chat."""
    tables = context.store.tables
    for topic in {0, *(await tables.topics(context.place)).values()}:
        place = context.place._replace(topic=topic)
        # A commit on the update's own snapshot follows the table, should the chat have moved since.
        snapshot = context.snapshot if place == context.place else await tables.load(place)
        with suppress(Refused):
            await tables.commit(snapshot, change, redraw=redraw)

"""What Telegram tells of a chat: members who go, topics that close, a new id, and the bot's own standing."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from aiogram import F, Router
from aiogram.enums import ChatMemberStatus, ChatType
from aiogram.filters import LEAVE_TRANSITION, ChatMemberUpdatedFilter
from aiogram.types import ChatMemberUpdated, Message, User

from bot.delivery.chat_migration import move_chat
from bot.delivery.screens import lose_contact, lose_topic
from bot.handlers.context import UpdateContext
from bot.views.pages import menus
from core.games.protocol import Refused
from core.store.keys import Place
from core.store.tables.commit import Change
from core.store.tables.directory import OpenTable
from core.table import seats
from core.table.contact import regain_contact

router = Router(name=__name__)

# One addition is told in up to three updates: the bot's status, a service message, and a link's /start.
GREET_ONCE_IN = 60


@router.message(F.left_chat_member.as_("member"))
async def member_left(_: Message, member: User, context: UpdateContext) -> None:
    """Takes a member who has gone out of the chat's tables."""
    tables = await _all_tables(context)
    await _change_all(context, tables, lambda table: seats.leave_group(table, member.id, context.now))


@router.message(F.forum_topic_closed)
async def topic_closed(_: Message, context: UpdateContext) -> None:
    """Pauses the topic's tables."""
    await lose_topic(context.store, context.place)


@router.message(F.forum_topic_reopened)
async def topic_reopened(_: Message, context: UpdateContext) -> None:
    """Resumes the topic's tables."""
    await _change_all(context, context.shown or (), regain_contact)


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
    """Tells the tables of a chat that has removed or blocked the bot."""
    for each in await _all_tables(context):
        await lose_contact(context.store, each.snapshot, context.place.chat)


@router.my_chat_member(F.new_chat_member.status == ChatMemberStatus.MEMBER)
async def bot_admitted(update: ChatMemberUpdated, context: UpdateContext) -> None:
    """Resumes the tables of a chat that has let the bot in or changed its rights, and greets a new group."""
    await _change_all(context, await _all_tables(context), partial(regain_contact, chat=context.place.chat))
    is_group = update.chat.type in (ChatType.GROUP, ChatType.SUPERGROUP)
    if is_group and update.old_chat_member.status == ChatMemberStatus.LEFT and not context.live_table:
        await greet(context)


async def greet(context: UpdateContext) -> None:
    """Greets a group, unless that has just been done."""
    await context.outbox.add_once(context.place, "greeting", menus.greeting(context.t), GREET_ONCE_IN)


async def _change_all(context: UpdateContext, tables: Sequence[OpenTable], change: Change) -> None:
    for each in tables:
        with suppress(Refused):
            await context.store.tables.commit(each.snapshot, change)


async def _all_tables(context: UpdateContext) -> list[OpenTable]:
    """Gives the tables of every topic. A commit on one that came with the update follows a chat's move."""
    shown = context.shown or []
    known = {each.table.id for each in shown}
    return shown + [
        each for each in await context.store.directory.in_chat(context.place) if each.table.id not in known
    ]

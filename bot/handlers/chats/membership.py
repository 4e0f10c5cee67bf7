"""What Telegram tells of a chat: members who go, topics that close, a new id, and the bot's own standing."""

from aiogram import F, Router
from aiogram.enums import ChatMemberStatus, ChatType
from aiogram.filters import LEAVE_TRANSITION, ChatMemberUpdatedFilter
from aiogram.types import ChatMemberUpdated, Message, User

from bot.handlers.context import UpdateContext
from bot.views.pages import menus
from core.service import bans, presence, screens, searching, usage
from core.service.request import Request
from core.service.tournaments import taking_part
from core.store.keys import Address
from core.store.tables.chat_move import move_chat

router = Router(name=__name__)

# One addition is told in up to three updates: the bot's status, a service message, and a link's /start.
GREET_ONCE_IN = 60


@router.message(F.left_chat_member.as_("member"))
async def member_left(_: Message, member: User, request: Request) -> None:
    """Takes a member who has gone out of the chat's tables."""
    await presence.leave_group(request, member.id)


@router.message(F.forum_topic_closed)
async def topic_closed(_: Message, request: Request) -> None:
    """Pauses the topic's tables."""
    await screens.lose_contact(request.store, request.shown or (), request.address.chat)


@router.message(F.forum_topic_reopened)
async def topic_reopened(_: Message, request: Request) -> None:
    """Resumes the topic's tables."""
    await screens.regain_contact(request, request.shown or ())


@router.message(F.migrate_to_chat_id | F.migrate_from_chat_id)
async def became_supergroup(message: Message, request: Request) -> None:
    """Moves all that is stored for a group to its new id. Both the old chat and the new one tell of it."""
    bot, chat = request.address.bot, message.chat.id
    old, new = message.migrate_from_chat_id or chat, message.migrate_to_chat_id or chat
    await move_chat(request.store.redis, request.store.tables, Address(bot, old), Address(bot, new))
    if message.migrate_from_chat_id:  # a tournament's message has stayed behind
        await taking_part.repost(request.store, Address(bot, new))


@router.message(F.new_chat_members | F.group_chat_created | F.supergroup_chat_created)
async def members_added(message: Message, context: UpdateContext, request: Request) -> None:
    """Greets a group that has added the bot, or has been made with it."""
    members = message.new_chat_members
    if (not members or request.address.bot in {member.id for member in members}) and not request.live_table:
        await greet(context)


@router.my_chat_member(ChatMemberUpdatedFilter(LEAVE_TRANSITION))
async def bot_removed(_: ChatMemberUpdated, request: Request) -> None:
    """Tells the tables of a chat that has removed or blocked the bot. Its user stops looking for games."""
    if not request.by.in_group:
        await searching.withdraw_all(request.store, request.address.bot, request.user)
    await screens.lose_contact(request.store, await screens.tables_in_chat(request), request.address.chat)
    if not request.by.in_group:
        await usage.note_block(request)


@router.my_chat_member(F.new_chat_member.status == ChatMemberStatus.MEMBER)
async def bot_admitted(update: ChatMemberUpdated, context: UpdateContext, request: Request) -> None:
    """Resumes the tables of a chat that has let the bot in or changed its rights, and greets a new group."""
    await screens.regain_contact(request, await screens.tables_in_chat(request))
    is_group = update.chat.type in (ChatType.GROUP, ChatType.SUPERGROUP)
    if is_group and update.old_chat_member.status == ChatMemberStatus.LEFT and not request.live_table:
        await greet(context)


async def greet(context: UpdateContext) -> None:
    """Greets a group, unless that has just been done, or a banned user has brought the bot there."""
    if bans.is_banned(context.request.service, context.request.by.user):
        return
    await context.outbox.add_once(
        context.request.address, "greeting", menus.greeting(context.t), GREET_ONCE_IN
    )

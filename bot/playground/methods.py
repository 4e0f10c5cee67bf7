"""The Bot API methods that the playground knows."""

import re
from collections.abc import Callable
from functools import partial

from bot.playground import commands
from bot.playground.chats import present
from bot.playground.limits import Limits
from bot.playground.loopback import is_loopback
from bot.playground.messaging import Messaging, reachable_chat
from bot.playground.taps import Answer, Taps
from bot.playground.updates import Updates
from bot.playground.wire import Json, Params, bad_request
from bot.playground.world import World

Method = Callable[[Params], object]

LONGEST_POLL = 50
ADMIN_RIGHTS = (
    "can_change_info",
    "can_delete_messages",
    "can_delete_stories",
    "can_edit_stories",
    "can_invite_users",
    "can_manage_chat",
    "can_manage_video_chats",
    "can_post_stories",
    "can_promote_members",
    "can_restrict_members",
    "can_send_welcome_messages",
)


def bot_api(world: World, updates: Updates, taps: Taps, limits: Limits) -> dict[str, Method]:
    messaging = Messaging(world, limits)
    return {
        "getMe": partial(_get_me, world),
        "getUpdates": partial(_get_updates, updates),
        "setWebhook": partial(_set_webhook, updates),
        "deleteWebhook": partial(_delete_webhook, updates),
        "getWebhookInfo": partial(_get_webhook_info, updates),
        "setMyCommands": partial(commands.register, world),
        "sendMessage": messaging.send_message,
        "sendPhoto": messaging.send_photo,
        "sendDocument": messaging.send_document,
        "editMessageText": messaging.edit_text,
        "editMessageCaption": messaging.edit_caption,
        "editMessageMedia": messaging.edit_media,
        "editMessageReplyMarkup": messaging.edit_keyboard,
        "deleteMessage": messaging.delete,
        "answerCallbackQuery": partial(_answer_callback_query, taps),
        "getChatMember": partial(_get_chat_member, world),
    }


def _get_me(world: World, params: Params) -> Json:
    return world.bot.to_json() | {"can_join_groups": True, "can_read_all_group_messages": False}


async def _get_updates(updates: Updates, params: Params) -> list[Json]:
    if not updates.webhook:
        _choose_updates(updates, params)
    return await updates.poll(
        offset=params.number("offset") or 0,
        limit=_clamp(params.number("limit") or 100, 1, 100),
        seconds=_clamp(params.number("timeout") or 0, 0, LONGEST_POLL),
    )


async def _set_webhook(updates: Updates, params: Params) -> bool:
    url, secret = params.text("url"), params.text("secret_token")
    if url and not is_loopback(url):
        raise bad_request("bad webhook: the playground delivers only to loopback addresses")
    if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
        raise bad_request("secret token contains unallowed characters")
    _choose_updates(updates, params)
    if params.flag("drop_pending_updates"):
        await _delete_webhook(updates, params)
    await updates.set_webhook(url, secret, _clamp(params.number("max_connections") or 40, 1, 100))
    return True


async def _delete_webhook(updates: Updates, params: Params) -> bool:
    if updates.webhook:
        await updates.set_webhook("")
    if params.flag("drop_pending_updates"):
        updates.pending.clear()
    return True


def _get_webhook_info(updates: Updates, params: Params) -> Json:
    return present(
        url=updates.webhook,
        has_custom_certificate=False,
        pending_update_count=len(updates.pending) + len(updates.in_flight),
        last_error_message=updates.last_error,
        allowed_updates=updates.allowed or None,
    )


def _answer_callback_query(taps: Taps, params: Params) -> bool:
    taps.answer(params.text("callback_query_id"), Answer(params.text("text"), params.flag("show_alert")))
    return True


def _get_chat_member(world: World, params: Params) -> Json:
    chat, user_id = reachable_chat(world, params), params.number("user_id") or 0
    user = world.bot if user_id == world.bot.id else world.users.get(user_id)
    if user is None:
        raise bad_request("user not found")
    member = {"user": user.to_json()}
    if user not in chat.admins:
        return {**member, "status": "member" if user in (world.bot, *chat.members) else "left"}
    if user == chat.admins[0]:
        return {**member, "status": "creator", "is_anonymous": False}
    rights = dict.fromkeys(ADMIN_RIGHTS, True)
    return {**member, **rights, "status": "administrator", "is_anonymous": False, "can_be_edited": False}


def _choose_updates(updates: Updates, params: Params) -> None:
    """The choice sticks until a later call makes another."""
    if (allowed := params.array("allowed_updates")) is not None:
        updates.allowed = allowed


def _clamp(value: int, lowest: int, highest: int) -> int:
    return max(lowest, min(value, highest))

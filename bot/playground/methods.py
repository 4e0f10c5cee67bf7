"""The Bot API methods that the playground knows."""

import asyncio
import re
import time
from collections.abc import Callable
from functools import partial

from yarl import URL

from bot.playground import profile
from bot.playground.chats import Chat, User, present
from bot.playground.ephemeral import Ephemeral
from bot.playground.inline import InlineMessaging, Results
from bot.playground.limits import Limits
from bot.playground.loopback import is_loopback
from bot.playground.messaging import EphemeralMessaging, Messaging, reachable_chat
from bot.playground.taps import Answer, Taps
from bot.playground.updates import Updates
from bot.playground.wire import ApiError, Json, Params, bad_request, too_many_requests
from bot.playground.world import World

Method = Callable[[Params], object]

LONGEST_POLL = 50
WEBHOOK_PORTS = (80, 88, 443, 8443)


def bot_api(
    world: World,
    updates: Updates,
    taps: Taps,
    limits: Limits,
    ephemeral: Ephemeral,
    queries: dict[str, asyncio.Future[Results]],
) -> dict[str, Method]:
    messaging, for_one = Messaging(world, limits, ephemeral), EphemeralMessaging(world, limits, ephemeral)
    inline = InlineMessaging(world, limits, ephemeral, queries)
    return {
        "getMe": partial(_get_me, world),
        "getUpdates": partial(_get_updates, updates),
        "setWebhook": partial(_set_webhook, updates),
        "deleteWebhook": partial(_delete_webhook, updates),
        "getWebhookInfo": partial(_get_webhook_info, updates),
        "setMyCommands": partial(profile.set_commands, world),
        "getMyCommands": partial(profile.get_commands, world),
        "setMyDescription": partial(profile.set_description, world, "description"),
        "getMyDescription": partial(profile.get_description, world, "description"),
        "setMyShortDescription": partial(profile.set_description, world, "short_description"),
        "getMyShortDescription": partial(profile.get_description, world, "short_description"),
        "sendMessage": messaging.send_message,
        "sendPhoto": messaging.send_photo,
        "sendDocument": messaging.send_document,
        "sendChatAction": partial(_send_chat_action, world),
        "editMessageText": partial(_edit, messaging.edit_text, inline.edit_text),
        "editMessageCaption": messaging.edit_caption,
        "editMessageMedia": messaging.edit_media,
        "editMessageReplyMarkup": partial(_edit, messaging.edit_keyboard, inline.edit_keyboard),
        "deleteMessage": messaging.delete,
        "editEphemeralMessageText": partial(_change_ephemeral, world, for_one.edit_text),
        "editEphemeralMessageCaption": partial(_change_ephemeral, world, for_one.edit_caption),
        "editEphemeralMessageMedia": partial(_change_ephemeral, world, for_one.edit_media),
        "editEphemeralMessageReplyMarkup": partial(_change_ephemeral, world, for_one.edit_keyboard),
        "deleteEphemeralMessage": partial(_change_ephemeral, world, for_one.delete),
        "answerCallbackQuery": partial(_answer_callback_query, world, taps),
        "answerInlineQuery": inline.answer,
        "getChatMember": partial(_get_chat_member, world),
        "getChatAdministrators": partial(_get_chat_administrators, world),
        "getChat": partial(_get_chat, world),
    }


def _get_me(world: World, params: Params) -> Json:
    return world.bot.to_json() | {
        "can_join_groups": True,
        "can_read_all_group_messages": False,
        "supports_inline_queries": world.inline_mode,
    }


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
        raise bad_request(f"bad webhook: {_why_not(url)}")
    if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
        raise bad_request("secret token contains unallowed characters")
    if url:
        if time.monotonic() < updates.webhook_set_at + 1:
            raise too_many_requests(1)
        updates.webhook_set_at = time.monotonic()
    _choose_updates(updates, params)
    if params.flag("drop_pending_updates"):
        await _delete_webhook(updates, params)
    await updates.set_webhook(url, secret, _clamp(params.number("max_connections") or 40, 1, 100))
    return True


def _why_not(url: str) -> str:
    """Telegram's reason to refuse an address beyond this computer, or else the playground's own."""
    try:
        address = URL(url)
    except ValueError:
        return "Invalid URL"
    if address.scheme != "https":
        return "An HTTPS URL must be provided for webhook"
    if address.port not in WEBHOOK_PORTS:
        return "Webhook can be set up only on ports 80, 88, 443 or 8443"
    return "the playground delivers only to loopback addresses"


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
        pending_update_count=updates.count_waiting(),
        last_error_message=updates.last_error,
        allowed_updates=updates.allowed or None,
    )


def _send_chat_action(world: World, params: Params) -> bool:
    """Shows nothing, but is refused where a message would be."""
    reachable_chat(world, params)
    return True


def _edit(in_chat: Method, inline: Method, params: Params) -> object:
    """The edit of an inline message does not give the message back."""
    if not params.text("inline_message_id"):
        return in_chat(params)
    inline(params)
    return True


def _change_ephemeral(world: World, change: Method, params: Params) -> bool:
    if world.older_server:
        raise ApiError(404, "Not Found")
    change(params)
    return True


def _answer_callback_query(world: World, taps: Taps, params: Params) -> bool:
    answer = Answer(params.text("text"), params.flag("show_alert"), params.text("url"))
    own_link = rf"(https://)?t\.me/{world.bot.username}\?start=[\w-]{{1,64}}"
    if answer.url and not re.fullmatch(own_link, answer.url, re.ASCII):
        raise bad_request("URL_INVALID")
    taps.answer(params.text("callback_query_id"), answer)
    return True


def _get_chat_member(world: World, params: Params) -> Json:
    chat, user_id = reachable_chat(world, params), params.number("user_id") or 0
    user = world.bot if user_id == world.bot.id else world.users.get(user_id)
    if user is None:
        raise bad_request("user not found")
    if chat.kind == "supergroup" and user != world.bot:
        raise bad_request("CHAT_ADMIN_REQUIRED")
    return _member(world, chat, user)


def _get_chat_administrators(world: World, params: Params) -> list[Json]:
    chat = reachable_chat(world, params)
    if chat.private:
        raise bad_request("there are no administrators in the private chat")
    return [_member(world, chat, admin) for admin in chat.admins]


def _member(world: World, chat: Chat, user: User) -> Json:
    if user in chat.admins:
        return world.member(user, "creator" if user == chat.admins[0] else "administrator")
    return world.member(user, "member" if user in (world.bot, *chat.members) else "left")


def _get_chat(world: World, params: Params) -> Json:
    """Gives those of ChatFullInfo's many fields that the playground knows of."""
    chat = reachable_chat(world, params)
    return chat.to_json() | present(linked_chat_id=chat.linked_channel)


def _choose_updates(updates: Updates, params: Params) -> None:
    """The choice sticks until a later call makes another."""
    if (allowed := params.array("allowed_updates")) is not None:
        updates.allowed = allowed


def _clamp(value: int, lowest: int, highest: int) -> int:
    return max(lowest, min(value, highest))

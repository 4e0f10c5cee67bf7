"""From an update's JSON to aiogram's model of it.

Only the fields that handlers read are kept. aiogram checks nested rich text in exponential time, on the event
loop, and refuses a whole update for a field that an older server left out.
"""

import logging
from typing import Any

from aiogram import Bot
from aiogram.types import Update

log = logging.getLogger(__name__)

Json = dict[str, Any]

KINDS = ["message", "callback_query", "inline_query", "my_chat_member"]

_USER = ("id", "is_bot", "first_name", "last_name", "language_code")
_WHERE = (
    *("message_id", "ephemeral_message_id", "date"),
    *("message_thread_id", "is_topic_message", "is_automatic_forward"),
)
_SERVICE = (
    *("migrate_to_chat_id", "migrate_from_chat_id", "group_chat_created", "supergroup_chat_created"),
    *("forum_topic_closed", "forum_topic_reopened"),
)
_CONTENT = {
    *("text", "rich_message", "photo", "live_photo", "sticker", "animation", "video", "video_note", "voice"),
    *("audio", "document", "story", "contact", "location", "poll", "dice", "checklist"),
}
_NOT_THE_SENDERS_WORDS = {"forward_origin", "forward_date", "via_bot"}


def read_update(fields: Any, bot: Bot) -> Update:
    """Parses an update, or raises ValueError if it has no id. An unreadable one comes out empty."""
    if not isinstance(fields, dict):
        raise ValueError("an update is an object")
    try:
        return Update.model_validate(_update(fields), context={"bot": bot})
    except (ValueError, LookupError, TypeError, AttributeError):
        empty = Update.model_validate(_only(fields, "update_id"))
        log.warning("update %s cannot be read, and is skipped", empty.update_id)
        return empty


def _update(fields: Json) -> Json:
    kept = _only(fields, "update_id")
    if message := fields.get("message"):
        kept["message"] = _message(message)
    elif query := fields.get("callback_query"):
        kept["callback_query"] = _only(query, "id", "data", "inline_message_id") | {
            "from": _user(query["from"]),
            "chat_instance": "",
        }
        if "message" in query:
            kept["callback_query"]["message"] = _where(query["message"])
    elif query := fields.get("inline_query"):
        kept["inline_query"] = _only(query, "id", "query") | {"from": _user(query["from"]), "offset": ""}
    elif change := fields.get("my_chat_member"):
        kept["my_chat_member"] = {
            "date": change["date"],
            "chat": _chat(change["chat"]),
            "from": _user(change["from"]),
            **{name: _membership(change[name]) for name in ("old_chat_member", "new_chat_member")},
        }
    return kept


def _message(fields: Json) -> Json:
    """Keeps a message's fields. `text` is None in a service message, and empty without the sender's words."""
    kept = _where(fields) | _only(fields, *_SERVICE)
    parts = {"from": _user, "left_chat_member": _user, "sender_chat": _chat, "reply_to_message": _replied}
    kept |= {name: read(fields[name]) for name, read in parts.items() if name in fields}
    if "new_chat_members" in fields:
        kept["new_chat_members"] = list(map(_user, fields["new_chat_members"]))
    if not _NOT_THE_SENDERS_WORDS.isdisjoint(fields):
        kept["text"] = ""
    elif not _CONTENT.isdisjoint(fields):
        kept["text"] = fields.get("text") or fields.get("caption") or _first_block(fields.get("rich_message"))
    return kept


def _first_block(rich_message: Json | None) -> str:
    """Gives the words of a rich message's first block, without their formatting."""
    words, parts = [], (rich_message or {}).get("blocks", [])[:1]
    while parts:
        match parts.pop():
            case str(text):
                words.append(text)
            case list(inner):
                parts += reversed(inner)
            case {"text": inner}:
                parts.append(inner)
    return "".join(words)


def _membership(member: Json) -> Json:
    """Reduces a status to being in the chat or out of it. What the bot may do there shows when it tries."""
    gone = member["status"] in ("left", "kicked") or member.get("is_member") is False
    return {"status": "left" if gone else "member", "user": _user(member["user"])}


def _replied(message: Json) -> Json:
    """Keeps its buttons' data too, which tells the table that it is about."""
    rows = message.get("reply_markup", {}).get("inline_keyboard", [])
    row = [{"text": "", **_only(button, "callback_data")} for each in rows for button in each]
    return _where(message) | {"reply_markup": {"inline_keyboard": [row]}}


def _where(message: Json) -> Json:
    return _only(message, *_WHERE) | {"chat": _chat(message["chat"])}


def _user(fields: Json) -> Json:
    return _only(fields, *_USER)


def _chat(fields: Json) -> Json:
    return _only(fields, "id", "type")


def _only(fields: Json, *names: str) -> Json:
    return {name: fields[name] for name in names if name in fields}

"""The aiogram client."""

import json
from functools import partial
from typing import Any

from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.methods import Response
from aiogram.types import Message

from bot.delivery.proxy import ProxySession
from bot.delivery.session import JsonSession

# The server holds a throttled request for up to 8 seconds and then carries it out, so giving up sends twice.
REQUEST_SECONDS = 35
# For a question that a handler asks. Its chat's other updates wait meanwhile.
ASKING_SECONDS = 4
# Enough that requests which hang in some chats leave room for the toasts of others.
MAX_CONNECTIONS = 1000

# aiogram asks pydantic for the model of an answer at each call, and pydantic keeps it only while somebody
# holds it. Otherwise it is built again after every garbage collection, in the middle of a tap.
_ANSWER_MODELS = (Response[Message], Response[Message | bool], Response[bool], Response[list[dict[str, Any]]])


def make_bot(token: str, api_url: str | None, proxy: str | None = None) -> Bot:
    api = TelegramAPIServer.from_base(api_url) if api_url else PRODUCTION
    new_session = partial(ProxySession, proxy) if proxy else JsonSession
    session = new_session(api=api, limit=MAX_CONNECTIONS, timeout=REQUEST_SECONDS, json_loads=_read_answer)
    return Bot(token, session, DefaultBotProperties(parse_mode="HTML"))


def _read_answer(content: str) -> Any:
    """Parses an answer, keeping of a message only what names it: the rest can be rich text, slow to check."""
    match answer := json.loads(content):
        case {"result": {"edit_date": _}}:
            answer["result"] = True  # as for an edit whose message is not returned
        case {"result": {"message_id": message, "date": date, "chat": {"id": chat, "type": kind}}}:
            answer["result"] = {"message_id": message, "date": date, "chat": {"id": chat, "type": kind}}
    return answer

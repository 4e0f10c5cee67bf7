"""Telegram's errors, sorted by what is to be done about them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramMigrateToChat,
    TelegramNetworkError,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramServerError,
    TelegramUnauthorizedError,
)

from bot.metrics import FLOOD_WAITS


class Undelivered(Exception):
    """A request that did not have its effect, as far as we know."""


class Failed(Undelivered):
    """Worth another try after a while: a 5xx, a timeout, a lost connection."""


class FloodWait(Undelivered):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class ChatMoved(Undelivered):
    def __init__(self, chat: int) -> None:
        self.chat = chat


class NotModified(Undelivered):
    """The message reads so already, which is success."""


class MessageGone(Undelivered):
    """The message is deleted, or otherwise beyond editing."""


class NoUploads(Undelivered):
    """The chat takes text, but not this kind of file."""


class Unreachable(Undelivered):
    """The chat takes nothing until somebody there changes that."""


class Rejected(Undelivered):
    """Refused for a reason that we do not know."""


_BY_DESCRIPTION: dict[str, type[Undelivered]] = {
    "message is not modified": NotModified,
    "message to edit not found": MessageGone,
    "message to delete not found": MessageGone,
    "message can't be edited": MessageGone,
    "message media can't be edited": MessageGone,
    "replied message not found": Unreachable,
    "message not found": MessageGone,
    "message_id_invalid": MessageGone,
    "there is no text in the message": MessageGone,
    "there is no caption in the message": MessageGone,
    "rights to send photos": NoUploads,
    "rights to send documents": NoUploads,
    "chat_send_photos_forbidden": NoUploads,
    "chat_send_docs_forbidden": NoUploads,
    "chat_send_media_forbidden": NoUploads,
    "rights to send": Unreachable,
    "bot was blocked": Unreachable,
    "bot was kicked": Unreachable,
    "bot is not a member": Unreachable,
    "bot can't initiate conversation": Unreachable,
    "user is deactivated": Unreachable,
    "chat was deleted": Unreachable,
    "have no write access": Unreachable,
    "can't access the chat": Unreachable,
    "chat_write_forbidden": Unreachable,
    "chat_send_plain_forbidden": Unreachable,
    "chat_guest_send_forbidden": Unreachable,
    "chat_restricted": Unreachable,
    "channel_private": Unreachable,
    "peer_id_invalid": Unreachable,
    "topic_closed": Unreachable,
    "topic_deleted": Unreachable,
    "message thread not found": Unreachable,
    "message to be replied not found": Unreachable,
    "chat not found": Unreachable,
}
# These say nothing about the chat or the message.
_NOT_A_REFUSAL = (
    ClientDecodeError,
    TelegramNetworkError,
    TelegramServerError,
    TelegramUnauthorizedError,
    TelegramNotFound,
)


def reason(error: Exception) -> str:
    """Describes an error for a log, without a body or a quotation, which may be a player's words."""
    if isinstance(error, ClientDecodeError):
        return "the server's answer is not the Bot API's"
    if isinstance(error, TelegramAPIError):
        return re.sub('".*"', '"…"', error.message, flags=re.DOTALL)
    return type(error).__name__


@contextmanager
def classified() -> Iterator[None]:
    """Raises aiogram's errors again as those above."""
    try:
        yield
    except TelegramRetryAfter as error:
        FLOOD_WAITS.inc()
        raise FloodWait(error.retry_after) from error
    except TelegramMigrateToChat as error:
        raise ChatMoved(error.migrate_to_chat_id) from error
    except _NOT_A_REFUSAL as error:
        raise Failed(reason(error)) from error
    except TelegramAPIError as error:
        description = error.message.lower()
        kind = next((kind for part, kind in _BY_DESCRIPTION.items() if part in description), Rejected)
        raise kind(reason(error)) from error

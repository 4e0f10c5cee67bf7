"""Telegram's errors, sorted by what is to be done about them."""

from collections.abc import Iterator
from contextlib import contextmanager

from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramBadRequest,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramRetryAfter,
)

from core.metrics import FLOOD_WAITS


class Undelivered(Exception):
    """Worth another try after a while: a 5xx, a timeout, a lost connection."""


class FloodWait(Undelivered):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class ChatMoved(Undelivered):
    def __init__(self, chat: int) -> None:
        self.chat = chat


class NotModified(Undelivered):
    """Which is success."""


class MessageGone(Undelivered):
    """Or otherwise beyond editing."""


class NoPhotos(Undelivered):
    pass


class Unreachable(Undelivered):
    """The chat takes nothing until somebody there changes that."""


class Rejected(Undelivered):
    """The same request would fail again."""


_BY_DESCRIPTION: dict[str, type[Undelivered]] = {
    "message is not modified": NotModified,
    "message to edit not found": MessageGone,
    "message to delete not found": MessageGone,
    "message can't be edited": MessageGone,
    "message_id_invalid": MessageGone,
    "there is no text in the message": MessageGone,
    "there is no caption in the message": MessageGone,
    "rights to send photos": NoPhotos,
    "chat_send_photos_forbidden": NoPhotos,
    "rights to send documents": Rejected,
    "rights to send": Unreachable,
    "chat_write_forbidden": Unreachable,
    "chat_restricted": Unreachable,
    "topic_closed": Unreachable,
    "topic_deleted": Unreachable,
    "message thread not found": Unreachable,
    "chat not found": Unreachable,
}


@contextmanager
def classified() -> Iterator[None]:
    try:
        yield
    except TelegramRetryAfter as error:
        FLOOD_WAITS.inc()
        raise FloodWait(error.retry_after) from error
    except TelegramMigrateToChat as error:
        raise ChatMoved(error.migrate_to_chat_id) from error
    except TelegramForbiddenError as error:
        raise Unreachable(error.message) from error
    except TelegramBadRequest as error:
        description = error.message.lower()
        kind = next((kind for part, kind in _BY_DESCRIPTION.items() if part in description), Rejected)
        raise kind(error.message) from error
    except (TelegramAPIError, ClientDecodeError) as error:
        raise Undelivered(error.message) from error

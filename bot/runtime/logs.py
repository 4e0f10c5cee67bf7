"""Log lines: JSON for a machine, text for a terminal, and no secrets or names in either."""

import copy
import json
import logging
import re
import sys
import traceback
from collections.abc import Sequence
from datetime import UTC, datetime

from pydantic import ValidationError
from redis.exceptions import RedisError

from bot.runtime.errors import OperatorError
from bot.runtime.settings import Settings
from core.log_context import LOG_CONTEXT
from core.store.formats import Unreadable

# Any other exception's text may quote what it failed on, and that may hold a player's name.
_QUOTES_NO_PLAYER = (OSError, RedisError, OperatorError, Unreadable)
# redis-py puts a failed command's arguments before the server's words.
_COMMAND = re.compile(r"^Command # \d+ \(.*\) of pipeline caused error: ", re.DOTALL)
# These loggers print values on the lines after their first.
_FIRST_LINE_ONLY = ("asyncio", "py.warnings")


def hide_secrets(text: str, secrets: Sequence[str]) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, "***")
    return text


def _safe_text(error: BaseException) -> str:
    if isinstance(error, ValidationError):
        return "; ".join(f"{'.'.join(map(str, each['loc']))} {each['type']}" for each in error.errors()[:3])
    return _COMMAND.sub("", str(error)) if isinstance(error, _QUOTES_NO_PLAYER) else "(text withheld)"


def _safe_traceback(error: BaseException) -> str:
    """Formats where an error and its causes were raised, the earliest first."""
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in chain:
        chain.append(link)
        link = link.__cause__ or (None if link.__suppress_context__ else link.__context__)
    lines = []
    for each in reversed(chain):
        kind = f"{type(each).__module__}.{type(each).__qualname__}".removeprefix("builtins.")
        frames = "".join(traceback.format_tb(each.__traceback__))
        lines.append(f"Traceback (most recent call last):\n{frames}{kind}: {_safe_text(each)}")
    return "\n\n".join(lines)


def _safe_message(record: logging.LogRecord) -> str:
    record = copy.copy(record)
    if isinstance(record.args, tuple):
        record.args = tuple(_safe_text(arg) if isinstance(arg, BaseException) else arg for arg in record.args)
    message = record.getMessage()
    if record.name in _FIRST_LINE_ONLY:
        message = message.partition("\n")[0]
    error = record.exc_info and record.exc_info[1]
    return f"{message}\n{_safe_traceback(error)}" if error else message


class LogFormatter(logging.Formatter):
    def __init__(self, secrets: Sequence[str], as_json: bool) -> None:
        super().__init__()
        self._secrets, self._as_json = secrets, as_json

    def format(self, record: logging.LogRecord) -> str:
        message = hide_secrets(_safe_message(record), self._secrets)
        time = datetime.fromtimestamp(record.created, UTC)
        about = dict(LOG_CONTEXT.get())
        if self._as_json:
            head = {"time": time.isoformat(timespec="milliseconds"), "level": record.levelname.lower()}
            return json.dumps(head | {"logger": record.name, "message": message} | about, ensure_ascii=False)
        where = "".join(f" {name}={value}" for name, value in about.items())
        return f"{time:%H:%M:%S} {record.levelname.lower()}{where}: {message}"


def configure_logs(settings: Settings) -> None:
    chosen = settings.boardroom_log_format
    handler = logging.StreamHandler()
    handler.setFormatter(
        LogFormatter(settings.secrets, chosen == "json" if chosen else not sys.stderr.isatty())
    )
    logging.basicConfig(level=settings.boardroom_log_level.upper(), handlers=[handler], force=True)
    logging.captureWarnings(True)
    for chatty in ("aiogram", "aiohttp.access", "arq", "asyncio", "PIL"):
        logging.getLogger(chatty).setLevel(logging.WARNING)

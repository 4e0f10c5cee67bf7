"""Log lines: JSON for a machine, text for a terminal, and no secrets in either."""

import json
import logging
import sys
from collections.abc import Sequence
from datetime import UTC, datetime

from bot.running.settings import Settings
from core.context import ABOUT


def hidden(text: str, secrets: Sequence[str]) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, "***")
    return text


class Lines(logging.Formatter):
    def __init__(self, secrets: Sequence[str], as_json: bool) -> None:
        super().__init__()
        self._secrets, self._as_json = secrets, as_json

    def format(self, record: logging.LogRecord) -> str:
        message = hidden(super().format(record), self._secrets)
        time = datetime.fromtimestamp(record.created, UTC)
        about = dict(ABOUT.get())
        if self._as_json:
            head = {"time": time.isoformat(timespec="milliseconds"), "level": record.levelname.lower()}
            return json.dumps(head | {"logger": record.name, "message": message} | about, ensure_ascii=False)
        where = "".join(f" {name}={value}" for name, value in about.items())
        return f"{time:%H:%M:%S} {record.levelname.lower()}{where}: {message}"


def configure_logs(settings: Settings) -> None:
    chosen = settings.boardroom_log_format
    handler = logging.StreamHandler()
    handler.setFormatter(Lines(settings.secrets, chosen == "json" if chosen else not sys.stderr.isatty()))
    logging.basicConfig(level=settings.boardroom_log_level.upper(), handlers=[handler], force=True)
    logging.captureWarnings(True)
    for chatty in ("aiogram", "aiohttp.access", "arq", "asyncio", "PIL"):
        logging.getLogger(chatty).setLevel(logging.WARNING)

"""The catalogues. Their texts are Telegram HTML; whatever is put into one must be escaped first."""

import html
import re
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = ("en", "ru")
MAX_TOAST = 200
COIN = "\u2060🪙"
"""With a word joiner, which keeps it on the line of its sum."""
_TAG = re.compile(r"<[^>]*>")
_COMMAND = re.compile(r"(?<![\w</])/[a-z]{3,}\b(?!@)")


def language_for(telegram_code: str | None) -> str:
    code = (telegram_code or "").partition("-")[0].lower()
    return code if code in LANGUAGES else LANGUAGES[0]


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for file in (files("bot") / "locales" / language).iterdir():
        bundle.add_resource(FluentResource(file.read_text(encoding="utf-8").replace("🪙", COIN)))
    return bundle


# Fluent is slow beside the rest of a board, and boards repeat themselves.
@lru_cache(maxsize=8192)
def _format(language: str, key: str, /, **values: str | int) -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, dict(values))
    if errors:
        raise LookupError(f"{language}/{key}: {errors[0]}")
    return str(text)


class Translator:
    def __init__(self, language: str, bot_name: str = "") -> None:
        """With `bot_name`, commands are written as /new@TheBot: in a group, a bare one may never arrive."""
        self.language, self._bot_name = language, bot_name

    def __call__(self, key: str, /, **values: str | int) -> str:
        text = _format(self.language, key, **values)
        return _COMMAND.sub(rf"\g<0>@{self._bot_name}", text) if self._bot_name and "/" in text else text


def plain(markup: str) -> str:
    """Strips the HTML, for buttons, toasts and the terminal."""
    return html.unescape(_TAG.sub("", markup))


def length(text: str) -> int:
    """Counts UTF-16 units, as Telegram does."""
    return len(text.encode("utf-16-le")) // 2


def clip(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", errors="ignore") + "…"

"""The catalogues. Their texts are Telegram HTML; whatever is put into one must be escaped first."""

import html
import re
from functools import cache, lru_cache
from importlib.resources import files
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Junk, Message, Resource

from core.table.names import ever_shorter

LANGUAGES = ("en", "ru")
LOCALES = Path(str(files("bot"))) / "locales"
MAX_TOAST = 200
COIN = "\u2060🪙"
"""With a word joiner, which keeps it on the line of its sum."""
# Not an editor's ".#table.ftl", nor "table copy.ftl".
_CATALOGUE = re.compile(r"[\w-]+\.ftl")
_TAG = re.compile(r"<[^>]*>")
_COMMAND = re.compile(r"(?<![\w</])/[a-z]{3,}\b(?!@)")


def language_for(telegram_code: str | None) -> str:
    code = (telegram_code or "").partition("-")[0].lower()
    return code if code in LANGUAGES else LANGUAGES[0]


class BadCatalogue(Exception):
    """Names the file, and says what is wrong with it."""


def load_catalogues() -> None:
    """Reads every language now, instead of at its first text. Raises BadCatalogue."""
    for language, other in permutations(LANGUAGES, 2):
        bundle = _catalogues(language).bundle
        for key, name in _catalogues(other).file_of.items():
            if not bundle.has_message(key):
                raise BadCatalogue(
                    f"{LOCALES / language / name}: {key} is missing, but {other}/{name} has it"
                )


class _Catalogues(NamedTuple):
    bundle: FluentBundle
    file_of: dict[str, str]
    """The name of the file that has each text."""


@cache
def _catalogues(language: str) -> _Catalogues:
    bundle, file_of = FluentBundle([language], use_isolating=False), dict[str, str]()
    for file in sorted((LOCALES / language).glob("*.ftl")):
        if not _CATALOGUE.fullmatch(file.name):
            continue
        bundle.add_resource(resource := _parse(file))
        for key in (entry.id.name for entry in resource.body if isinstance(entry, Message)):
            if key in file_of:
                raise BadCatalogue(f"{file}: {key} is already in {file_of[key]}")
            file_of[key] = file.name
    return _Catalogues(bundle, file_of)


def _parse(file: Path) -> Resource:
    try:
        source = file.read_text(encoding="utf-8-sig").replace("🪙", COIN)
    except OSError as error:
        raise BadCatalogue(f"{file}: {error.strerror}") from error
    except UnicodeError as error:
        raise BadCatalogue(f"{file}: save it as UTF-8") from error
    resource = FluentResource(source)
    # Fluent skips an entry that it cannot read.
    for junk in (entry for entry in resource.body if isinstance(entry, Junk)):
        line = source.count("\n", 0, junk.span.start if junk.span else 0) + 1
        raise BadCatalogue(f"{file}, line {line}: {junk.annotations[0].message}")
    return resource


# Fluent is slow beside the rest of a board, and boards repeat themselves.
@lru_cache(maxsize=8192)
def _format(language: str, key: str, /, **values: str | int) -> str:
    bundle = _catalogues(language).bundle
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


def signed(number: int) -> str:
    """Writes a gain with a plus, and a loss with a true minus."""
    return f"{number:+}".replace("-", "−") if number else "0"


def clip(text: str, limit: int) -> str:
    return next(each for each in ever_shorter(text) if length(each) <= limit)

"""Checking a .env file. python-dotenv skips what it cannot read, which could leave a private bot open."""

import re
from collections.abc import Collection
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values
from dotenv.parser import Binding, parse_stream

from bot.runtime.errors import OperatorError

_NAME = re.compile(r"[\w.-]+", re.ASCII)


def check_env_file(path: Path, settings: Collection[str]) -> list[str]:
    """Gives the names that the file sets. Raises OperatorError with a line's number, and never its value."""
    text = _read(path)
    lines = [line for line in parse_stream(StringIO(text)) if line.key or line.error]
    for line in lines:
        if fault := _fault(line, settings):
            raise _refusal(path, line, fault)
    values = {name.upper(): value for name, value in dotenv_values(stream=StringIO(text)).items()}
    for line in lines:
        if (name := str(line.key).upper()) in settings and line.value and not values[name]:
            raise _refusal(path, line, f"{name} is emptied by a later line, or by a ${{…}} that is not set")
    return list(values)


def _read(path: Path) -> str:
    try:
        # A link that leads nowhere was meant to be read.
        return path.read_text(encoding="utf-8-sig") if path.is_file() or _dangles(path) else ""
    except OSError as error:
        raise OperatorError(f"{path.absolute()} cannot be read: {error.strerror}") from None
    except UnicodeError:
        raise OperatorError(f"{path.absolute()} cannot be read: save it as UTF-8") from None


def _dangles(path: Path) -> bool:
    return path.is_symlink() and not path.exists()


def _fault(line: Binding, settings: Collection[str]) -> str | None:
    if line.value is None or not _NAME.fullmatch(line.key or ""):
        return 'expected NAME=value, or NAME="value" with one pair of quotes'
    for name in settings:
        if re.search(rf"{name}\s*=", line.value):
            return f"its value runs on into {name}: close its quote, and give each setting a line of its own"
    return None


def _refusal(path: Path, line: Binding, fault: str) -> OperatorError:
    # The parser counts from the blank lines before a setting.
    text, first = line.original
    number = first + text.removesuffix(text.lstrip()).count("\n")
    return OperatorError(f"{path.absolute()}, line {number}: {fault}")

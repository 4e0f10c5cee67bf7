"""What happens around every handler, one job a middleware. bot/updates/dispatcher.py puts them in order."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram.types import TelegramObject

Data = dict[str, Any]
"""What aiogram hands down, and gives to a handler by the names of its parameters."""
Handler = Callable[[TelegramObject, Data], Awaitable[Any]]

"""The chat and table that the running task is about. Every log line carries them."""

from contextvars import ContextVar

ABOUT: ContextVar[tuple[tuple[str, int | str], ...]] = ContextVar("about", default=())


def now_about(chat: int, table: str | None = None) -> None:
    ABOUT.set((("chat", chat), ("table", table)) if table else (("chat", chat),))

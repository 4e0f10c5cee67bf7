"""The chat and table that the running task is about. Every log line carries them."""

from contextvars import ContextVar

LOG_CONTEXT: ContextVar[tuple[tuple[str, int | str], ...]] = ContextVar("about", default=())


def set_log_context(chat: int, table: str | None = None) -> None:
    LOG_CONTEXT.set((("chat", chat), ("table", table)) if table else (("chat", chat),))

"""Telegram's flood limits on messages and edits, as sliding windows."""

import math
import time
from collections import defaultdict, deque
from collections.abc import Callable

from bot.playground.chats import Chat
from bot.playground.wire import too_many_requests


class Window:
    def __init__(self, count: int, seconds: float) -> None:
        self.seconds = seconds
        self.times: deque[float] = deque(maxlen=count)

    def wait(self, now: float) -> float:
        return self.times[0] + self.seconds - now if len(self.times) == self.times.maxlen else 0


class Limits:
    def __init__(self, enabled: bool, clock: Callable[[], float] = time.monotonic) -> None:
        self.enabled = enabled
        self.clock = clock
        self._overall = Window(30, 1)
        self._chats: defaultdict[int, Window] = defaultdict(lambda: Window(1, 1))
        self._groups: defaultdict[int, Window] = defaultdict(lambda: Window(20, 60))

    def spend(self, chat: Chat, ephemeral: bool = False) -> None:
        """Count one message or edit, or refuse it. A refused one is not counted.

        Telegram names no limit for ephemeral messages, so here they count only towards the overall one.
        """
        if not self.enabled:
            return
        windows = [self._overall] if ephemeral else [self._overall, self._chats[chat.id]]
        if chat.kind in ("group", "supergroup") and not ephemeral:
            windows.append(self._groups[chat.id])
        now = self.clock()
        wait = max(window.wait(now) for window in windows)
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        for window in windows:
            window.times.append(now)

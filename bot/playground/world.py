"""Everything that the people in the playground can see."""

import time
from collections.abc import Callable
from weakref import WeakValueDictionary

from bot.playground.changes import Changes
from bot.playground.chats import Chat, Upload, User


class World:
    def __init__(self, bot: User) -> None:
        self.bot = bot
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        # Weak, so that a file goes with the last message that shows it.
        self.uploads: WeakValueDictionary[str, Upload] = WeakValueDictionary()
        self.commands: dict[str, list[dict[str, str]]] = {}
        self.page_group_id: int | None = None
        self.changes = Changes()
        self.on_change: Callable[[], None] = lambda: None
        # Counting on from the clock's microseconds keeps ids fresh even if the last run saved nothing.
        self.last_id = time.time_ns() // 1000
        self.version = self.last_id

    def fresh_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def changed(self, chat: Chat | None = None) -> None:
        self.version += 1
        self.changes.announce(chat.id if chat else None)
        self.on_change()

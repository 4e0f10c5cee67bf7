"""Games that have ended, and their logs."""

import logging
from dataclasses import dataclass
from typing import Any

from core.store import keys
from core.store.formats import Stored, Unreadable, formats, read_table
from core.store.keys import Place
from core.store.server.connection import Redis
from core.table.model import AnyEntry, AnyTable

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Archived:
    table: AnyTable
    home: Place
    """Format 1 noted only its chat."""

    @property
    def chat(self) -> int:
        return self.home.chat


class Archive:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def find(self, bot: int, table_id: str) -> Archived | None:
        key = keys.archived(bot, table_id)
        chat, name, *stored = await self._redis.hmget(key, "chat", "name", *Stored._fields)
        if chat is None:
            return None
        try:
            table, chat = read_table(*stored), await self.current_id(bot, int(chat))
            return Archived(table, Place.parse(f"{bot}:{chat}:{(name or b'0').decode()}"))
        except Unreadable as error:
            log.error("unreadable archived game %s: %s", table_id, error)
            return None

    async def current_id(self, bot: int, chat: int) -> int:
        """Gives a chat's id, or its new one if it has moved."""
        return int(await self._redis.get(keys.of_chat(bot, chat, "moved")) or chat)

    async def log(self, bot: int, table: AnyTable) -> tuple[Any, list[AnyEntry]] | None:
        """Gives a table's opening position and moves, or None if they have expired."""
        lines, stored = (
            await self._redis.lrange(keys.log(bot, table.id), 0, table.logged),
            formats(table.game),
        )
        if not lines:
            return None
        return stored.state.validate_json(lines[0]), [stored.entry.validate_json(line) for line in lines[1:]]

    async def history_of_chat(self, chat: Place) -> list[AnyTable]:
        """Gives a group's recent games, newest first."""
        return await self._listed(chat.bot, chat.key("history"))

    async def history_of_user(self, bot: int, user: int) -> list[AnyTable]:
        """Gives a user's recent games from all chats, newest first."""
        return await self._listed(bot, keys.of_user(bot, user, "history"))

    async def _listed(self, bot: int, key: str) -> list[AnyTable]:
        found = [await self.find(bot, game.decode()) for game in await self._redis.lrange(key, 0, -1)]
        return [game.table for game in found if game]

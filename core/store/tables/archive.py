"""Games that have ended, and their logs."""

import logging
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from core.store import keys
from core.store.formats import Stored, Unreadable, formats
from core.store.keys import Address
from core.store.migrations.tables import read_any
from core.store.server.connection import Redis
from core.table.model import AnyEntry, AnyTable, RatingChange
from core.table.screens import with_chat_moved

log = logging.getLogger(__name__)

CHANGES = TypeAdapter(tuple[RatingChange, ...])


@dataclass(frozen=True)
class Archived:
    table: AnyTable
    home: Address
    group: Address | None
    """The chat in whose ratings it counts."""


class Archive:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def find(self, bot: int, table_id: str) -> Archived | None:
        key = keys.archived(bot, table_id)
        chat, name, changes, *stored = await self._redis.hmget(
            key, "chat", "name", "changes", *Stored._fields
        )
        if chat is None:
            return None
        home = Address.parse(f"{bot}:{int(chat)}:{(name or b'0').decode()}")
        try:
            table = read_any(Stored(*stored), home)
        except Unreadable as error:
            log.error("unreadable archived game %s: %s", table_id, error)
            return None
        if changes and table.outcome:
            table = replace(table, outcome=replace(table.outcome, changes=CHANGES.validate_json(changes)))
        current = await self.current_id(bot, home.chat) if table.group else home.chat
        group = Address(bot, current) if table.group else None
        if table.assignment:
            group = Address(bot, await self.current_id(bot, table.assignment.group))
        return Archived(with_chat_moved(table, home.chat, current), home._replace(chat=current), group)

    async def latest_of_series(self, bot: int, game: Archived) -> Archived:
        """Gives the last game that has ended in this one's series."""
        latest = await self._redis.get(keys.latest_of_series(bot, game.table.series.id))
        return (latest and await self.find(bot, latest.decode())) or game

    async def current_id(self, bot: int, chat: int) -> int:
        """Gives a chat's id, or its new one if it has moved."""
        return int(await self._redis.get(keys.of_chat(bot, chat, "moved")) or chat)

    async def log(self, bot: int, table: AnyTable) -> tuple[Any, list[AnyEntry]] | None:
        """Gives a table's opening position and moves, or None if they have expired."""
        lines, stored = (
            await self._redis.lrange(keys.log(bot, table.id), 0, table.log.length),
            formats(table.game),
        )
        if not lines:
            return None
        return stored.state.validate_json(lines[0]), [stored.entry.validate_json(line) for line in lines[1:]]

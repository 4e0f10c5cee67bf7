"""The chats that BOARDROOM_ALLOWED names. A user's id is that of their own chat."""

from collections.abc import Set

from core.store import keys
from core.store.server.connection import Redis


class AllowList:
    """A group that has moved to a new id is still one chat, whichever of the two is listed."""

    def __init__(self, redis: Redis, bot: int, ids: Set[int]) -> None:
        self._redis, self._bot, self._ids = redis, bot, set(ids)
        self._groups = [chat for chat in ids if chat < 0]

    async def has(self, chat: int) -> bool:
        """Costs a request only for a group that is not known to be allowed."""
        if chat < 0 and chat not in self._ids and self._groups and await self._is_other_id_listed(chat):
            self._ids.add(chat)
        return chat in self._ids

    async def _is_other_id_listed(self, chat: int) -> bool:
        marks = [keys.of_chat(self._bot, each, "moved") for each in (chat, *self._groups)]
        own, *successors = [int(new or 0) for new in await self._redis.mget(marks)]
        if chat in successors:
            # The note of the move would expire, and the group's admission with it.
            await self._redis.persist(marks[1 + successors.index(chat)])
        return chat in successors or own in self._groups

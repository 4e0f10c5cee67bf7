"""The recent games of each user and each group."""

from core.store import keys
from core.store.keys import Address
from core.store.results.transaction import Transaction
from core.store.server.connection import Redis
from core.store.tables.archive import Archive, Archived
from core.table.model import AnyTable

HISTORY = 10


class History:
    def __init__(self, redis: Redis) -> None:
        self._redis, self._archive = redis, Archive(redis)

    async def of_chat(self, chat: Address) -> list[AnyTable]:
        """Gives a group's recent games, newest first."""
        return await self._listed(chat.bot, chat.key("history"))

    async def of_user(self, bot: int, user: int) -> list[AnyTable]:
        """Gives a user's recent games from all chats, newest first."""
        return await self._listed(bot, keys.of_user(bot, user, "history"))

    async def _listed(self, bot: int, key: str) -> list[AnyTable]:
        found = [
            await self._archive.find(bot, game.decode()) for game in await self._redis.lrange(key, 0, -1)
        ]
        return [game.table for game in found if game]


async def add_to_histories(transaction: Transaction, game: Archived) -> None:
    histories = [keys.of_user(game.home.bot, user, "history") for user in game.table.users]
    for key in [*histories, game.home.key("history")] if game.table.group else histories:
        transaction.batch.add("LPUSH", key, game.table.id)
        transaction.batch.add("LTRIM", key, 0, HISTORY - 1)
        transaction.batch.add("EXPIRE", key, keys.GAME_LIFE)

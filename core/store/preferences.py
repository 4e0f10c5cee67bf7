"""What a chat or a user has chosen."""

from typing import Any

from core.store import keys
from core.store.formats import formats
from core.store.keys import Address
from core.store.server.connection import Redis
from core.table.model import Lineup


class Preferences:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def set_for_chat(self, address: Address, name: str, value: str) -> None:
        """Stores the chat's `language` or `view`. Both come back with every snapshot."""
        key = address.key("settings")
        await self._redis.pipeline().hset(key, name, value).expire(key, keys.SETTINGS_LIFE).execute()

    async def last_lineup(self, address: Address, game: str) -> Lineup[Any] | None:
        """Gives the choices of the chat's last lobby for this game."""
        stored = await self._redis.hget(address.key("settings"), f"setup:{game}")
        try:
            return formats(game).lineup.validate_json(stored) if stored else None
        except ValueError:
            return None  # only a convenience: it must never keep a chat from playing

    async def solo_seat(self, bot: int, user: int, game: str) -> int:
        """Gives the user's seat in their next game alone. A newcomer moves first."""
        return int(await self._redis.hget(keys.of_chat(bot, user, "settings"), f"seat:{game}") or 0)

    async def is_quiet(self, bot: int, user: int) -> bool:
        """Tells whether the user has turned mentions off."""
        return await self._is_set(bot, user, "quiet")

    async def set_quiet(self, bot: int, user: int, quiet: bool) -> None:
        await self._set(bot, user, "quiet", quiet)

    async def is_uncalled(self, bot: int, user: int) -> bool:
        """Tells whether the user has asked not to be called to new lobbies."""
        return await self._is_set(bot, user, "uncalled")

    async def takes_calls(self, bot: int, user: int) -> bool:
        return not (await self.is_uncalled(bot, user) or await self.is_quiet(bot, user))

    async def set_uncalled(self, bot: int, user: int, uncalled: bool) -> None:
        await self._set(bot, user, "uncalled", uncalled)

    async def is_muted(self, bot: int, user: int) -> bool:
        """Tells whether the user wants no phrases from strangers."""
        return await self._is_set(bot, user, "muted")

    async def set_muted(self, bot: int, user: int, muted: bool) -> None:
        await self._set(bot, user, "muted", muted)

    async def _is_set(self, bot: int, user: int, name: str) -> bool:
        """Reading a choice renews its life."""
        return bool(await self._redis.getex(keys.of_user(bot, user, name), ex=keys.SETTINGS_LIFE))

    async def _set(self, bot: int, user: int, name: str, value: bool) -> None:
        key = keys.of_user(bot, user, name)
        await (self._redis.set(key, 1, ex=keys.SETTINGS_LIFE) if value else self._redis.delete(key))

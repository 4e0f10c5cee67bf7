"""A group's ratings by calendar month, in UTC. Each month begins afresh, and only the last two are kept."""

from datetime import UTC, datetime
from typing import Any

from core.games import GAMES
from core.store import keys
from core.store.keys import Place
from core.store.server.connection import Redis


def month_of(unix_time: float) -> int:
    """Counts months from the year 0, so that the one before is one less."""
    date = datetime.fromtimestamp(unix_time, UTC)
    return 12 * date.year + date.month - 1


def season_key(chat: Place, game: str) -> str:
    return chat.key(f"seasons:{game}")


def season_field(month: int, user: int) -> str:
    return f"{month}:{user}"


def month_and_user(field: bytes) -> tuple[int, int]:
    month, user = field.split(b":")
    return int(month), int(user)


async def pruning(pipe: Any, chat: Place, game: str, month: int) -> list[tuple[Any, ...]]:
    """Gives the writes that drop the months before last, and renew the rest."""
    key = season_key(chat, game)
    old = [field for field in await pipe.hkeys(key) if month_and_user(field)[0] < month - 1]
    return [*[("HDEL", key, *old)] * bool(old), ("EXPIRE", key, keys.GAME_LIFE)]


async def forget_seasons(redis: Redis, chat: Place, user: int) -> None:
    for key in (season_key(chat, game) for game in GAMES):
        if own := [field for field in await redis.hkeys(key) if month_and_user(field)[1] == user]:
            await redis.hdel(key, *own)

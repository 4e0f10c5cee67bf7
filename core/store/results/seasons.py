"""A group's ratings by calendar month, in UTC. Each month begins afresh, and only the last two are kept."""

from datetime import UTC, datetime

from core.games import GAMES
from core.store import keys
from core.store.keys import Address
from core.store.results.transaction import Transaction
from core.store.server.connection import Redis


def month_of(unix_time: float) -> int:
    """Counts months from the year 0, so that the one before is one less."""
    date = datetime.fromtimestamp(unix_time, UTC)
    return 12 * date.year + date.month - 1


def season_key(chat: Address, game: str) -> str:
    return chat.key(f"seasons:{game}")


def season_field(month: int, user: int) -> str:
    return f"{month}:{user}"


def month_and_user(field: bytes) -> tuple[int, int]:
    month, user = field.split(b":")
    return int(month), int(user)


async def prune_seasons(transaction: Transaction, chat: Address, game: str) -> None:
    """Drops the months before last, and renews the rest."""
    key, month = season_key(chat, game), month_of(transaction.ended)
    if old := [field for field in await transaction.pipe.hkeys(key) if month_and_user(field)[0] < month - 1]:
        transaction.batch.add("HDEL", key, *old)
    transaction.batch.add("EXPIRE", key, keys.GAME_LIFE)


async def forget_seasons(redis: Redis, chat: Address, user: int) -> None:
    for key in (season_key(chat, game) for game in GAMES):
        if own := [field for field in await redis.hkeys(key) if month_and_user(field)[1] == user]:
            await redis.hdel(key, *own)

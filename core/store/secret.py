"""Each bot's secret, which never leaves the server."""

import hmac
import secrets

from core.store import keys
from core.store.server.connection import Redis


def secret_key(bot: int) -> str:
    return keys.of_bot(bot, "secret")


async def secret_of(redis: Redis, bot: int) -> bytes:
    """Whoever asks first makes it."""
    key = secret_key(bot)
    _, stored = await redis.pipeline().set(key, secrets.token_hex(32), nx=True).get(key).execute()
    return bytes(stored)


def signature(secret: bytes, *parts: object) -> str:
    """Gives 16 characters that only the secret's holder can make. The first part names the purpose."""
    return hmac.digest(secret, "/".join(map(str, parts)).encode(), "sha256").hex()[:16]

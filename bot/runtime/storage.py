"""Finding Redis: the one in REDIS_URL, a private one, or for the playground a stand-in."""

import asyncio
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from redis.exceptions import AuthenticationError, BusyLoadingError, RedisError, ResponseError

from bot.runtime.errors import OperatorError
from bot.runtime.private_server import private_server
from bot.runtime.settings import Settings
from core.store.server.connection import OLDEST_SERVER, Redis, connect

# With anything less, a move that was acknowledged can be lost with the machine.
DURABLE = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}


def find_server() -> str | None:
    return shutil.which("redis-server") or shutil.which("valkey-server")


@asynccontextmanager
async def open_redis(settings: Settings) -> AsyncIterator[Redis]:
    if settings.redis_url:
        async with connect_checked(settings.redis_url.get_secret_value()) as redis:
            yield redis
    elif program := find_server():
        folder = settings.boardroom_data_dir
        async with (
            private_server(program, folder, DURABLE) as url,
            connect_checked(url, f"the private Redis (see {folder / 'redis.log'})") as redis,
        ):
            yield redis
    elif settings.bot_token:
        raise OperatorError("games need Redis: install redis-server (or valkey-server), or set REDIS_URL")
    else:
        from fakeredis import FakeAsyncRedis

        print(
            "No redis-server was found, so games end with this process. Install it to keep them.", flush=True
        )
        yield FakeAsyncRedis()


@asynccontextmanager
async def connect_checked(url: str, name: str = "Redis") -> AsyncIterator[Redis]:
    redis = connect(url)
    try:
        try:
            await _when_loaded(redis)
            await _check_kind(redis)
        except AuthenticationError as error:
            raise OperatorError(
                f"cannot reach {name}: {error} (in REDIS_URL, write a % as %25 and a $ as %24)"
            ) from None
        except (RedisError, OSError) as error:
            raise OperatorError(f"cannot reach {name}: {error}") from None
        yield redis
    finally:
        await redis.aclose()


async def _when_loaded(redis: Redis) -> None:
    while True:
        with suppress(BusyLoadingError):
            await redis.ping()
            return
        await asyncio.sleep(0.1)


async def _check_kind(redis: Redis) -> None:
    """Refuses a server that would answer, and then fail at the first move."""
    try:
        info = await redis.info()
    except ResponseError:  # some hosted servers have no INFO
        return
    version, mode = str(info.get("redis_version", "")), info.get("redis_mode") or info.get("server_mode")
    numbers = tuple(int(part) for part in version.split(".")[:2] if part.isdecimal())
    if numbers and numbers < OLDEST_SERVER:
        raise OperatorError(
            f"Redis {version} is too old: {'.'.join(map(str, OLDEST_SERVER))} or later is needed"
        )
    if mode == "cluster":
        raise OperatorError(
            "REDIS_URL names a Redis Cluster, which is not supported: use one server, or Sentinel"
        )
    if mode == "sentinel":
        raise OperatorError("REDIS_URL names a Sentinel: write it as redis+sentinel://HOSTS/MASTER")
    if info.get("role") == "slave":
        raise OperatorError("REDIS_URL names a replica, which takes no writes: name its master")

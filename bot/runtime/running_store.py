"""The store of a running Boardroom, for a command that works beside it and starts no server."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from redis.exceptions import RedisError

from bot.runtime.errors import OperatorError
from bot.runtime.logs import hide_secrets
from bot.runtime.private_server import private_url
from bot.runtime.settings import Settings
from bot.runtime.storage import connect_checked
from core.store.server.connection import Redis
from core.store.store import Store


@asynccontextmanager
async def running_store(settings: Settings) -> AsyncIterator[Store]:
    """Whatever goes wrong with Redis, in the block too, is raised as an OperatorError."""
    try:
        async with AsyncExitStack() as stack:
            store = Store(await _connect(stack, settings))
            await store.clock.sync()
            yield store
    except OperatorError as failure:
        raise OperatorError(hide_secrets(str(failure), settings.secrets)) from None
    except RedisError as error:
        # redis-py puts a failed command's arguments, which hold players' names, before the server's words.
        words = str(error).rpartition("caused error: ")[2]
        raise OperatorError(hide_secrets(f"Redis failed: {words}", settings.secrets)) from None


async def _connect(stack: AsyncExitStack, settings: Settings) -> Redis:
    if settings.redis_url:
        return await stack.enter_async_context(connect_checked(settings.redis_url.get_secret_value()))
    folder = settings.boardroom_data_dir
    try:
        return await stack.enter_async_context(connect_checked(private_url(folder)))
    except OperatorError:
        raise OperatorError(
            f"no REDIS_URL, and no private Redis answers in {folder}: start `boardroom`, "
            "or run this as its user and with its REDIS_URL or BOARDROOM_DATA_DIR"
        ) from None

"""Redis's append-only file. What has been deleted stays in it until it is rewritten."""

from contextlib import suppress

from redis.exceptions import ResponseError

from core.store.server.connection import Redis


async def rewrite(redis: Redis) -> None:
    """Starts a rewrite, unless the server keeps no such file: it would then be given one."""
    with suppress(ResponseError):  # some hosted servers have no INFO
        if not (await redis.info("persistence")).get("aof_enabled"):
            return
    await redis.bgrewriteaof()


async def may_rewrite(redis: Redis) -> bool:
    """Starts none: a server checks a command as it queues it in a transaction."""
    async with redis.client() as connection:
        await connection.execute_command("MULTI")
        try:
            await connection.bgrewriteaof()
        except ResponseError:
            return False
        finally:
            await connection.execute_command("DISCARD")
    return True

"""Finding Redis: the one in REDIS_URL, a private one, or for the playground a stand-in."""

import asyncio
import hashlib
import shutil
import subprocess
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from redis.exceptions import BusyLoadingError, RedisError, ResponseError

from bot.running.failure import Failure
from bot.running.settings import Settings
from core.store.connection import OLDEST_SERVER, Redis, connect

# With anything less, a move that was acknowledged can be lost with the machine.
DURABLE = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}
LONGEST_SOCKET_PATH = 100
START_SECONDS = 30


def find_server() -> str | None:
    return shutil.which("redis-server") or shutil.which("valkey-server")


def private_socket(folder: Path) -> Path:
    socket = folder.expanduser().absolute() / "redis.sock"
    if len(bytes(socket)) <= LONGEST_SOCKET_PATH:
        return socket
    return Path(tempfile.gettempdir(), f"boardroom-{hashlib.sha256(bytes(socket)).hexdigest()[:16]}.sock")


def private_url(folder: Path) -> str:
    return f"unix://{quote(str(private_socket(folder)))}"


@asynccontextmanager
async def open_redis(settings: Settings) -> AsyncIterator[Redis]:
    if settings.redis_url:
        async with reach(settings.redis_url.get_secret_value()) as redis:
            yield redis
    elif server := find_server():
        async with _private_server(server, settings.boardroom_data_dir.expanduser()) as redis:
            yield redis
    elif settings.bot_token:
        raise Failure("games need Redis: install redis-server (or valkey-server), or set REDIS_URL")
    else:
        from fakeredis import FakeAsyncRedis

        print(
            "No redis-server was found, so games end with this process. Install it to keep them.", flush=True
        )
        yield FakeAsyncRedis()


@asynccontextmanager
async def reach(url: str) -> AsyncIterator[Redis]:
    redis = connect(url)
    try:
        try:
            await _when_loaded(redis)
            await _check_version(redis)
        except (RedisError, OSError) as error:
            raise Failure(f"cannot reach Redis: {error}") from None
        yield redis
    finally:
        await redis.aclose()


async def _when_loaded(redis: Redis) -> None:
    while True:
        with suppress(BusyLoadingError):
            await redis.ping()
            return
        await asyncio.sleep(0.1)


async def _check_version(redis: Redis) -> None:
    with suppress(ResponseError):  # some hosted servers have no INFO
        version = str((await redis.info("server"))["redis_version"])
        if tuple(map(int, version.split(".")[:2])) < OLDEST_SERVER:
            raise Failure(
                f"Redis {version} is too old: {'.'.join(map(str, OLDEST_SERVER))} or later is needed"
            )


@asynccontextmanager
async def _private_server(program: str, folder: Path) -> AsyncIterator[Redis]:
    import fcntl

    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)  # noqa: ASYNC240
        lock = (folder / "lock").open("w")
    except OSError as error:
        raise Failure(f"BOARDROOM_DATA_DIR: cannot write to {folder}: {error.strerror}") from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            raise Failure(
                f"another boardroom is using {folder}: stop it, or set BOARDROOM_DATA_DIR"
            ) from None
        server = _PrivateServer(program, folder)
        try:
            await server.ensure_running()
            async with reach(private_url(folder)) as redis:
                watch = asyncio.create_task(server.restart_when_dead())
                try:
                    yield redis
                finally:
                    watch.cancel()
        finally:
            await server.stop()


class _PrivateServer:
    def __init__(self, program: str, folder: Path) -> None:
        self._program, self._folder = program, folder
        self._redis = connect(private_url(folder))
        self._process: subprocess.Popen[bytes] | None = None

    async def ensure_running(self) -> None:
        """One that outlived a killed boardroom is taken over."""
        if await self._answers():
            return
        options = {
            "port": 0,
            "unixsocket": private_socket(self._folder),
            "unixsocketperm": 700,
            "dir": self._folder,
            "logfile": "redis.log",
            "loglevel": "warning",
            "save": "",
            **DURABLE,
        }
        command = [
            self._program,
            *(part for name, value in options.items() for part in (f"--{name}", str(value))),
        ]
        # In a session of its own, so that Ctrl-C reaches us first and the last writes are made.
        quiet = subprocess.DEVNULL
        self._process = subprocess.Popen(command, stdout=quiet, stderr=quiet, start_new_session=True)  # noqa: ASYNC220
        for _ in range(START_SECONDS * 50):
            if await self._answers():
                return
            if self._process.poll() is not None:
                break
            await asyncio.sleep(0.02)
        raise Failure(f"{self._program} did not start: see {self._folder / 'redis.log'}")

    async def restart_when_dead(self) -> None:
        while True:
            await asyncio.sleep(1)
            if self._process is None or self._process.poll() is not None:
                with suppress(Failure):
                    await self.ensure_running()

    async def stop(self) -> None:
        with suppress(RedisError, OSError):
            await self._redis.shutdown()
        await self._redis.aclose()
        if self._process:
            self._process.terminate()
            await asyncio.to_thread(self._process.wait)

    async def _answers(self) -> bool:
        try:
            await _when_loaded(self._redis)
        except (RedisError, OSError):
            return False
        return True

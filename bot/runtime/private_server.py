"""A redis-server of our own, on a Unix socket in the data folder."""

import asyncio
import hashlib
import os
import subprocess
import tempfile
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from redis.exceptions import RedisError

from bot.runtime.errors import OperatorError
from core.background import in_background
from core.store.server.connection import connect

LONGEST_SOCKET_PATH = 100
START_SECONDS = 30


def private_socket(folder: Path) -> Path:
    socket = folder.absolute() / "redis.sock"
    if len(bytes(socket)) <= LONGEST_SOCKET_PATH:
        return socket
    return Path(tempfile.gettempdir(), f"boardroom-{hashlib.sha256(bytes(socket)).hexdigest()[:16]}.sock")


def private_url(folder: Path) -> str:
    return f"unix://{quote(str(private_socket(folder)))}"


@asynccontextmanager
async def private_server(program: str, folder: Path, options: Mapping[str, str]) -> AsyncIterator[str]:
    """Keeps one running while the block does. Gives its URL."""
    with _sole_use_of(folder):
        server = _Server(program, folder, options)
        try:
            await server.ensure_running()
            async with in_background(redis=server.restart_when_dead):
                yield private_url(folder)
        finally:
            await server.stop()


@contextmanager
def _sole_use_of(folder: Path) -> Iterator[None]:
    import fcntl

    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock = (folder / "lock").open("w")
    except OSError as error:
        raise OperatorError(f"BOARDROOM_DATA_DIR: cannot write to {folder}: {error.strerror}") from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            raise OperatorError(
                f"another boardroom is using {folder}: stop it, or set BOARDROOM_DATA_DIR"
            ) from None
        socket = private_socket(folder)
        if socket.exists() and socket.stat().st_uid != os.geteuid():
            raise OperatorError(f"{socket} belongs to another user: remove it, or set BOARDROOM_DATA_DIR")
        yield


class _Server:
    def __init__(self, program: str, folder: Path, options: Mapping[str, str]) -> None:
        self._folder, self._socket = folder, private_socket(folder)
        own = {"port": 0, "unixsocket": self._socket, "unixsocketperm": 700, "dir": folder, "save": ""}
        own |= {"logfile": "redis.log", "loglevel": "warning"}
        own["repl-diskless-sync-delay"] = 0  # or a backup waits for replicas to join it
        self._command = [program]
        for name, value in {**own, **options}.items():
            self._command += [f"--{name}", str(value)]
        self._process: subprocess.Popen[bytes] | None = None

    async def ensure_running(self) -> None:
        """Starts the server, or takes over one that outlived a killed boardroom."""
        if await self._listens():
            return
        self._process = process = self._launch()
        for _ in range(START_SECONDS * 50):
            if await self._listens():
                return
            if process.poll() is not None:
                break
            await asyncio.sleep(0.02)
        raise OperatorError(f"{self._command[0]} did not start: see {self._folder / 'redis.log'}")

    async def restart_when_dead(self) -> None:
        while True:
            await asyncio.sleep(1)
            if self._process is None or self._process.poll() is not None:
                await self.ensure_running()

    async def stop(self) -> None:
        with suppress(RedisError, OSError):
            async with connect(private_url(self._folder)) as redis:
                await redis.shutdown()
        if self._process:
            self._process.terminate()
            await asyncio.to_thread(self._process.wait)

    def _launch(self) -> subprocess.Popen[bytes]:
        try:
            return subprocess.Popen(
                self._command,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                # Newer servers refuse to start under a locale that is not installed.
                env=os.environ | {"LC_ALL": "C"},
                # So that Ctrl-C reaches us first, and the last writes are made.
                start_new_session=True,
            )
        except OSError as error:
            raise OperatorError(f"{self._command[0]} did not start: {error.strerror}") from None

    async def _listens(self) -> bool:
        """Tells whether the socket is open. Not by PING: a slow server must not get a twin."""
        try:
            _, writer = await asyncio.open_unix_connection(self._socket)
        except (FileNotFoundError, ConnectionRefusedError):
            return False
        writer.close()
        return True

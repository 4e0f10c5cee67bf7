import asyncio
import logging

import pytest

from bot.cli import main
from bot.playground import Playground
from core.store.server.connection import connect
from core.store.store import Store
from tests.e2e.world import World
from tests.plain_http import plain_http  # noqa: F401
from tests.servers import RedisServer


@pytest.fixture(scope="session")
def redis_server():
    with RedisServer() as server:
        yield server


@pytest.fixture
def pacing():
    """Parametrize it to True for Telegram's rate limits and the opponents' pauses."""
    return False


@pytest.fixture
def now():
    """A clock to use in place of the shared one."""


@pytest.fixture
def saved_chats():
    """A state file for the playground to begin with."""


@pytest.fixture
async def world(redis_server, pacing, now, saved_chats, thinkers, caplog, request):
    """Fails the test if the bot logged an error, unless the test is marked `logs_errors`."""
    redis = connect(redis_server.url)
    await redis.flushall()
    async with Playground(limits=pacing, state_file=saved_chats, holding=True) as playground:
        world = World(playground, Store(redis, pacing, now), thinkers)
        await world.start_bot()
        await world.start_worker()
        yield world
        playground.faults.clear()
        await world.stop_bot()
        await world.stop_worker()
    await redis.aclose()
    if not request.node.get_closest_marker("logs_errors"):
        assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
def command(world, redis_server, monkeypatch, capsys, tmp_path):
    """Runs `boardroom` beside the world. Gives the exit code and what was printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("REDIS_URL", redis_server.url)

    def run(arguments):
        try:
            main(arguments)
        except SystemExit as exit:
            return exit.code, *capsys.readouterr()
        return 0, *capsys.readouterr()

    return lambda *arguments: asyncio.to_thread(run, arguments)

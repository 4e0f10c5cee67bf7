import os
import socket

import pytest

from bot.playground import Playground
from bot.runtime.settings import Settings
from tests.bot.runtime.process import Boardroom, kill_servers_in
from tests.servers import RedisServer


@pytest.fixture(autouse=True)
def own_surroundings(tmp_path, monkeypatch):
    """Neither the developer's .env nor their settings, and no server left behind."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.lower() in Settings.model_fields:
            monkeypatch.delenv(name)
    yield
    kill_servers_in(tmp_path)


@pytest.fixture
def boardroom(tmp_path, own_surroundings):
    """Starts the program: boardroom("worker", REDIS_URL=...)."""
    started = []

    def start(*arguments, command=None, **settings):
        started.append(Boardroom(tmp_path, f"run{len(started)}", arguments, settings, command))
        return started[-1]

    yield start
    for process in started:
        process.kill()


@pytest.fixture
async def api():
    async with Playground(limits=False, token="42:The-token_itself") as playground:
        yield playground


@pytest.fixture
def token(api):
    """The settings of a bot with a token of its own."""
    return {"BOT_TOKEN": api.token, "TELEGRAM_API_URL": api.url}


@pytest.fixture
def dead_port():
    """Refuses connections. It is held, so that no other test's server can turn up there."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def server():
    with RedisServer(durable=True) as server:
        yield server

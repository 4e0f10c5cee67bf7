"""The systemd and Compose files, as far as they can be tried without either."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import redis

from bot.runtime.editions import load_edition
from bot.runtime.errors import OperatorError
from bot.runtime.settings import ALL, FOR_WORKER, Settings
from bot.runtime.storage import DURABLE
from tests.servers import RedisServer

DEPLOY = Path(__file__).parents[3] / "deploy"
needs_cli = pytest.mark.skipif(not shutil.which("redis-cli"), reason="needs redis-cli")


def unit(role, key):
    return re.search(rf"^{key}=(.*)", (DEPLOY / f"systemd/boardroom-{role}.service").read_text(), re.M)[1]


@pytest.fixture
def with_a_snapshot(tmp_path):
    """A Redis as Debian's package leaves it: a configuration file, a snapshot, and no append-only file."""
    (configuration := tmp_path / "redis.conf").write_text("rdb-key-save-delay 300000\n")
    server = RedisServer()
    server.command.insert(1, str(configuration))
    with server, redis.Redis.from_url(server.url) as client:
        client.set("theirs", "kept")
        client.save()
        yield server, client


def make_durable(server):
    command = ["sh", DEPLOY / "setup/durable_redis.sh", "-s", server.folder / "redis.sock"]
    return subprocess.run(command, capture_output=True, text=True)


@needs_cli
def test_a_redis_with_only_a_snapshot_is_made_durable_and_keeps_its_data(with_a_snapshot):
    server, client = with_a_snapshot
    for _ in range(2):
        assert make_durable(server).returncode == 0
        server.kill()
        server.start()
        assert client.get("theirs") == b"kept"
        assert {name: client.config_get(name)[name] for name in DURABLE} == DURABLE


@needs_cli
def test_one_that_cannot_write_the_file_restarts_from_its_snapshot(with_a_snapshot):
    server, client = with_a_snapshot
    (server.folder / "appendonlydir").touch()
    failed = make_durable(server)
    assert failed.returncode != 0 and failed.stderr
    server.kill()
    server.start()
    assert client.get("theirs") == b"kept"


def test_the_worker_is_given_no_secret_of_the_bot():
    unused = {name.lower() for name in ALL - FOR_WORKER}
    secrets = {name.upper() for name in unused if "SecretStr" in str(Settings.model_fields[name].annotation)}
    assert "TELEGRAM_PROXY" in secrets <= set(unit("worker", "UnsetEnvironment").split())
    service = (DEPLOY / "compose.yaml").read_text().partition("\n  worker:")[2]
    assert "env_file" not in service
    assert set() < set(re.findall(r"\$\{(\w+)", service)) <= FOR_WORKER


@pytest.mark.skipif(sys.platform != "linux", reason="the unit is for Linux")
async def test_the_bot_refuses_a_line_that_systemd_would_skip(boardroom, token, server, tmp_path):
    name, _, source = unit("bot", "LoadCredential").partition(":")
    assert source == unit("bot", "EnvironmentFile")
    (credentials := tmp_path / "credentials").mkdir()
    (credentials / name).write_text("BOARDROOM_ALLOWED: 7001\n")
    command = unit("bot", "ExecStart").replace("${CREDENTIALS_DIRECTORY}", str(credentials))
    command = command.replace("/opt/boardroom/bin", str(Path(sys.executable).parent))
    assert (
        ".env, line 1: "
        in await boardroom(command=command.split(), **token, REDIS_URL=server.url).complaint()
    )


def test_an_edition_that_a_service_may_not_read_is_explained(monkeypatch):
    def hidden(*_):  # no file's mode keeps root out
        raise PermissionError(13, "Permission denied")

    with (
        monkeypatch.context() as patched,
        pytest.raises(OperatorError, match="a copy outside the home folders"),
    ):
        patched.setattr(Path, "open", hidden)
        load_edition(Path("box.toml"))

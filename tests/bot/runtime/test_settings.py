import re
import shutil
from pathlib import Path

import pytest

from bot.cli import main
from bot.runtime.errors import OperatorError
from bot.runtime.settings import Settings, load_settings

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize(
    ("name", "value", "part"),
    [
        ("BOT_TOKEN", "hunter2", "token"),
        ("BOT_TOKEN", "123:hunter2 and more", "token"),
        ("REDIS_URL", "127.0.0.1:6379", "the scheme"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:port", "the port"),
        ("REDIS_URL", "redis://ann:hunter2", "the port"),
        ("REDIS_URL", "redis://:hunter2@[::1", "the host"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:1,127.0.0.1:2", "several hosts"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1/games", "the database"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1?colour=red", "the option colour"),
        ("REDIS_URL", "redis://127.0.0.1?password=a&hunter2=b", "option 2"),
        ("REDIS_URL", "rediss://:hunter2@127.0.0.1?db=1&ssl_cert_reqs=perhaps", "the option ssl_cert_reqs"),
        ("REDIS_URL", "rediss://:hunter2@127.0.0.1?ssl_ca_certs=none.pem", "ssl_ca_certs names a file"),
        ("REDIS_URL", "redis+sentinel://:hunter2@127.0.0.1", "the master's name"),
        ("REDIS_URL", "redis+sentinel://:hunter2@127.0.0.1,/games", "a Sentinel's host"),
        ("REDIS_URL", "unix://run/redis.sock?password=hunter2", "the socket's path"),
        ("TELEGRAM_API_URL", "127.0.0.1:8081", "the scheme"),
        ("TELEGRAM_API_URL", "http://ann:hunter2", "the port"),
        ("TELEGRAM_API_URL", "http://ann:[hunter2]@127.0.0.1", "the host"),
        ("TELEGRAM_PROXY", "ann:hunter2@127.0.0.1:1080", "the scheme"),
        ("TELEGRAM_PROXY", "https://ann:hunter2@127.0.0.1:1080", "the scheme"),
        ("TELEGRAM_PROXY", "socks5://ann:hunter2@127.0.0.1", "the port is missing"),
        ("TELEGRAM_PROXY", "socks5://ann:hunter2", "the port"),
        ("TELEGRAM_PROXY", "http://ann:hunter2@127.0.0.1:65536", "the port"),
        ("TELEGRAM_PROXY", "http://ann:hunter2@[1]:1080", "the host"),
        ("TELEGRAM_PROXY", "http://ann:hunter2@:1080", "the host is missing"),
        ("TELEGRAM_PROXY", "http://аня:hunter2@127.0.0.1:1080", "the user"),
        ("TELEGRAM_PROXY", "http://ann:hunter2ю@127.0.0.1:1080", "the password"),
        ("WEBHOOK_URL", "https://", "the host is missing"),
        ("WEBHOOK_URL", "http://127.0.0.1/without-a-secret", "WEBHOOK_SECRET"),
        ("WEBHOOK_SECRET", "hunter2!", "Latin letters"),
        ("WEBHOOK_LISTEN", "127.0.0.1", "the port"),
        ("WEBHOOK_LISTEN", "http://127.0.0.1:8443", "without a scheme"),
        ("BOARDROOM_ALLOWED", "@hunter2", "item 1"),
        ("BOARDROOM_ALLOWED", "1001 1002", "item 1"),
        ("BOARDROOM_ALLOWED", "[1001]", "item 1"),
        ("BOARDROOM_ALLOWED", "1001,0", "item 2"),
        ("BOARDROOM_ALLOWED", " , ", "item 1"),
        ("BOARDROOM_ALOWED", "1001", "write BOARDROOM_ALLOWED"),
        ("BOARDROOM_PACING", "slow", "boolean"),
        ("BOARDROOM_PORT", "65536", "65535"),
        ("BOARDROOM_MONITOR", "127.0.0.1:-1", "the port"),
        ("BOARDROOM_MONITOR", "127..1:9464", "the host"),
        ("BOARDROOM_DATA_DIR", "~no-such-user/games", "home folder"),
        ("BOARDROOM_LOG_LEVEL", "loud", "'debug'"),
        ("BOARDROOM_LOG_FORMAT", "xml", "'json'"),
    ],
)
def test_a_bad_setting_gets_one_line_that_names_the_wrong_part_and_quotes_no_secret(
    name, value, part, monkeypatch, capsys, dead_port
):
    monkeypatch.setenv("TELEGRAM_API_URL", f"http://127.0.0.1:{dead_port}")
    monkeypatch.setenv(name, value)
    with pytest.raises(OperatorError):  # first, so that a value which slips through starts nothing
        load_settings()
    with pytest.raises(SystemExit) as exit:
        main([])
    line = capsys.readouterr().err
    assert exit.value.code == 1
    assert re.fullmatch(f"boardroom: {name}.+\n", line)
    assert part in line
    assert "hunter2" not in line


def test_the_environment_wins_over_the_file(monkeypatch):
    Path(".env").write_bytes(b"\xef\xbb\xbfBOARDROOM_PORT=1\r\nBOARDROOM_MONITOR=[::1]:2\r\nOTHER=3\r\n")
    assert load_settings().boardroom_port == 1
    monkeypatch.setenv("BOARDROOM_PORT", "4")
    assert (load_settings().boardroom_port, load_settings().boardroom_monitor) == (4, ("::1", 2))


@pytest.mark.parametrize(("value", "ids"), [("", None), ("7", {7}), (" 7, -1001 ,7,", {7, -1001})])
def test_the_list_of_those_allowed(value, ids, monkeypatch):
    monkeypatch.setenv("BOARDROOM_ALLOWED", value)
    assert load_settings().boardroom_allowed == ids


def test_a_file_that_is_not_text_is_named():
    Path(".env").write_text("BOARDROOM_PORT=1", encoding="utf-16")
    with pytest.raises(OperatorError, match=r"\.env cannot be read"):
        load_settings()


def test_the_example_file_changes_nothing():
    defaults = load_settings()
    shutil.copy(ROOT / ".env.example", ".env")
    assert load_settings().model_dump() == defaults.model_dump()


def test_everything_listens_on_loopback_unless_told_otherwise():
    settings = load_settings()
    assert settings.boardroom_monitor.host == settings.webhook_listen.host == "127.0.0.1"


def test_a_user_needs_no_home(monkeypatch):
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    assert load_settings().boardroom_data_dir == Path("boardroom-data")


def test_every_setting_is_documented():
    page = (ROOT / "docs/settings.md").read_text()
    assert [name for name in Settings.model_fields if f"| `{name.upper()}` |" not in page] == []


@pytest.mark.parametrize(
    ("url", "part"), [("http://bot.invalid/hook", "scheme"), ("https://bot.invalid:8080/hook", "port")]
)
def test_a_webhook_that_telegram_would_not_post_to_is_refused(url, part):
    given = {"bot_token": "1:a", "webhook_url": url, "webhook_secret": "s"}
    with pytest.raises(OperatorError, match=f"WEBHOOK_URL: the {part} is wrong"):
        Settings(**given).check_for_bot()
    Settings(**given, telegram_api_url="http://127.0.0.1:1").check_for_bot()


WRONG_FOR_THE_BOT = {
    "BOT_TOKEN": "mistyped",
    "TELEGRAM_API_URL": "http://127.0.0.1:port",
    "TELEGRAM_PROXY": "proxy",
    "WEBHOOK_URL": "hook",
    "WEBHOOK_SECRET": "!",
    "WEBHOOK_LISTEN": "here",
    "BOARDROOM_ALLOWED": "@ann",
    "BOARDROOM_ALOWED": "1",
    "BOARDROOM_PORT": "high",
    "BOARDROOM_EDITION": "~no-such-user/box.toml",
}


async def test_a_setting_that_a_command_does_not_use_does_not_stop_it(boardroom, server, tmp_path):
    (tmp_path / ".env").write_text("BOT_TOKEN=${KEPT_FROM_THE_WORKER}")
    given = WRONG_FOR_THE_BOT | {"REDIS_URL": server.url}
    await boardroom("worker", **given, BOARDROOM_DATA_DIR="~no-such-user").readiness(200)
    given |= {f"BOARDROOM_{name}": "wrong" for name in ("PACING", "MONITOR", "LOG_LEVEL", "LOG_FORMAT")}
    assert await boardroom("tables", **given).exit_code() == 0
    assert "no open table has the id" in await boardroom("stop", "k3f9x2ab", **given).complaint()

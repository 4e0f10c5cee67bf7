import re
import shutil
from pathlib import Path

import pytest

from bot.cli import main
from bot.runtime.errors import OperatorError
from bot.runtime.settings import Settings, load_settings

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BOT_TOKEN", "hunter2"),
        ("BOT_TOKEN", "123:hunter2 and more"),
        ("REDIS_URL", "127.0.0.1:6379"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:port"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1/games"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1?colour=red"),
        ("REDIS_URL", "rediss://:hunter2@127.0.0.1?ssl_cert_reqs=perhaps"),
        ("REDIS_URL", "redis+sentinel://:hunter2@127.0.0.1"),
        ("TELEGRAM_API_URL", "127.0.0.1:8081"),
        ("TELEGRAM_PROXY", "ann:hunter2@127.0.0.1:1080"),
        ("TELEGRAM_PROXY", "https://ann:hunter2@127.0.0.1:1080"),
        ("TELEGRAM_PROXY", "socks5://ann:hunter2@127.0.0.1"),
        ("TELEGRAM_PROXY", "socks5://ann:hunter2"),
        ("TELEGRAM_PROXY", "http://ann:hunter2@127.0.0.1:65536"),
        ("TELEGRAM_PROXY", "http://ann:hunter2@[1]:1080"),
        ("TELEGRAM_PROXY", "http://ann:hunter2ю@127.0.0.1:1080"),
        ("WEBHOOK_URL", "https://"),
        ("WEBHOOK_URL", "http://127.0.0.1/without-a-secret"),
        ("WEBHOOK_SECRET", "hunter2!"),
        ("WEBHOOK_LISTEN", "127.0.0.1"),
        ("BOARDROOM_ALLOWED", "@hunter2"),
        ("BOARDROOM_ALLOWED", "1001 1002"),
        ("BOARDROOM_ALLOWED", "[1001]"),
        ("BOARDROOM_ALLOWED", "1001,0"),
        ("BOARDROOM_ALLOWED", " , "),
        ("BOARDROOM_PACING", "slow"),
        ("BOARDROOM_PORT", "65536"),
        ("BOARDROOM_MONITOR", "127.0.0.1:-1"),
        ("BOARDROOM_DATA_DIR", "~no-such-user/games"),
        ("BOARDROOM_LOG_LEVEL", "loud"),
        ("BOARDROOM_LOG_FORMAT", "xml"),
    ],
)
def test_a_bad_setting_gets_one_line_that_names_it_and_quotes_no_secret(
    name, value, monkeypatch, capsys, dead_port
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


@pytest.mark.parametrize("url", ["http://bot.invalid/hook", "https://bot.invalid:8080/hook"])
def test_a_webhook_that_telegram_would_not_post_to_is_refused(url):
    given = {"bot_token": "1:a", "webhook_url": url, "webhook_secret": "s"}
    with pytest.raises(OperatorError, match="WEBHOOK_URL: Telegram posts only to https"):
        Settings(**given).check_for_bot()
    Settings(**given, telegram_api_url="http://127.0.0.1:1").check_for_bot()

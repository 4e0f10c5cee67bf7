import logging
import socket
from base64 import b64encode

import pytest
from aiogram.exceptions import TelegramNetworkError

from bot.delivery.client import MAX_CONNECTIONS, make_bot
from bot.runtime.logs import LogFormatter
from bot.runtime.proxy_url import ProxyUrl
from bot.runtime.settings import Settings
from tests.bot.runtime.process import PATIENCE
from tests.proxy import PASSWORD, USER, Proxy


@pytest.fixture(params=["http", "socks5"])
async def proxy(request, api):
    async with Proxy(request.param, api.url) as proxy:
        yield proxy


def keeps_quiet(process, password):
    basic = b64encode(f"{USER}:{password}".encode()).decode()
    return not any(secret in process.out + process.err for secret in ("hunter", basic))


async def test_every_call_of_the_bot_and_the_doctor_goes_through_it(boardroom, token, api, proxy):
    settings = token | {"TELEGRAM_PROXY": proxy.url(), "BOARDROOM_LOG_LEVEL": "debug"}
    process = boardroom(**settings)
    await process.readiness(200)
    chat = api.private_chat(user := api.add_user("Alice"))
    api.say(chat, user, "/solo machi_koro")
    await api.until(lambda: any(call.method == "sendPhoto" for call in api.calls), PATIENCE)
    doctor = boardroom("doctor", **settings)
    assert await doctor.exit_code() == 0
    assert f"ok    proxy        {proxy.scheme}://127.0.0.1:{proxy.port} leads" in doctor.out
    assert await process.stop() == 0

    for method in {call.method for call in api.calls}:
        assert proxy.sent.count(f"/{method} HTTP".encode()) >= sum(c.method == method for c in api.calls)
    assert keeps_quiet(process, PASSWORD) and keeps_quiet(doctor, PASSWORD)


async def test_a_wrong_password_is_named_and_not_shown(boardroom, token, api, proxy):
    settings = token | {"TELEGRAM_PROXY": proxy.url("hunter3")}
    process, doctor = boardroom(**settings), boardroom("doctor", **settings)
    assert "TELEGRAM_PROXY wants another user or password" in await process.complaint()
    assert await doctor.exit_code() == 1
    assert "FAIL  proxy" in doctor.out and "?     token" in doctor.out
    assert keeps_quiet(process, "hunter3") and keeps_quiet(doctor, "hunter3") and not api.calls


async def test_a_wrong_token_is_not_blamed_on_it(boardroom, token, proxy):
    doctor = boardroom("doctor", **token | {"BOT_TOKEN": "42:mistyped"}, TELEGRAM_PROXY=proxy.url())
    await doctor.exit_code()
    assert "ok    proxy" in doctor.out and "FAIL  token" in doctor.out


async def test_one_that_is_down_is_not_gone_around(boardroom, token, api, dead_port):
    process = boardroom(**token, TELEGRAM_PROXY=f"socks5://ann:hunter2@127.0.0.1:{dead_port}")
    assert "TELEGRAM_PROXY cannot be reached" in await process.complaint()
    assert not api.calls


@pytest.fixture
def silent_port():
    """Takes connections, and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]


async def test_a_silent_one_is_named_as_the_cause(boardroom, token, silent_port):
    process = boardroom(**token, TELEGRAM_PROXY=f"socks5://127.0.0.1:{silent_port}")
    doctor = boardroom("doctor", **token, TELEGRAM_PROXY=f"http://127.0.0.1:{silent_port}")
    assert "TELEGRAM_PROXY does not answer" in await process.complaint()
    await doctor.says("FAIL  proxy .*TELEGRAM_PROXY does not answer")


async def test_a_request_with_little_time_names_a_silent_one_too(api, silent_port):
    async with make_bot(api.token, api.url, f"http://127.0.0.1:{silent_port}") as bot:
        with pytest.raises(TelegramNetworkError, match="TELEGRAM_PROXY does not answer"):
            await bot.get_me(request_timeout=2)


async def test_silence_beyond_it_is_said_to_have_come_through_it(api, proxy):
    api.hang()
    async with make_bot(api.token, api.url, proxy.url()) as bot:
        with pytest.raises(TelegramNetworkError, match="timeout error, through TELEGRAM_PROXY"):
            await bot.get_me(request_timeout=1)


async def test_the_playground_takes_none(boardroom, dead_port):
    process = boardroom(TELEGRAM_PROXY=f"http://127.0.0.1:{dead_port}")
    assert "TELEGRAM_PROXY needs BOT_TOKEN" in await process.complaint()


async def test_it_keeps_the_limit_of_connections(api, proxy):
    async with make_bot(api.token, api.url, proxy.url()) as bot:
        assert (await bot.session.create_session()).connector.limit == MAX_CONNECTIONS


@pytest.mark.parametrize(
    ("given", "whole"),
    [
        ("HTTP://127.0.0.1:3128/", "http://127.0.0.1:3128"),
        ("socks5h://a:p@s/s#:@[::1]:1080", "socks5://a:p%40s%2Fs%23%3A@[::1]:1080"),
        ("socks4://a@localhost:1080", "socks4://a:@localhost:1080"),
    ],
)
def test_the_forms_of_url(given, whole):
    assert ProxyUrl.parse(given).whole == whole


def test_a_traceback_holds_the_password_in_no_form():
    settings = Settings(telegram_proxy="http://ann:hunter2%21@127.0.0.1:1")
    error = OSError(f"hunter2! {settings.proxy.whole} {b64encode(b'ann:hunter2!').decode()}")
    record = logging.LogRecord("x", logging.ERROR, "", 0, "failed", (), (OSError, error, None))
    assert LogFormatter(settings.secrets, False).format(record).endswith("*** http://ann:***@127.0.0.1:1 ***")
    assert "hunter2" not in f"{settings} {settings.proxy}"
